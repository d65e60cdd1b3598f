package plan

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

func TestPlansFollowFormatAndDialect(t *testing.T) {
	single := spec.Encounter{Games: 1, Repeat: 1, Swap: true}
	for _, c := range []struct {
		engines int
		spec.Tournament
		want string // white, black, round and opening of each game
	}{
		{3, spec.Tournament{Format: spec.Pyramid, Rounds: 1, Encounter: spec.Pair()}, "2110 1210 3110 1310 3210 2310"},
		{3, spec.Tournament{Format: spec.Gauntlet, Seeds: 2, Rounds: 2, Encounter: single}, "1310 2310 3121 3221"},
		{3, spec.Tournament{Format: spec.Gauntlet, Seeds: 2, Rounds: 2, Encounter: single, Dialect: conventions.Fastchess}, "1210 3121 2332 2143 1354 3265"},
		{4, spec.Tournament{Format: spec.RoundRobin, Rounds: 1, Encounter: single, Dialect: conventions.Cutechess}, "1410 2311 1322 4223 1234 3435"},
		{2, spec.Tournament{Format: spec.Match, Rounds: 4, Encounter: spec.Encounter{Games: 1, Repeat: 2, Swap: true}, Dialect: conventions.Cutechess}, "1210 2120 1231 2141"},
		{2, spec.Tournament{Format: spec.Match, Rounds: 1, Encounter: spec.Encounter{Games: 3, Repeat: 1, Reverse: true, Policy: spec.EachRound}, Dialect: conventions.Cutechess}, "2110 2110 2110"},
	} {
		c.Engines = make([]spec.Engine, c.engines)
		var got []string
		p := New(&c.Tournament, 0)
		for games, _ := p.Next(2); games != nil; games, _ = p.Next(2) {
			for _, g := range games {
				got = append(got, fmt.Sprintf("%d%d%d%d", g.Players[0]+1, g.Players[1]+1, g.Round, g.Opening))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s %s: got %v, want %s", c.Format, c.Dialect, got, c.want)
		}
	}
}
