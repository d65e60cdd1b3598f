package results

import (
	"path/filepath"
	"testing"
)

func TestEveryConnectionSyncsInFull(t *testing.T) {
	store, err := Open(filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1} {
		var writers, others int
		_ = store.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&writers) // a failure leaves 0
		_ = store.db.QueryRow("PRAGMA " + pragma).Scan(&others)
		if writers != want || others != want {
			t.Errorf("%s: got %d for the writer and %d for the others, want %d", pragma, writers, others, want)
		}
	}
}
