package roster_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/roster"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
)

const slotsEach = 2

// world is a run on simulated machines. Its roster and its tally are the product's, and are driven as the scheduler does.
type world struct {
	random   *rand.Rand
	run      runs.Run
	workers  []string
	crashes  func(worker, engine int) float64 // the chance in a game
	screened bool                             // or else all results pass

	roster    *roster.Roster
	tally     *tally.Tally
	present   map[string]roster.Presence
	stored    []game.Outcome
	suspended []string
	done      map[int]bool // pairs that are stored
	next      int
	now       float64
	inPlay    []encounter
}

type encounter struct {
	worker  int
	ends    float64
	records []*game.Record
}

func newWorld(seed uint64, workers int, test *rating.SPRT, crashes func(worker, engine int) float64) *world {
	w := &world{random: rand.New(rand.NewPCG(seed, 16)), crashes: crashes, screened: true}
	w.run.Engines = []runs.Engine{{Name: "a"}, {Name: "b"}}
	if test != nil {
		w.run.Test = &runs.Test{SPRT: *test}
	}
	for i := range workers {
		w.workers = append(w.workers, fmt.Sprint("w", i))
	}
	w.reload()
	return w
}

// reload drops the games in play, and reads those that are stored.
func (w *world) reload() {
	w.roster = roster.New([]string{"a", "b"})
	w.tally = tally.New(&w.run)
	w.present = map[string]roster.Presence{}
	w.done = map[int]bool{}
	w.next = 0
	w.inPlay = nil
	slices.SortFunc(w.stored, func(a, b game.Outcome) int { return cmp.Compare(a.Number, b.Number) })
	for _, o := range w.stored {
		w.roster.Learn(o)
		w.count(o)
		w.done[o.Pair] = true
	}
	for _, name := range w.suspended {
		w.roster.Bar(name)
	}
}

// count spares a run without a test the tally, which is read only for a verdict.
func (w *world) count(o game.Outcome) {
	if w.run.Test != nil {
		w.tally.Add(o)
	}
}

func (w *world) fillSlots() {
	playing := make([]int, len(w.workers))
	for _, e := range w.inPlay {
		playing[e.worker]++
	}
	for i, name := range w.workers {
		mayPlay := w.roster.MayPlay(name)
		for ; mayPlay && playing[i] < slotsEach; playing[i]++ {
			w.inPlay = append(w.inPlay, w.begin(i))
		}
		w.present[name] = roster.Presence{Serving: mayPlay, Playing: playing[i]}
	}
	w.roster.SetPresent(w.present)
}

// begin plays the next pair of two equal engines, with half of the games drawn. A crash ends a game a hundred times sooner.
func (w *world) begin(worker int) encounter {
	for w.next++; w.done[w.next]; w.next++ {
	}
	e := encounter{worker: worker, ends: w.now, records: pair(w.next, w.workers[worker])}
	for _, r := range e.records {
		r.Result = []game.Result{game.WhiteWins, game.BlackWins, game.Draw, game.Draw}[w.random.IntN(4)]
		length := 0.5 + w.random.Float64()
		for _, engine := range r.Players {
			if r.Fault == nil && w.random.Float64() < w.crashes(worker, engine) {
				forfeit(r, engine)
				length /= 100
			}
		}
		e.ends += length
	}
	return e
}

// step lets the next encounter end.
func (w *world) step() {
	w.fillSlots()
	first := 0
	for i, e := range w.inPlay {
		if e.ends < w.inPlay[first].ends {
			first = i
		}
	}
	e := w.inPlay[first]
	w.inPlay = slices.Delete(w.inPlay, first, first+1)
	w.now = e.ends
	ruling := roster.Ruling{Pass: [][]*game.Record{e.records}}
	if w.screened {
		ruling = w.roster.Screen(nil, e.records)
	}
	for _, r := range slices.Concat(ruling.Pass...) {
		o := game.Outcome{Seat: r.Seat, Verdict: r.Verdict, Worker: r.Worker}
		if r.Fault != nil {
			o.Offender = r.Fault.Side
		}
		w.stored = append(w.stored, o)
		w.count(o)
	}
	for _, finding := range ruling.Sick {
		w.suspended = append(w.suspended, finding.Worker)
		w.stored = slices.DeleteFunc(w.stored, func(o game.Outcome) bool { return o.Worker == finding.Worker })
	}
	if ruling.Sick != nil {
		w.reload()
	}
}

func (w *world) verdict() rating.Verdict {
	for !w.tally.TestOver() {
		w.step()
	}
	return w.tally.Summary(w.run).SPRT.Verdict
}

// TestMain trades some memory for time, since the simulations make much garbage and keep little.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func simulation(t *testing.T) {
	if testkit.Race {
		t.Skip("a simulation has one goroutine, so the race detector would only slow it")
	}
	t.Parallel()
}

// wrongShare is of tests whose engines are equal, with that at one bound, and a sick worker pushing toward the other.
// The first of every five workers is sick.
func wrongShare(count, workers int, chance float64, screened bool) float64 {
	wrong := 0
	for trial := range count {
		test := rating.SPRT{Elo0: -30, Elo1: 0, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}
		victim, right := 0, rating.H1
		if trial%2 == 1 {
			test.Elo0, test.Elo1 = 0, 30
			victim, right = 1, rating.H0
		}
		w := newWorld(uint64(trial), workers, &test, func(worker, engine int) float64 {
			if worker%5 == 0 && engine == victim {
				return chance
			}
			return 0
		})
		w.screened = screened
		if w.verdict() != right {
			wrong++
		}
	}
	return float64(wrong) / float64(count)
}

func TestErrorRatesHoldWithOneWorkerInFiveSick(t *testing.T) {
	simulation(t)
	const count = 600
	const nominal = 0.05
	most := nominal + 2.5*math.Sqrt(nominal*(1-nominal)/float64(count))
	for _, c := range []struct {
		workers int
		chance  float64
	}{{5, 1}, {5, 0.3}, {5, 0.1}, {5, 0.03}, {5, 0.01}, {15, 1}, {15, 0.1}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			got := wrongShare(count, c.workers, c.chance, true)
			t.Logf("%d workers, the engine crashes in %g of the games on the sick: %.1f%% of %d verdicts are wrong",
				c.workers, c.chance, 100*got, count)
			if got > most {
				t.Errorf("want at most %.1f%%", 100*most)
			}
		})
	}
	// The simulation can fail: this is what such a worker does when nothing is held back or set aside.
	if got := wrongShare(200, 5, 0.3, false); got < 0.5 {
		t.Errorf("without the roster only %.1f%% are wrong", 100*got)
	}
}

func TestHealthyWorkersAreRarelySuspended(t *testing.T) {
	simulation(t)
	const count = 400
	for _, c := range []struct {
		workers, pairs int
		chance         float64
	}{{2, 1000, 0.01}, {5, 3000, 0.001}, {5, 1000, 0.01}, {5, 500, 0.1}, {5, 100, 1}, {25, 1000, 0.01}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			accused := 0
			for trial := range count {
				w := newWorld(uint64(trial), c.workers, nil, func(int, int) float64 { return c.chance })
				for len(w.stored) < 2*c.pairs && w.suspended == nil {
					w.step()
				}
				if w.suspended != nil {
					accused++
				}
			}
			t.Logf("%d workers, both engines crash in %g of the games everywhere: %d of %d runs suspend one",
				c.workers, c.chance, accused, count)
			if 100*accused >= count {
				t.Error("want fewer than 1 in 100")
			}
		})
	}
}
