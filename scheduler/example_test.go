package scheduler_test

import (
	"context"
	"fmt"
	"log"

	"arbiter/arena"
	"arbiter/configs"
	"arbiter/results"
	"arbiter/scheduler"
)

// counter follows a run. Silent supplies the methods that it has no use for.
type counter struct {
	scheduler.Silent
	games int
}

func (c *counter) Committed(records []*arena.Record, _ *results.Summary) { c.games += len(records) }

// This plays a match into a database. With results.Open, running it again would resume it.
func Example() {
	tournament, err := configs.Parse("match.yaml", `
rounds: 2
engines:
  - {name: deep, command: builtin, depth: 3}
  - {name: shallow, command: builtin, depth: 1}`)
	if err != nil {
		log.Fatal(err)
	}
	store, err := results.OpenTemporary()
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()

	observer := &counter{}
	runner, err := scheduler.Prepare(context.Background(), tournament, scheduler.Options{Observer: observer})
	if err != nil {
		log.Fatal(err)
	}
	defer runner.Close()
	summary, err := runner.Run(store)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Status, summary.Games, observer.games)
	// Output: finished 4 4
}
