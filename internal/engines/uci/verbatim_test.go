package uci

import "testing"

func FuzzVerbatimReport(f *testing.F) {
	f.Add("info depth 3 multipv 1 score mate -2 lowerbound nodes 9 time 4 pv e2e4 e7e8q x")
	f.Add("info depth -1 score cp 99999999999 time 9223372036854775807")
	f.Fuzz(func(t *testing.T, line string) {
		r := verbatimReport(line)
		if r.Depth < 0 || r.Nodes < 0 || r.Time < 0 || r.Main && !r.Scored {
			t.Errorf("%q gave %+v", line, r)
		}
	})
}
