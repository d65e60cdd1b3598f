package results_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"arbiter/results"
)

// This imports another tool's games, and reads their standings.
func Example() {
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	games := filepath.Join(folder, "games.pgn")
	const text = `[White "old"] [Black "new"] [Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1`
	if err := os.WriteFile(games, []byte(text), 0o666); err != nil {
		log.Fatal(err)
	}

	store, err := results.Open(filepath.Join(folder, "arbiter.db"))
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	if _, err := store.Import("friendly", games); err != nil {
		log.Fatal(err)
	}
	run, err := store.Find("friendly")
	if err != nil {
		log.Fatal(err)
	}
	summary, err := store.Summary(run)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range summary.Standings {
		fmt.Println(row.Engine, row.Points)
	}
	// Output:
	// new 1
	// old 0
}
