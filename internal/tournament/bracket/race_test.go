package bracket

import (
	"math/rand/v2"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"

	"pgregory.net/rapid"
)

// isDecided states the rule anew: more than half the points, and after a level match, a lead with colours even.
func isDecided(halfPoints [2]int, length int) bool {
	played := (halfPoints[0] + halfPoints[1]) / 2
	ahead, behind := max(halfPoints[0], halfPoints[1]), min(halfPoints[0], halfPoints[1])
	if played <= length {
		return ahead > length
	}
	return ahead > behind && (length%2 == 1 || played%2 == 0)
}

func TestARacePlaysEachMatchJustUntilItIsDecided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := Rules{
			Format:     spec.Knockout,
			Players:    rapid.IntRange(2, 19).Draw(t, "players"),
			Games:      rapid.IntRange(1, 6).Draw(t, "games"),
			Seeds:      rapid.IntRange(0, 20).Draw(t, "seeds"),
			Encounters: 1,
			TieBreaks:  1000,
			Race:       Race{On: true, OneByOne: rapid.Bool().Draw(t, "one by one")},
		}
		seed := rapid.Uint64().Draw(t, "seed")
		random := rand.New(rand.NewPCG(seed, 0))
		b := New(rules, seed)
		played := 0
		for !b.Over() {
			for _, match := range b.Stages[len(b.Stages)-1].Matches {
				if isDecided(match.HalfPoints, rules.Games) || b.Planned() <= played {
					t.Fatalf("game %d of %d is planned for %+v", played+1, b.Planned(), match)
				}
				result := []game.Result{game.WhiteWins, game.Draw, game.BlackWins}[random.IntN(3)]
				b.Add(game.Outcome{Seat: game.Seat{Players: match.Players}, Verdict: game.Verdict{Result: result}})
				played++
			}
		}
		losers := map[int]bool{}
		for _, match := range b.Matches {
			winner := 0
			if match.HalfPoints[1] > match.HalfPoints[0] {
				winner = 1
			}
			if !isDecided(match.HalfPoints, rules.Games) || match.Winner != match.Players[winner] {
				t.Fatalf("got %+v", match)
			}
			losers[match.Players[1-winner]] = true
		}
		if len(losers) != rules.Players-1 || b.Planned() != played {
			t.Fatalf("%d players lost in %d games of %d planned", len(losers), played, b.Planned())
		}
	})
}

func TestALevelRaceEndsWhenItsTieBreaksAreUsedUp(t *testing.T) {
	b := New(Rules{Format: spec.Knockout, Players: 2, Seeds: 2, Games: 2, Encounters: 1, TieBreaks: 3,
		Race: Race{On: true}}, 0)
	for !b.Over() {
		b.Add(game.Outcome{Seat: game.Seat{Players: [2]int{1, 0}}, Verdict: game.Verdict{Result: game.Draw}})
	}
	if match := b.Matches[0]; b.Planned() != 8 || match.Winner != 0 || match.TieBreaks != 3 {
		t.Errorf("got %+v after %d games, want the first seed after 8", match, b.Planned())
	}
}
