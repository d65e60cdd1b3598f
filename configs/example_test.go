package configs_test

import (
	"fmt"
	"log"

	"arbiter/configs"
)

func Example() {
	const config = `
time_control: 10+0.1
engines:
  - {name: dev, command: builtin}
  - {name: base, command: builtin}
`
	tournament, err := configs.Parse("match.yaml", config, "rounds=200", "engines.base.depth=6")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tournament.Format, "of", tournament.Rounds, "rounds")
	for _, engine := range tournament.Engines {
		fmt.Printf("%s: %s\n", engine.Name, engine.Limits.Words())
	}
	// Output:
	// match of 200 rounds
	// dev: 10 seconds plus 0.1 seconds a move
	// base: 10 seconds plus 0.1 seconds a move, depth 6
}

// An error names the line, and says how to mend it.
func ExampleParse_error() {
	_, err := configs.Parse("match.yaml", "engines: [builtin, builtin]\ntime_contol: 10+0.1\n")
	fmt.Println(err)
	// Output: match.yaml:2: unknown key "time_contol"; did you mean "time_control"?
}
