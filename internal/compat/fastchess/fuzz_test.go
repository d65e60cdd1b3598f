package fastchess

import (
	"strings"
	"testing"
)

func FuzzCommandLine(f *testing.F) {
	f.Add("-engine cmd=builtin -engine cmd=builtin name=b -each tc=40/1:2+0.1 option.A=1 -draw score=3 -games 9 -sprt elo0=-1 elo1=2 alpha=.1 beta=.1")
	f.Fuzz(func(t *testing.T, line string) {
		p := parse(strings.Fields(strings.ReplaceAll(line, "-config", "")))
		if tournament := p.tournament(); p.Err == nil && (len(tournament.Engines) < 2 || tournament.Encounter.Games > 2 || tournament.Concurrency < 1) {
			t.Errorf("%q gave %+v", line, tournament)
		}
	})
}
