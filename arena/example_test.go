package arena_test

import (
	"context"
	"fmt"
	"log"

	"arbiter/arena"
	"arbiter/configs"
)

// Play one game between two copies of the bundled engine, from a position with a mate in one.
func Example() {
	const config = `
depth: 3
engines:
  - {name: first, command: builtin}
  - {name: second, command: builtin}
`
	tournament, err := configs.Parse("example.yaml", config)
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	a, err := arena.Open(ctx, tournament, arena.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer a.Close()
	slot := a.NewSlot(nil)
	defer slot.Close()

	record, err := slot.Play(ctx, arena.Fixture{
		Seat:    arena.Seat{Number: 1, Players: [2]int{0, 1}},
		Opening: arena.Opening{Moves: []string{"f2f3", "e7e5", "g2g4"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	last := record.Moves[len(record.Moves)-1]
	fmt.Println(last.Notation, record.Result, record.Reason)
	// Output: Qh4# 0-1 checkmate
}
