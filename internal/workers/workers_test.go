package workers

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/adjudicate"
	"arbiter/configs"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/results"
	"arbiter/scheduler"
)

var access = Access{Token: "secret", Queue: "test"}

// coordinate starts a run that only workers play, and returns the function that waits for its end.
func coordinate(t testing.TB, rounds int, observer progress.Observer) (*Coordinator, func() *standings.Summary) {
	folder := t.TempDir()
	tournament, err := configs.Parse(filepath.Join(folder, "t.yaml"),
		fmt.Sprintf("{rounds: %d, depth: 1, pgn: games.pgn, openings: {book: startpos}, engines: [builtin, builtin]}", rounds))
	if err != nil {
		t.Fatal(err)
	}
	settings := Settings{Access: access, Listen: "0", Beside: filepath.Join(folder, "db"), Lease: 30 * time.Second}
	c, err := Coordinate(t.Context(), tournament, settings, observer)
	if err != nil {
		t.Fatal(err)
	}
	runner, err := scheduler.Prepare(t.Context(), tournament, scheduler.Options{Observer: observer, Dispatch: c.Dispatch, Idle: true})
	store, badStore := results.Open(filepath.Join(folder, "db"))
	if err != nil || badStore != nil {
		t.Fatal(err, badStore)
	}
	done := make(chan *standings.Summary, 1)
	go func() {
		summary, err := runner.Run(store)
		if runner.Close(); errors.Join(err, store.Close()) != nil {
			t.Error(err)
		}
		done <- summary
	}()
	t.Cleanup(func() { c.Close(false) })
	return c, func() *standings.Summary { return <-done }
}

// join connects a simulated worker with so many slots.
func join(t testing.TB, c *Coordinator, name string, slots int) *leaser {
	w := &Worker{Access: access, Name: name, id: name, Patience: time.Minute, Observer: progress.Silent{}}
	link, err := w.connect(c.Address())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	if w.link, err = newQueue(link); err != nil {
		t.Fatal(err)
	}
	w.slots.Store(int32(slots))
	first, err := w.greet(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	return &leaser{queue: w.link, name: name, digest: first.Digest, lease: 30 * time.Second, factor: 1}
}

// scripted plays a game of 155 plies that ends in mate.
func scripted(t testing.TB) playFunc {
	board, _ := chess.NewGame(chess.StartFEN, chess.Standard)
	var moves []game.Move
	for move := range strings.FieldsSeq(testkit.Read(t, filepath.Join(testkit.Root(), "bench", "game.txt"))) {
		if _, err := board.Play(move); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, game.Move{
			Text:    move,
			Depth:   20,
			Nodes:   200_000,
			Elapsed: time.Second / 5,
			Left:    time.Second,
			Score:   game.Score{Kind: game.Centipawns, Value: 31},
		})
	}
	return func(_ context.Context, fixtures []game.Fixture) (records []*game.Record) {
		for _, fixture := range fixtures {
			records = append(records, &game.Record{Seat: fixture.Seat, Moves: moves, Verdict: adjudicate.Rules(board), Started: time.Now()})
		}
		return records
	}
}

func TestCorruptResultsAreRefusedAndRepeatsChangeNothing(t *testing.T) {
	c, finish := coordinate(t, 2, progress.Silent{})
	w, play := join(t, c, "w", 2), scripted(t)
	encounter := func(first int) result {
		return w.resultOf(play(t.Context(), []game.Fixture{{Seat: game.Seat{Number: first}}, {Seat: game.Seat{Number: first + 1}}}))
	}
	for queued := 0; queued < 2; time.Sleep(time.Millisecond) {
		queued, _ = w.ensure(t.Context(), time.Minute)
	}
	for want, corrupt := range map[string]func(*result){
		"the referee finds 1-0": func(r *result) { r.Games[1].Verdict.Result = game.BlackWins },
		"illegal move":          func(r *result) { r.Games[0].Moves = "a1a8" + r.Games[0].Moves[4:] },
		"damaged":               func(r *result) { r.Games[0].Stats = nil },
		"game 2 is missing":     func(r *result) { r.Games = r.Games[:1] },
		"not the encounter's":   func(r *result) { r.Games[1].Number = 3 },
		"multiplied by 2":       func(r *result) { r.TimeFactor = 2 },
		"finds * (ongoing)":     func(r *result) { r.Games[0].Moves, r.Games[0].Stats, r.Games[0].Nodes = "", nil, nil },
		"legal move e2e4": func(r *result) {
			r.Games[0] = playedGame{Number: 1, Verdict: game.Verdict{Result: game.BlackWins, Reason: game.IllegalMove}, Fault: &game.Fault{Move: "e2e4"}}
		},
	} {
		r := encounter(1)
		corrupt(&r)
		if err := w.handIn(t.Context(), r); !isRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	newer := w.seal(w.subject(greetTopic), greeting{})
	newer.Header.Set(protocolHeader, "2")
	if reply, err := w.RequestMsg(newer, time.Minute); err != nil || !strings.Contains(reply.Header.Get(refusalHeader), `protocol version "2"`) {
		t.Errorf("got %v, %v", reply, err)
	}
	for _, first := range []int{1, 1, 99, 3} {
		if err := w.handIn(t.Context(), encounter(first)); err != nil {
			t.Fatal(err)
		}
	}
	if s := finish(); s.Games != 4 || s.Status != runs.Finished {
		t.Errorf("got %+v", s.Run)
	}
}

func TestAJobCannotReachOutsideTheCache(t *testing.T) {
	hash := strings.Repeat("a", 64)
	for name, c := range map[string]struct {
		spec.Engine
		portableEngine
	}{
		"argument": {portableEngine: portableEngine{Args: []value{{Text: "-f/etc/passwd"}}}},
		"parent":   {portableEngine: portableEngine{Args: []value{{Text: "--dir=.."}}}},
		"option":   {spec.Engine{Options: make([]spec.Option, 1)}, portableEngine{Options: []value{{Text: `C:\log`}}}},
		"file":     {portableEngine: portableEngine{Files: []file{{Hash: hash, Name: "../x"}}}},
		"hash":     {portableEngine: portableEngine{Program: &file{Hash: "../x", Name: "x"}}},
		"init":     {Engine: spec.Engine{Init: []string{"setoption name Log value ~"}}},
		"loader":   {Engine: spec.Engine{Env: []string{"LD_PRELOAD=x.so"}}},
		"shell":    {Engine: spec.Engine{Env: []string{"BASH_ENV=$(id)"}}},
	} {
		m := manifest{Lease: time.Second, Engines: []portableEngine{c.portableEngine}, Tournament: spec.Tournament{Engines: []spec.Engine{c.Engine}}}
		if m.vet(false) == nil {
			t.Errorf("%s was let through", name)
		}
	}
	fetch := func(file) io.ReadCloser { return io.NopCloser(strings.NewReader("x")) }
	in := installer{Stock: Stock{Cache: t.TempDir(), AcceptBinaries: true}, fetch: fetch}
	withPaths := []spec.Engine{{Command: "/bin/sh", Dir: "/", Stderr: "/x", Args: []string{"/x"}}}
	m := manifest{Lease: time.Second, Engines: make([]portableEngine, 1), Tournament: spec.Tournament{Engines: withPaths}}
	if got, err := in.install(&m); err != nil || got.Engines[0].Command != spec.Builtin || got.Engines[0].Stderr != "" || got.Engines[0].Args != nil || !strings.HasPrefix(got.Engines[0].Dir, in.Cache) {
		t.Errorf("got %+v, %v", got, err)
	}
	m.Engines[0].Program = &file{Hash: hash, Size: 1, Name: "x"}
	if _, err := in.install(&m); err == nil || !strings.Contains(err.Error(), "thrown away") {
		t.Errorf("a download with another hash gave %v", err)
	}
	if m.Builtin = "0.0.1/1"; !strings.Contains(fmt.Sprint(in.install(&m)), "use the coordinator's release") {
		t.Error("another release's bundled engine was taken")
	}
}

func FuzzResult(f *testing.F) {
	link := channel{queue: "q", token: "t"}
	f.Add([]byte(`{"Games": [{"Moves": "e2e4", "Thoughts": "AAAAAAA=", "Fault": {"Stderr": "\u001b"}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, _ := open[result](link, nats.Header{protocolHeader: {protocol}, proofHeader: {link.proof("result", data)}}, data)
		for _, played := range r.Games {
			if record, err := played.unpack(); err == nil && record.Fault != nil && strings.Contains(record.Fault.Stderr, "\x1b") {
				t.Errorf("%q let a control character through", data)
			}
		}
	})
}

// heapWatch notes the live heap after a quarter of the games and after all.
type heapWatch struct {
	progress.Silent
	megabytes []float64
}

func (h *heapWatch) Committed(_ []*game.Record, s *standings.Summary) {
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
		c, finish := coordinate(b, games/2, heap)
		ctx, stop := context.WithCancel(b.Context())
		var group sync.WaitGroup
		play, began := scripted(b), time.Now()
		for i := range 200 {
			w := join(b, c, fmt.Sprint("w", i), 1)
			group.Go(func() { _ = w.serve(ctx, play) }) // the count of games shows any failure
		}
		if s := finish(); s.Games != games || len(s.Workers) != 200 {
			b.Fatalf("%d games from %d workers", s.Games, len(s.Workers))
		}
		b.ReportMetric(games/time.Since(began).Seconds(), "games/s")
		b.ReportMetric(heap.megabytes[0], "MB-at-a-quarter")
		b.ReportMetric(heap.megabytes[1], "MB-at-the-end")
		stop()
		group.Wait()
	}
}

// The first release signs "QUEUE KIND DATA" with HMAC-SHA256 under the token.
func TestMessagesAreSignedAsReleased(t *testing.T) {
	link := channel{queue: "q", token: "t"}
	for kind, m := range map[string]message{
		"greeting": greeting{}, "answer": answer{}, "job": job{}, "result": result{}, "fileRequest": fileRequest{}, "ending": ending{},
	} {
		sealed := link.seal("subject", m)
		mac := hmac.New(sha256.New, []byte("t"))
		mac.Write([]byte("q " + kind + " " + string(sealed.Data)))
		if got, want := sealed.Header.Get("Arbiter-Proof"), fmt.Sprintf("%x", mac.Sum(nil)); got != want {
			t.Errorf("%s: got the proof %s, want %s", kind, got, want)
		}
	}
}

func TestNodeCountsTravelAndMayBeMissing(t *testing.T) {
	played := pack(scripted(t)(t.Context(), make([]game.Fixture, 1))[0])
	for _, want := range []int64{200_000, 0} {
		record, err := played.unpack()
		if err != nil || record.Moves[9].Nodes != want {
			t.Fatalf("got %v, want %d nodes", err, want)
		}
		played.Nodes = nil // as a worker of the first release sends it
	}
}
