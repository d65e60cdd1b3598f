package results_test

import (
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\ngot  %+v\nwant %+v", what, got, want)
	}
}

// refused wants an error in the user's input that says something.
func refused(t *testing.T, err error, want string) {
	t.Helper()
	if !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an input error with %q", err, want)
	}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "test.db") }

func openWith(t *testing.T, opener func(string) (*results.Store, error), path string) *results.Store {
	t.Helper()
	store, err := opener(path)
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

func open(t *testing.T, path string) *results.Store {
	t.Helper()
	return openWith(t, results.Open, path)
}

// execute changes a database as another program would.
func execute(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	check(t, err)
	_, err = db.Exec(statement)
	check(t, err)
	check(t, db.Close())
}

// query returns the first value of a query, as another program would see it.
func query(t *testing.T, path, statement string) string {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	check(t, err)
	defer db.Close()
	var value string
	check(t, db.QueryRow(statement).Scan(&value))
	return value
}

// match is a run of two engines whose identity is its name.
func match(name string) runs.Run {
	return runs.Run{
		Name:     name,
		Identity: name,
		Seed:     1,
		Status:   runs.Running,
		Format:   spec.Match,
		Variant:  variant.Standard,
		Engines:  []runs.Engine{{Name: "new"}, {Name: "base"}},
	}
}

// played is a short game of a paired match. No two numbers give the same digest.
func played(number int, result game.Result) *game.Record {
	return &game.Record{
		Seat:     game.Seat{Number: number, Pair: (number + 1) / 2, Round: 1, Players: [2]int{1 - number%2, number % 2}},
		Verdict:  game.Verdict{Result: result, Reason: game.MaxMoves},
		StartFEN: fmt.Sprintf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 %d", number),
		FinalFEN: "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
		Moves:    []game.Move{{Text: "e2e4"}, {Text: "e7e5"}},
		PGN:      fmt.Sprintf("[Round \"%d\"]\n\n1. e4 e5 %s\n\n", number, result),
	}
}

// writer commits games as a run does, with the standings that follow from them.
type writer struct {
	*results.Ledger
	tally *tally.Tally
}

func claim(t *testing.T, store *results.Store, wanted results.Wanted) *writer {
	t.Helper()
	ledger, err := store.Claim(wanted)
	check(t, err)
	t.Cleanup(ledger.Release)
	w := &writer{Ledger: ledger, tally: tally.New(&ledger.Run)}
	check(t, ledger.Outcomes(w.tally.Add))
	return w
}

func begin(t *testing.T, store *results.Store, run runs.Run) *writer {
	t.Helper()
	return claim(t, store, results.Wanted{Run: run})
}

func (w *writer) commit(records ...*game.Record) error {
	var entries []results.Entry
	for _, record := range records {
		entries = append(entries, results.Entry{Record: record})
	}
	return w.commitEntries(entries...)
}

func (w *writer) commitEntries(entries ...results.Entry) error {
	for _, entry := range entries {
		if !entry.Record.Voided {
			w.tally.Add(entry.Record.Outcome())
		}
	}
	return w.Commit(entries, w.tally.Summary(w.Run))
}

func find(t *testing.T, store *results.Store, reference string) runs.Run {
	t.Helper()
	run, err := store.Find(reference)
	check(t, err)
	return run
}

func summary(t *testing.T, store *results.Store, reference string) *standings.Summary {
	t.Helper()
	s, err := store.Summary(find(t, store, reference))
	check(t, err)
	return s
}

func records(t *testing.T, store *results.Store, reference string) (all []*game.Record) {
	t.Helper()
	check(t, store.Records(find(t, store, reference), 1, math.MaxInt, func(record *game.Record) error {
		all = append(all, record)
		return nil
	}))
	return all
}

func variants(t *testing.T, store *results.Store, reference string) string {
	t.Helper()
	var names []string
	for _, record := range records(t, store, reference) {
		names = append(names, record.Variant)
	}
	return strings.Join(names, " ")
}

func forfeits(t *testing.T, store *results.Store, reference string, number int) (all []runs.Forfeit) {
	t.Helper()
	check(t, store.Forfeits(find(t, store, reference), number, func(forfeit runs.Forfeit) error {
		all = append(all, forfeit)
		return nil
	}))
	return all
}

func export(t *testing.T, store *results.Store, reference, format string) string {
	t.Helper()
	var out strings.Builder
	check(t, store.Export(&out, find(t, store, reference), format))
	return out.String()
}

// filesBeside lists the folder of a database.
func filesBeside(t *testing.T, path string) string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}
