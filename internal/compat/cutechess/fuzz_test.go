package cutechess

import (
	"strings"
	"testing"
)

func FuzzCommandLine(f *testing.F) {
	f.Add("-engine cmd=builtin ponder -each proto=uci tc=hg3 -pgnout x min -resultformat Rank,WScore -repeat 3")
	f.Fuzz(func(t *testing.T, line string) {
		p := parse(strings.Fields(line))
		for _, flag := range p.engines {
			if d := p.engine(flag); p.Err == nil && !d.Limits.Any() {
				t.Errorf("%q gave an engine with no limit", line)
			}
		}
	})
}
