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
	// outlierDeviations is how many standard deviations set a worker apart.
	// Chance does that to about one worker in 15,000 at any one look.
	outlierDeviations = 4
	// fewestToCompare is the games that a worker and the rest each need in a pairing.
	fewestToCompare = 10
	// fewestForfeits is how many a worker needs before they can set it apart.
	fewestForfeits = 5
)

type workerTally struct {
	games, forfeits int
	pairings        map[[2]int]standings.Score // from the side of the lower player
	since, first    time.Time                  // when it began to play, and when its first game came
	arrivals        int
}

// workers are by name.
type workers map[string]*workerTally

func (w workers) of(name string) *workerTally {
	if w[name] == nil {
		w[name] = &workerTally{pairings: map[[2]int]standings.Score{}}
	}
	return w[name]
}

func (w workers) add(o game.Outcome) {
	t := w.of(o.Worker)
	t.games++
	if o.Reason.IsForfeit() {
		t.forfeits++
	}
	lower := game.White
	if o.Players[game.White] > o.Players[game.Black] {
		lower = game.Black
	}
	pairing := [2]int{o.Players[lower], o.Players[lower.Other()]}
	addTo(t.pairings, pairing, o.Result.HalfPoints(lower))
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

// total adds all the workers up.
func (w workers) total() *workerTally {
	all := &workerTally{pairings: map[[2]int]standings.Score{}}
	for _, t := range w {
		all.games += t.games
		all.forfeits += t.forfeits
		for pairing, score := range t.pairings {
			sum := all.pairings[pairing]
			sum.Games += score.Games
			sum.Wins += score.Wins
			sum.Draws += score.Draws
			sum.Losses += score.Losses
			sum.Points += score.Points
			all.pairings[pairing] = sum
		}
	}
	return all
}

// summary compares each worker with all the others.
// Of odd results only the oddest is named, since it makes the rest look odd too.
func (w workers) summary(rows []standings.Row) []standings.Worker {
	all := w.total()
	var list []standings.Worker
	var why string
	oddest := -1
	furthest := float64(outlierDeviations)
	for i, name := range slices.Sorted(maps.Keys(w)) {
		t := w[name]
		worker := standings.Worker{Name: name, Games: t.games, Forfeits: t.forfeits, PerMinute: t.perMinute()}
		if t.forfeitsFarMore(all) {
			worker.Apart = "it has far more forfeits"
		} else if t.hasAllForfeits(all) {
			worker.Apart = "it has all the forfeits, though too few games were played to tell whether the machine is " +
				"at fault; if it is, arbiter set-aside takes its games out"
		}
		list = append(list, worker)
		for pairing, score := range t.pairings {
			sum := all.pairings[pairing]
			distance := scoreDistance(score, sum)
			if distance <= furthest {
				continue
			}
			oddest = i
			furthest = distance
			rest := standings.Score{Games: sum.Games - score.Games, Points: sum.Points - score.Points}
			why = fmt.Sprintf("%s scores %s against %s there, and %s elsewhere",
				rows[pairing[0]].Engine, score.Percent(), rows[pairing[1]].Engine, rest.Percent())
		}
	}
	if oddest >= 0 {
		list[oddest].Apart = strings.TrimPrefix(list[oddest].Apart+"; "+why, "; ")
	}
	return list
}

func (t *workerTally) perMinute() standings.Figure {
	if t.arrivals == 0 {
		return standings.None()
	}
	return standings.Figure(float64(t.arrivals) / time.Since(t.since).Minutes())
}

func (t *workerTally) forfeitsFarMore(all *workerTally) bool {
	if t.forfeits < fewestForfeits {
		return false
	}
	rate := float64(all.forfeits) / float64(all.games)
	return deviation(float64(t.forfeits), t.games, float64(all.forfeits), all.games, rate*(1-rate)) > outlierDeviations
}

// hasAllForfeits is for short runs, in which nothing else can be shown.
func (t *workerTally) hasAllForfeits(all *workerTally) bool {
	const fewest = 2
	return t.forfeits == all.forfeits && t.forfeits >= max(fewest, t.games/4) && t.games < all.games
}

// scoreDistance is how many standard deviations lie between a worker's score in a pairing and that of the rest.
func scoreDistance(part, whole standings.Score) float64 {
	games := float64(whole.Games)
	mean := whole.Points / games
	meanSquare := (float64(whole.Wins) + float64(whole.Draws)/4) / games
	distance := math.Abs(deviation(part.Points, part.Games, whole.Points, whole.Games, meanSquare-mean*mean))
	// Of two workers, each is as far from the other; the smaller is the likelier cause.
	return distance - 1e-9*float64(part.Games)
}

// deviation is by how many standard deviations the mean of a part exceeds that of the rest.
// It is 0 if either is too small to say.
func deviation(part float64, partGames int, whole float64, wholeGames int, variance float64) float64 {
	n, others := float64(partGames), float64(wholeGames-partGames)
	if min(n, others) < fewestToCompare || variance <= 0 {
		return 0
	}
	return (part/n - (whole-part)/others) / math.Sqrt(variance*(1/n+1/others))
}
