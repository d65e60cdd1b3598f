package results_test

import (
	"database/sql"
	"errors"
	"testing"

	"arbiter/internal/base/tables"
	"arbiter/results"
)

func texts(t *testing.T, store *results.Store, query string, args ...any) []string {
	t.Helper()
	found, err := tables.Read(store.Tables(), func(rows *sql.Rows) (value string, err error) {
		err = rows.Scan(&value)
		return value, err
	}, query, args...)
	check(t, err)
	return found
}

func setSlots(tx *sql.Tx) error {
	_, err := tx.Exec(`INSERT INTO queue VALUES (1, 4)`)
	return err
}

func TestTablesAreWrittenAllOrNothing(t *testing.T) {
	store := open(t, newPath(t))
	refusal := errors.New("no")
	err := tables.Write(store.Tables(), func(tx *sql.Tx) error { return errors.Join(setSlots(tx), refusal) })
	equal(t, "the change's error", errors.Is(err, refusal), true)
	equal(t, "slots", texts(t, store, `SELECT slots FROM queue`), nil)

	check(t, tables.Write(store.Tables(), setSlots))
	equal(t, "slots", texts(t, store, `SELECT slots FROM queue WHERE id = ?`, 1), []string{"4"})
}

func TestAWriteToTablesUpgradesAReadersFile(t *testing.T) {
	path := version1(t)
	reader := openWith(t, results.OpenExisting, path)
	equal(t, "jobs", texts(t, reader, `SELECT name FROM jobs`), nil)
	equal(t, "slots", texts(t, reader, `SELECT slots FROM queue`), nil)
	check(t, tables.Write(reader.Tables(), setSlots))
	equal(t, "slots", texts(t, reader, `SELECT slots FROM queue`), []string{"4"})
}

func TestANewRunKeepsItsKeyUnlessThatIsTaken(t *testing.T) {
	store := open(t, newPath(t))
	run := match("m")
	run.Key = "chosen"
	equal(t, "key", begin(t, store, run).Run.Key, "chosen")
	equal(t, "stored key", find(t, store, "m").Key, "chosen")
	again := claim(t, store, results.Wanted{Run: run, Fresh: true})
	equal(t, "length of the key that is drawn instead", len(again.Run.Key), 12)
}
