package writer_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
	"arbiter/results"
	"arbiter/scheduler/internal/writer"
)

// desk is a writer's surroundings: a real database, a PGN file, and what the writer has said.
type desk struct {
	*testing.T
	writer.Config
	store *results.Store
	shown []int
	stops []error
}

func newDesk(t *testing.T, test *runs.Test) *desk {
	return newDeskFor(t, test, []runs.Engine{{Name: "a"}, {Name: "b"}})
}

func newDeskFor(t *testing.T, test *runs.Test, engines []runs.Engine) *desk {
	folder := t.TempDir()
	store, err := results.Open(filepath.Join(folder, "db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	run := runs.Run{Name: "t", Status: runs.Running, Format: spec.Match, Variant: variant.Standard, Test: test}
	run.Engines = engines
	ledger, err := store.Claim(results.Wanted{Run: run})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(ledger.Release)
	d := &desk{T: t, store: store}
	d.Config = writer.Config{
		Ledger:    ledger,
		Run:       ledger.Run,
		Tally:     tally.New(&ledger.Run),
		Format:    func(r *game.Record, o eco.Opening) string { return fmt.Sprintf("%d %s\n\n", r.Number, o.Code) },
		PGNFile:   filepath.Join(folder, "games.pgn"),
		Committed: d.show,
		Stop:      func(reason error) { d.stops = append(d.stops, reason) },
	}
	return d
}

func (d *desk) start() *writer.Writer { return writer.Start(d.Config, d.Tally.Summary(d.Config.Run)) }

// show wants each game in the database before it is shown.
func (d *desk) show(records []*game.Record, summary *results.Summary) error {
	for _, record := range records {
		if !record.Voided {
			d.shown = append(d.shown, record.Number)
		}
	}
	stored := d.stored()
	if !slices.Equal(stored, slices.Sorted(slices.Values(d.shown))) || summary.Games != len(stored) {
		d.Errorf("shown %v as %d games, with %v stored", d.shown, summary.Games, stored)
	}
	return nil
}

func (d *desk) stored() (numbers []int) {
	if err := d.Ledger.Outcomes(func(o game.Outcome) { numbers = append(numbers, o.Number) }); err != nil {
		d.Error(err)
	}
	return numbers
}

// won is a game that the first engine wins. No two are alike.
func won(number int) *game.Record {
	r := &game.Record{StartFEN: chess.StartFEN, Moves: []game.Move{{Text: "e2e4"}, {Text: fmt.Sprint("move", number)}}}
	r.Seat = game.Seat{Number: number, Pair: (number + 1) / 2, Round: 1, Players: [2]int{0, 1}}
	r.Verdict = game.Verdict{Result: game.WhiteWins, Reason: game.Checkmate}
	if number%2 == 0 {
		r.Players = [2]int{1, 0}
		r.Result = game.BlackWins
	}
	return r
}

func deliver(w *writer.Writer, numbers ...int) {
	for _, number := range numbers {
		w.Deliver([]*game.Record{won(number)})
	}
}

func TestGamesFromManySlotsAreStoredOnceAndThenShown(t *testing.T) {
	const slots, each = 8, 100
	d := newDesk(t, nil)
	w := d.start()
	var group sync.WaitGroup
	for slot := range slots {
		group.Go(func() {
			for i := range each {
				deliver(w, slot*each+i+1)
			}
		})
	}
	group.Wait()
	summary, err := w.Close()
	if err != nil || summary.Games != slots*each || len(d.shown) != slots*each || d.stops != nil {
		t.Fatalf("got %d games, %d shown, the error %v and the stops %v", summary.Games, len(d.shown), err, d.stops)
	}
	var want strings.Builder
	for _, number := range d.shown {
		fmt.Fprintf(&want, "%d B00\n\n", number)
	}
	if got := testkit.Read(t, d.PGNFile); got != want.String() {
		t.Errorf("the file starts %.60q, want %.60q", got, &want)
	}
}

func TestALoneGameIsCommittedWithoutWaitingForMore(t *testing.T) {
	d := newDesk(t, nil)
	committed := make(chan int)
	d.Committed = func(records []*game.Record, _ *results.Summary) error {
		committed <- records[0].Number
		return nil
	}
	w := d.start()
	for number := 1; number <= 2; number++ {
		deliver(w, number)
		if got := <-committed; got != number {
			t.Errorf("got game %d, want %d", got, number)
		}
	}
	if _, err := w.Close(); err != nil {
		t.Error(err)
	}
}

func TestAVoidedAttemptIsEvidenceButNoGame(t *testing.T) {
	d := newDesk(t, nil)
	w := d.start()
	voided := won(1)
	voided.Voided = true
	voided.Reason = game.TimeForfeit
	voided.Fault = &game.Fault{Detail: "late"}
	w.Deliver([]*game.Record{voided, won(1)})
	summary, err := w.Close()
	if err != nil || summary.Games != 1 || summary.Replayed != 1 || summary.Forfeits != 0 {
		t.Errorf("got %+v, %v", summary, err)
	}
	var evidence []results.Forfeit
	err = d.store.Forfeits(d.Config.Run, 0, func(f results.Forfeit) error {
		evidence = append(evidence, f)
		return nil
	})
	if err != nil || len(evidence) != 1 || !evidence[0].Replayed {
		t.Errorf("got the evidence %+v, %v", evidence, err)
	}
}

func TestNoGameIsStoredAfterAVerdict(t *testing.T) {
	test := rating.SPRT{Elo1: 100, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}
	d := newDesk(t, &runs.Test{SPRT: test})
	w := d.start()
	for number := 1; number <= 1000; number++ {
		deliver(w, number)
	}
	summary, err := w.Close()
	if !errors.Is(err, writer.ErrEnough) || len(d.stops) != 1 || summary.SPRT.Verdict != rating.H1 {
		t.Fatalf("got %v, the stops %v and %+v", err, d.stops, summary.SPRT)
	}
	if stored := len(d.stored()); stored != summary.SPRT.Games || stored == 1000 {
		t.Errorf("%d games are stored, and the test took %d", stored, summary.SPRT.Games)
	}
}

func TestAGameThatFailsTheCheckIsTheLast(t *testing.T) {
	d := newDesk(t, nil)
	fatal := errors.New("a forfeit")
	d.Check = func(r *game.Record) error {
		if r.Number == 2 {
			return fatal
		}
		return nil
	}
	w := d.start()
	w.Deliver([]*game.Record{won(1), won(2), won(3)})
	deliver(w, 4)
	if _, err := w.Close(); !errors.Is(err, fatal) || !slices.Equal(d.stored(), []int{1, 2}) || len(d.stops) != 1 {
		t.Errorf("got %v, the games %v and the stops %v", err, d.stored(), d.stops)
	}
}

func TestInLockstepAGameIsShownBeforeItsSlotGoesOn(t *testing.T) {
	d := newDesk(t, nil)
	d.Lockstep = true
	d.Committed = func(records []*game.Record, summary *results.Summary) error {
		if summary.Games == 3 {
			return errors.Join(d.show(records, summary), writer.ErrEnough)
		}
		return d.show(records, summary)
	}
	w := d.start()
	for number := 1; number <= 5; number++ {
		deliver(w, number)
		if len(d.shown) != min(number, 3) {
			t.Errorf("after game %d, %v were shown", number, d.shown)
		}
	}
	if _, err := w.Close(); !errors.Is(err, writer.ErrEnough) {
		t.Errorf("got %v", err)
	}
}

func TestAFailureStopsTheRunAndNeverBlocksASlot(t *testing.T) {
	for says, c := range map[string]struct {
		spoil func(*desk) error
		games int
	}{
		"the same command resumes once": {func(d *desk) error { return d.store.Close() }, 0},
		"safe in the database":          {func(d *desk) error { return os.Mkdir(d.PGNFile, 0o700) }, 1},
		"internal error": {func(d *desk) error {
			d.Format = func(*game.Record, eco.Opening) string { panic("a bug") }
			return nil
		}, 0},
	} {
		d := newDesk(t, nil)
		d.Lockstep = true
		if err := c.spoil(d); err != nil {
			t.Fatal(err)
		}
		w := d.start()
		for number := 1; number <= 1000; number++ {
			deliver(w, number)
		}
		summary, err := w.Close()
		if err == nil || !strings.Contains(err.Error(), says) || len(d.stops) != 1 {
			t.Errorf("got %v and the stops %v, want %q", err, d.stops, says)
		}
		if summary.Games != c.games || len(d.shown) != c.games {
			t.Errorf("%s: %d games count and %d were shown, want %d", says, summary.Games, len(d.shown), c.games)
		}
	}
}
