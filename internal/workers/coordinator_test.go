package workers

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
	"arbiter/scheduler"
)

func TestCorruptResultsAreRefusedAndRepeatsChangeNothing(t *testing.T) {
	f := startFarm(t, "rounds: 1", scheduler.Options{})
	l, _ := f.ready(f.connect("w"), 1)
	play := scripted(t)
	playNext := func() result {
		j := awaitJob(l)
		return l.resultOf(j.Ticket, play(t.Context(), j.Fixtures))
	}
	var refused result
	for want, corrupt := range map[string]func(*result){
		"the referee finds 1-0": func(r *result) { r.Games[1].Verdict.Result = game.BlackWins },
		"illegal move":          func(r *result) { r.Games[0].Moves = "a1a8" + r.Games[0].Moves[4:] },
		"damaged":               func(r *result) { r.Games[0].Stats = nil },
		"game 2 is missing":     func(r *result) { r.Games = r.Games[:1] },
		"not the encounter's":   func(r *result) { r.Games[1].Number = 3 },
		"multiplied by 2":       func(r *result) { r.TimeFactor = 2 },
		"finds * (ongoing)":     func(r *result) { r.Games[0].Moves, r.Games[0].Stats, r.Games[0].Nodes = "", nil, nil },
		"legal move e2e4": func(r *result) {
			verdict := game.Verdict{Result: game.BlackWins, Reason: game.IllegalMove}
			r.Games[0] = playedGame{Number: 1, Verdict: verdict, Fault: &game.Fault{Move: "e2e4"}}
		},
	} {
		refused = playNext()
		corrupt(&refused)
		if err := l.handIn(t.Context(), refused); !isRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	sound := playNext()
	for _, r := range []result{refused, sound, sound} {
		f.must(l.handIn(t.Context(), r))
	}
	if s := f.finish(); s.Games != 2 || s.Status != runs.Finished {
		t.Errorf("got %+v", s.Run)
	}
}

func TestAWorkerOfAnotherReleaseIsToldWhatToDo(t *testing.T) {
	f := startFarm(t, "rounds: 1", scheduler.Options{})
	link := f.connect("w").link
	for theirs, want := range map[string]string{"1": "upgrade it", "2": "use the same release"} {
		hello := link.seal(link.subject(greetTopic), greeting{ID: "other"})
		hello.Header.Set(protocolHeader, theirs)
		reply, err := link.RequestMsg(hello, time.Minute)
		if err != nil || !strings.Contains(reply.Header.Get("Arbiter-Refusal"), want) {
			t.Errorf("got %v, %v", reply, err)
		}
	}
}

func TestADrainStoresWhatWorkersHandInWhileOurOwnGamesFinish(t *testing.T) {
	// The coordinator's own slot is held at the start of its first game.
	drain := make(chan struct{})
	started := make(chan struct{}, 2)
	held, release := context.WithCancel(t.Context())
	hold := func(arena.Fixture) arena.Spectator {
		started <- struct{}{}
		<-held.Done()
		return nil
	}
	f := startFarm(t, "rounds: 9, concurrency: 1", scheduler.Options{Drain: drain, Watch: hold})
	<-started
	l, _ := f.ready(f.connect("w"), 1)
	j := awaitJob(l)
	close(drain)
	f.must(l.handIn(t.Context(), l.resultOf(j.Ticket, scripted(t)(t.Context(), j.Fixtures))))
	release()
	<-f.ended
	if !errors.Is(f.err, context.Canceled) || f.summary.Games != 4 {
		t.Errorf("got %d games and %v, want our own pair and the worker's", f.summary.Games, f.err)
	}
}

// stalled never returns from anything that it is told, until the test is over.
type stalled struct {
	progress.Silent
	done    <-chan struct{}
	reached chan struct{}
}

func (s stalled) Committed([]*game.Record, *results.Summary) {
	signal(s.reached)
	<-s.done
}

func (s stalled) Note(string) { <-s.done }

func TestAStalledWriterAndTerminalDoNotBlockGreetings(t *testing.T) {
	observer := stalled{done: t.Context().Done(), reached: make(chan struct{}, 1)}
	f := startFarm(t, "rounds: 100000", scheduler.Options{Observer: observer})
	var played atomic.Int32
	play := scripted(t)
	f.join("busy", 4, func(ctx context.Context, fixtures []game.Fixture) []*game.Record {
		played.Add(1)
		return play(ctx, fixtures)
	})
	<-observer.reached
	for before := int32(-1); played.Load() != before; time.Sleep(200 * time.Millisecond) { // until the backlog is full
		before = played.Load()
	}
	if l, _ := f.ready(f.connect("late"), 1); l == nil {
		t.Error("the late worker got no run")
	}
}

func gamesBy(s *results.Summary) map[string]int {
	games := map[string]int{}
	for _, w := range s.Workers {
		games[w.Name] = w.Games
	}
	return games
}

func TestASickWorkersGamesArePlayedAgainElsewhere(t *testing.T) {
	t.Parallel()
	// In the short runs it takes the whole schedule before anyone else has played.
	for _, keys := range []string{"rounds: 300", "rounds: 4", "format: knockout, rounds: 3"} {
		f := startFarm(t, keys, scheduler.Options{})
		good := f.connect("good") // it is there, but slow to get ready
		f.ready(good, 0)
		sickHasPlayed := make(chan struct{}, 1)
		f.join("sick", 16, func(ctx context.Context, fixtures []game.Fixture) []*game.Record {
			signal(sickHasPlayed)
			return crashing(ctx, fixtures)
		})
		<-sickHasPlayed
		f.join("other", 2, after(10*time.Millisecond, scripted(t)))
		s := f.finish()
		if s.Forfeits > 0 || s.Games != s.Planned || len(s.SetAside) != 1 || s.SetAside[0].Worker != "sick" {
			t.Fatalf("%s: got %d forfeits in %+v", keys, s.Forfeits, s.Run)
		}
		var kept strings.Builder
		f.must(f.store.ExportSetAside(&kept, s.Run, "pgn"))
		if got := strings.Count(kept.String(), "[Event "); got == 0 || got != s.SetAside[0].Forfeits {
			t.Errorf("%d games are kept of %+v", got, s.SetAside[0])
		}
		if inFile := strings.Count(testkit.Read(t, filepath.Join(f.folder, "games.pgn")), "[Event "); inFile != s.Games {
			t.Errorf("the PGN file has %d of %d games", inFile, s.Games)
		}
	}
}

func TestAnEngineThatCrashesEverywhereForfeits(t *testing.T) {
	f := startFarm(t, "rounds: 1000", scheduler.Options{})
	for _, name := range []string{"one", "two", "three"} {
		f.join(name, 2, crashing)
	}
	<-f.ended
	if f.err == nil || !strings.Contains(f.err.Error(), "forfeited 5 games in a row") || f.summary.SetAside != nil {
		t.Errorf("got %v and %+v", f.err, f.summary.SetAside)
	}
}

func TestASlowWorkerIsOvertakenAndStopsPlaying(t *testing.T) {
	t.Parallel()
	// With its own slot too, the coordinator needs no second worker.
	for keys, quick := range map[string]string{
		"rounds: 20": "quick",
		"rounds: 20, concurrency: 1, adjudication: {max_moves: 5}": ownName,
	} {
		joined := make(chan struct{})
		waitForSlow := func(arena.Fixture) arena.Spectator {
			<-joined
			return nil
		}
		f := startFarm(t, keys, scheduler.Options{Watch: waitForSlow})
		dropped := make(chan struct{})
		var once sync.Once
		f.join("slow", 8, func(ctx context.Context, _ []game.Fixture) []*game.Record {
			once.Do(func() {
				close(joined)
				<-ctx.Done()
				close(dropped)
			})
			<-ctx.Done()
			return nil
		})
		<-joined
		if quick != ownName {
			f.join(quick, 1, scripted(t))
		}
		if s := f.finish(); gamesBy(s)[quick] != s.Planned || s.SetAside != nil {
			t.Errorf("got %v of %+v", gamesBy(s), s.Run)
		}
		<-dropped
	}
}

func TestMachinesAreToldApartWhateverTheyAreCalled(t *testing.T) {
	drain := make(chan struct{})
	f := startFarm(t, "rounds: 100000", scheduler.Options{Drain: drain})
	var playing sync.WaitGroup
	for _, name := range []string{"box", "box", ownName} {
		playing.Add(1)
		handedIn := sync.OnceFunc(playing.Done)
		var played atomic.Int32
		play := after(10*time.Millisecond, scripted(t))
		f.join(name, 1, func(ctx context.Context, fixtures []game.Fixture) []*game.Record {
			if played.Add(1) > 1 {
				handedIn()
			}
			return play(ctx, fixtures)
		})
	}
	playing.Wait()
	close(drain)
	<-f.ended
	if got := fmt.Sprint(slices.Sorted(maps.Keys(gamesBy(f.summary)))); got != "[box box-2 local-2]" {
		t.Errorf("got %s", got)
	}
}

// heapWatch notes the live heap after a quarter of the games and after all.
type heapWatch struct {
	progress.Silent
	megabytes []float64
}

func (h *heapWatch) Committed(_ []*game.Record, s *results.Summary) {
	if len(h.megabytes) == 0 && 4*s.Games >= s.Planned || s.Games == s.Planned {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		h.megabytes = append(h.megabytes, float64(memory.HeapAlloc)/(1<<20))
	}
}

// The simulated workers share the process, so their cost and memory count against the coordinator.
func BenchmarkCoordinatorWith200Workers(b *testing.B) {
	const games = 60_000
	for b.Loop() {
		heap := &heapWatch{}
		f := startFarm(b, fmt.Sprint("rounds: ", games/2), scheduler.Options{Observer: heap})
		play, began := scripted(b), time.Now()
		for i := range 200 {
			f.join(fmt.Sprint("w", i), 1, play)
		}
		if s := f.finish(); s.Games != games || len(s.Workers) != 200 {
			b.Fatalf("%d games from %d workers", s.Games, len(s.Workers))
		}
		b.ReportMetric(games/time.Since(began).Seconds(), "games/s")
		b.ReportMetric(heap.megabytes[0], "MB-at-a-quarter")
		b.ReportMetric(heap.megabytes[1], "MB-at-the-end")
	}
}
