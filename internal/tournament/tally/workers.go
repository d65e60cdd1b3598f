package tally

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

const (
	// oddness is how many standard deviations set a worker apart. Chance does that to about one worker in 15,000 at any one look.
	oddness = 4
	// fewestToCompare is the games that a worker and the rest each need in a pairing.
	fewestToCompare = 10
)

type workerTally struct {
	games, forfeits int
	pairings        map[[2]int]standings.Score // from the side of the lower player
	since, first    time.Time                  // when it began to play, and when its first game came
	arrivals        int
}

type workers map[string]*workerTally

func (w workers) of(name string) *workerTally {
	if w[name] == nil {
		w[name] = &workerTally{pairings: map[[2]int]standings.Score{}}
	}
	return w[name]
}

func (w workers) add(o game.Outcome) {
	t, first := w.of(o.Worker), game.White
	if t.games++; o.Reason.IsForfeit() {
		t.forfeits++
	}
	if o.Players[0] > o.Players[1] {
		first = game.Black
	}
	addTo(t.pairings, [2]int{o.Players[first], o.Players[first.Other()]}, o.Result.HalfPoints(first))
}

// Arrived notes when a worker's game came in, for its rate.
func (t *Tally) Arrived(worker string, now time.Time, took time.Duration) {
	w := t.workers.of(worker)
	if w.arrivals == 0 {
		w.since, w.first = now, now
	}
	if now.Sub(w.first) < 10*time.Millisecond {
		w.since = w.since.Add(-took) // the games of its first encounter come together
	}
	w.arrivals++
}

// summary compares each worker with all the others. Of odd results only the oddest is named, since it makes the rest look odd too.
func (w workers) summary(rows []standings.Row) (list []standings.Worker) {
	all := workerTally{pairings: map[[2]int]standings.Score{}}
	for _, t := range w {
		all.games, all.forfeits = all.games+t.games, all.forfeits+t.forfeits
		for pairing, s := range t.pairings {
			sum := all.pairings[pairing]
			all.pairings[pairing] = standings.Score{Games: sum.Games + s.Games, Wins: sum.Wins + s.Wins, Draws: sum.Draws + s.Draws, Losses: sum.Losses + s.Losses, Points: sum.Points + s.Points}
		}
	}
	oddest, furthest, why := -1, float64(oddness), ""
	for _, name := range slices.Sorted(maps.Keys(w)) {
		t := w[name]
		worker := standings.Worker{Name: name, Games: t.games, Forfeits: t.forfeits, PerMinute: standings.Figure(float64(t.arrivals) / time.Since(t.since).Minutes())}
		if t.arrivals == 0 {
			worker.PerMinute = standings.None()
		}
		rate := float64(all.forfeits) / float64(all.games)
		if t.forfeits >= 5 && deviation(float64(t.forfeits), t.games, float64(all.forfeits), all.games, rate*(1-rate)) > oddness {
			worker.Apart = "it has far more forfeits"
		}
		for pairing, s := range t.pairings {
			sum := all.pairings[pairing]
			mean := sum.Points / float64(sum.Games)
			z := deviation(s.Points, s.Games, sum.Points, sum.Games, (float64(sum.Wins)+float64(sum.Draws)/4)/float64(sum.Games)-mean*mean)
			// Of two workers, each is as far from the other; the smaller is the likelier cause.
			if z = math.Abs(z) - 1e-9*float64(s.Games); z > furthest {
				rest := standings.Score{Games: sum.Games - s.Games, Points: sum.Points - s.Points}
				oddest, furthest = len(list), z
				why = fmt.Sprintf("%s scores %s against %s there, and %s elsewhere", rows[pairing[0]].Engine, s.Percent(), rows[pairing[1]].Engine, rest.Percent())
			}
		}
		list = append(list, worker)
	}
	if oddest >= 0 {
		list[oddest].Apart = strings.TrimPrefix(list[oddest].Apart+"; "+why, "; ")
	}
	return list
}

// deviation is by how many standard deviations the mean of a part exceeds that of the rest; 0 if either is too small to say.
func deviation(part float64, partGames int, whole float64, wholeGames int, variance float64) float64 {
	n, others := float64(partGames), float64(wholeGames-partGames)
	if min(n, others) < fewestToCompare || variance <= 0 {
		return 0
	}
	return (part/n - (whole-part)/others) / math.Sqrt(variance*(1/n+1/others))
}
