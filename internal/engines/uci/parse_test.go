package uci

import (
	"bytes"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
)

func TestLatestKeepsTheLastExactMainLineScore(t *testing.T) {
	exact := Info{game.Score{Kind: game.Centipawns, Value: 25}, 5}
	for lines, want := range map[string]Info{
		"depth 5 score cp 25|depth 6 score cp 555 lowerbound":         exact,
		"depth\t5  score cp +25\r|depth 6 multipv 2 score cp -777":    exact,
		"score cp 25 depth 5|string depth 9 score cp 9|nodes 7":       exact,
		"depth 5 score cp 25|score mate 0|score cp 99999999999999":    exact,
		"depth 5 score cp 25|depth 7 score mate -2 pv a2a3":           {game.Score{Kind: game.MateIn, Value: -2}, 7},
		"depth 1 score cp 1 upperbound|depth 2 score cp 2 lowerbound": {game.Score{Kind: game.Centipawns, Bound: true, Value: 2}, 2},
		"depth 3 nodes 10": {},
		// A depth and a score on separate lines.
		"depth 5|score cp 25": exact,
		"score cp 25|depth 5": exact,
		"depth 4|score cp 1|depth 5|score cp 25|depth 6 currmove e2e4":    exact,
		"score cp 1|depth 4|score cp 25|depth 5|depth 6":                  exact,
		"depth 4 score cp 1 nodes 9|depth 5 currmove e2e4|score cp 25":    exact,
		"depth 5|depth 9 multipv 2 score cp 1|string depth 8|score cp 25": exact,
		"depth 5|score cp 25|depth 6|score cp 99 lowerbound":              exact,
	} {
		var together, apart progress
		split := bytes.Split([]byte(lines), []byte("|"))
		together.update(split)
		for i := range split {
			apart.update(split[i : i+1])
		}
		if together.Info != want || apart.Info != want {
			t.Errorf("%q: got %+v and %+v, want %+v", lines, together, apart, want)
		}
	}
}

func TestTheLastNodeCountIsKept(t *testing.T) {
	for lines, want := range map[string]int64{
		"depth 1 score cp 1 nodes 10|depth 2 score cp 1 nodes 20":     20,
		"depth 1 score cp 1 nodes 10|time 5 nodes 30":                 30,
		"nodes 40|depth 2 score cp 1":                                 40,
		"depth 2 score cp 1 nodes 10|depth 2 multipv 2 nodes 50":      50,
		"nodes 60|nodes -1|nodes 99999999999999999999|string nodes 7": 60,
		"depth 2 score cp 1":                                          0,
	} {
		var got progress
		got.update(bytes.Split([]byte(lines), []byte("|")))
		if got.nodes != want {
			t.Errorf("%q: got %d, want %d", lines, got.nodes, want)
		}
	}
}

func TestOptionsAreCheckedAgainstTheirDeclaration(t *testing.T) {
	const style = "name Style type combo default Very Solid var Very Solid var Wild"
	for _, c := range []struct{ declaration, value, want string }{
		{"name Mobility (Middle Game) type spin default 100 min 0 max 200", "7", "name Mobility (Middle Game) value 7\n"},
		{"name Hash type spin default 16 min 2 max 64", "1", "from 2 to 64"},
		{"name Book type name type string default", "a b", "name Book type name value a b\n"},
		{"name Ponder type check default false", "On", "value true\n"},
		{"name Ponder type check default false", "2", "true or false"},
		{"name Clear Hash type button", "true", "name Clear Hash\n"},
		{"name Hash type spin default 16 min 2 max 64", "2.5", "a whole number from 2 to 64"},
		{"name Rate type spin default 1 min 0.5 max 2", "0.75", "name Rate value 0.75\n"},
		{"name Rate type spin default 1 min 0.0 max 2.0", "1", "name Rate value 1\n"},
		{"name Rate type spin default 1 min 0.5 max 2", "0.25", "a number from 0.5 to 2"},
		{"name Rate type spin default 1 min 0.5 max 2", "NaN", "a number from 0.5 to 2"},
		{"name Rate type spin default 1 min 0.5 max 2", "0x1p0", "a number from 0.5 to 2"},
		{style, "very solid", "value Very Solid\n"},
		{style, "wilt", `did you mean "Wild"`},
	} {
		option, _ := parseOption(c.declaration)
		got, err := SetOption(option, c.value)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s = %s: got %q, want %q", c.declaration, c.value, got, c.want)
		}
	}
}

func FuzzEngineOutput(f *testing.F) {
	f.Add("depth 5 multipv 1 score cp 25 pv e2e4", "1")
	f.Add("name A type combo default x var x", "x")
	f.Fuzz(func(t *testing.T, line, value string) {
		if info := parseInfo([]byte(line)); info.Depth < 0 || info.nodes < 0 || info.Score.Value > mostCentipawns {
			t.Fatalf("got %+v", info)
		}
		if option, ok := parseOption(line); ok {
			if command, err := SetOption(option, value); err == nil && strings.Count(command, "\n") > 1 {
				t.Fatalf("%q is more than one command", command)
			}
		}
	})
}

func FuzzReport(f *testing.F) {
	f.Add("info depth 3 seldepth 4 score cp 5 nodes 60 time 2 pv e2e4 e7e5 nps 9 string pv a1a2")
	f.Fuzz(func(t *testing.T, line string) {
		for _, move := range ParseReport(line).Variation {
			if !IsMove(move) || !strings.Contains(line, move) {
				t.Errorf("%q gave the move %q", line, move)
			}
		}
	})
}
