package scheduler_test

import (
	"reflect"
	"testing"

	"arbiter/configs"
	"arbiter/results"
	"arbiter/scheduler"
)

func TestARunRecordsItsBuildsAndKeepsThemWhenResumed(t *testing.T) {
	store := openStore(t)
	builds := []configs.Build{{Engine: "a", Commit: "1"}, {Engine: "b", Commit: "2"}}
	want := &results.Conditions{Book: "builtin", Engines: []results.EngineConditions{
		{Engine: "a", Depth: 1, Options: map[string]string{"Hash": "1"}, Threads: new(1), Hash: new(1)},
		{Engine: "b", Nodes: 50, Options: map[string]string{}, Threads: new(1), Hash: new(16)},
	}}
	for round, given := range [][]configs.Build{builds, nil} {
		tournament, err := configs.Parse("t.yaml", `{seed: 1, adjudication: {max_moves: 10}, defaults: {command: builtin},
 engines: [{name: a, depth: 1, options: {Hash: 1}}, {name: b, nodes: 50}]}`)
		if err != nil {
			t.Fatal(err)
		}
		tournament.Rounds = round + 1
		tournament.Builds = given
		runner, err := scheduler.Prepare(t.Context(), tournament, scheduler.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, err := runner.Run(store)
		runner.Close()
		if err != nil || got.ID != 1 || !reflect.DeepEqual(got.Builds, builds) {
			t.Fatalf("got %+v, %v", got, err)
		}
		if !reflect.DeepEqual(got.Conditions, want) {
			t.Errorf("got %+v, want %+v", got.Conditions, want)
		}
	}
}
