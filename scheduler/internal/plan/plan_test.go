package plan

import (
	"fmt"
	"slices"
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
		{3, spec.Tournament{
			Format: spec.Gauntlet, Seeds: 2, Rounds: 2,
			Encounter: single,
			Dialect:   conventions.Fastchess,
		}, "1210 3121 2332 2143 1354 3265"},
		{4, spec.Tournament{
			Format: spec.RoundRobin, Rounds: 1,
			Encounter: single,
			Dialect:   conventions.Cutechess,
		}, "1410 2311 1322 4223 1234 3435"},
		{2, spec.Tournament{
			Format: spec.Match, Rounds: 4,
			Encounter: spec.Encounter{Games: 1, Repeat: 2, Swap: true},
			Dialect:   conventions.Cutechess,
		}, "1210 2120 1231 2141"},
		{2, spec.Tournament{
			Format: spec.Match, Rounds: 1,
			Encounter: spec.Encounter{Games: 3, Repeat: 1, Reverse: true, Policy: spec.EachRound},
			Dialect:   conventions.Cutechess,
		}, "2110 2110 2110"},
	} {
		c.Engines = make([]spec.Engine, c.engines)
		var got []string
		p := New(&c.Tournament, 0, FirstVersion)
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

// whiteLeads counts how many more games each engine has with White than with Black.
func whiteLeads(tournament *spec.Tournament, version int) []int {
	leads := make([]int, len(tournament.Engines))
	p := New(tournament, 0, version)
	for games, _ := p.Next(2); games != nil; games, _ = p.Next(2) {
		for _, g := range games {
			leads[g.Players[0]]++
			leads[g.Players[1]]--
		}
	}
	return leads
}

func TestNewRunsShareOutTheColours(t *testing.T) {
	for _, format := range []spec.Format{spec.RoundRobin, spec.Pyramid, spec.Gauntlet} {
		for engines := 2; engines <= 9; engines++ {
			for shape := range 9 {
				tournament := spec.Tournament{Format: format, Engines: make([]spec.Engine, engines), Rounds: 1 + shape%3}
				tournament.Encounter = spec.Encounter{Games: 1 + shape/3, Repeat: 1, Swap: true}
				tournament.Seeds = 1 + (engines-2)/3
				leads := whiteLeads(&tournament, VersionFor(&tournament))
				if slices.Min(leads) < -1 || slices.Max(leads) > 1 {
					t.Errorf("%s of %d, %d rounds of %d games: White leads by %v", format, engines, tournament.Rounds, 1+shape/3, leads)
				}
			}
		}
	}
}

func TestStoredRunsKeepTheirColours(t *testing.T) {
	tournament := spec.Tournament{Format: spec.RoundRobin, Engines: make([]spec.Engine, 5), Rounds: 1}
	tournament.Encounter = spec.Encounter{Games: 1, Repeat: 1, Swap: true}
	if got, want := whiteLeads(&tournament, FirstVersion), []int{4, 2, 0, -2, -4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
