package bracket

import (
	"flag"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"

	"pgregory.net/rapid"
)

// playStage gives the last stage random results, in random order.
func playStage(b *Bracket, random *rand.Rand) {
	var games []game.Outcome
	stage := b.Stages[len(b.Stages)-1]
	for _, match := range stage.Matches {
		for i := range stage.Encounters * b.rules.Games {
			result := []game.Result{game.WhiteWins, game.Draw, game.BlackWins}[random.IntN(3)]
			games = append(games, game.Outcome{
				Seat:    game.Seat{Players: [2]int{match.Players[i%2], match.Players[1-i%2]}},
				Verdict: game.Verdict{Result: result},
			})
		}
	}
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	for _, o := range games {
		b.Add(o)
	}
}

// fewestRematches tries every pairing.
func fewestRematches(players []int, met func(a, b int) bool) int {
	if len(players) < 2 {
		return 0
	}
	best := len(players)
	for at := 1; at < len(players) && best > 0; at++ {
		cost := fewestRematches(without(players, at)[1:], met)
		if met(players[0], players[at]) {
			cost++
		}
		best = min(best, cost)
	}
	return best
}

func seeded(t *testing.T, property func(*rapid.T)) {
	if err := flag.Set("rapid.seed", "7"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}

func TestSwissAvoidsEveryAvoidableRematchAndSharesByes(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 11).Draw(t, "players")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		b := New(Rules{Format: spec.Swiss, Players: n, Games: 2, Encounters: 1, Rounds: n - 1 + n%2}, 0)
		met, points := map[[2]int]bool{}, 0
		for !b.Over() {
			var playing []int
			rematches, matches := 0, b.Stages[len(b.Stages)-1].Matches
			for _, m := range matches {
				if playing = append(playing, m.Players[:]...); met[m.Players] {
					rematches++
				}
			}
			if slices.Sort(playing); len(slices.Compact(playing)) != n-n%2 {
				t.Fatalf("round %d seats %v", b.round, playing)
			}
			if needed := fewestRematches(playing, func(a, b int) bool { return met[[2]int{a, b}] }); rematches != needed {
				t.Fatalf("round %d has %d rematches where %d would do", b.round, rematches, needed)
			}
			for _, m := range matches {
				met[m.Players], met[[2]int{m.Players[1], m.Players[0]}] = true, true
			}
			playStage(b, random)
		}
		for _, place := range b.Places() {
			if points += place.Score; place.Byes != n%2 {
				t.Fatalf("byes are uneven: %+v", b.Places())
			}
		}
		if want := 2*b.Planned() + n%2*n*4; points != want {
			t.Fatalf("%d half points were given, want %d", points, want)
		}
	})
}

func TestSwissPairsByScoreAndSumsBuchholz(t *testing.T) {
	b := New(Rules{Format: spec.Swiss, Players: 8, Games: 1, Encounters: 1, Rounds: 2}, 0)
	var pairings [][2]int
	for !b.Over() {
		for _, m := range b.Stages[len(b.Stages)-1].Matches {
			pairings = append(pairings, m.Players)
			better := [2]int{slices.Min(m.Players[:]), slices.Max(m.Players[:])}
			b.Add(game.Outcome{Seat: game.Seat{Players: better}, Verdict: game.Verdict{Result: game.WhiteWins}})
		}
	}
	if want := [][2]int{{0, 4}, {1, 5}, {2, 6}, {3, 7}, {0, 2}, {1, 3}, {4, 6}, {5, 7}}; !slices.Equal(pairings, want) {
		t.Errorf("got %v", pairings)
	}
	if got := b.Places()[2]; got != (Place{Score: 2, Buchholz: 4}) {
		t.Errorf("got %+v", got)
	}
}

func TestMatchingAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 3000 {
		n, edges := 2+2*random.IntN(5), map[[2]int]bool{}
		for range random.IntN(2 * n) {
			a, b := random.IntN(n), random.IntN(n)
			edges[[2]int{a, b}], edges[[2]int{b, a}] = true, true
		}
		want := n/2 - fewestRematches(random.Perm(n), func(a, b int) bool { return !edges[[2]int{a, b}] })
		if got := largestMatching(n, func(a, b int) bool { return edges[[2]int{a, b}] }); got != want {
			t.Fatalf("%v: got %d pairs, want %d", edges, got, want)
		}
	}
}

func TestKnockoutEliminatesEachLoserOnce(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		n, limit := rapid.IntRange(2, 40).Draw(t, "players"), rapid.IntRange(0, 3).Draw(t, "tie-breaks")
		seeds, seed := rapid.IntRange(0, n).Draw(t, "seeds"), rapid.Uint64().Draw(t, "seed")
		b := New(Rules{Format: spec.Knockout, Players: n, Games: 2, Encounters: 1, Seeds: seeds, TieBreaks: limit}, seed)
		random := rand.New(rand.NewPCG(seed, 1))
		for !b.Over() {
			playStage(b, random)
		}
		rounds, out := bits.Len(uint(n-1)), map[int]bool{}
		for _, m := range b.Matches {
			winner := slices.Index(m.Players[:], m.Winner)
			lead := m.HalfPoints[winner] - m.HalfPoints[1-winner]
			if out[m.Players[0]] || out[m.Players[1]] || m.TieBreaks > limit || lead < 0 ||
				lead == 0 && (m.TieBreaks < limit || b.ranks[m.Winner] > b.ranks[m.Players[1-winner]]) {
				t.Fatalf("bad match %+v", m)
			}
			// The best 2^k seeds cannot meet until 2^k players are left.
			if worse := slices.Max(m.Players[:]); worse < seeds && worse < 1<<(rounds-m.Round) {
				t.Fatalf("seeds meet too soon in %+v", m)
			}
			if out[m.Players[1-winner]] = true; b.places[m.Players[1-winner]].Reached != m.Round {
				t.Fatalf("the loser of %+v has %+v", m, b.places[m.Players[1-winner]])
			}
		}
		for player, place := range b.Places() {
			if !out[player] && place.Reached != rounds+1 ||
				player < seeds && (place.Byes == 1) != (player < 1<<rounds-n) {
				t.Fatalf("player %d of %d has %+v", player, n, place)
			}
		}
		if len(out) != n-1 || b.Planned() != b.scheduled() {
			t.Fatalf("%d of %d are out; %d games planned, %d played", len(out), n, b.Planned(), b.scheduled())
		}
	})
}
