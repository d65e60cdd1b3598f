package engine_test

import (
	"fmt"
	"log"
	"strings"

	engine "arbiter/builtin-engine"
)

// At the end of its input, Run waits for a search that has a limit.
func ExampleRun() {
	commands := "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 4\n"
	var answers strings.Builder
	if err := engine.Run(strings.NewReader(commands), &answers); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(answers.String()) {
		if strings.HasPrefix(line, "bestmove") {
			fmt.Print(line)
		}
	}
	// Output: bestmove a1a8
}
