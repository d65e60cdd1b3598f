package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/workers"
)

// needsOf lists the flags by which a worker gets a tournament's engines.
func needsOf(t *spec.Tournament) []string {
	for _, e := range t.Engines {
		if e.Command != spec.Builtin {
			return []string{"--accept-binaries"}
		}
	}
	return nil
}

// invitation says how workers join. Listening is the embedded server's address, if there is one.
func invitation(c *cli.Context, s workers.Settings, listening string, needs []string) string {
	words := append([]string{"arbiter", "worker", "--join", cmp.Or(listening, "URL")}, needs...)
	line := "Workers join with: " + strings.Join(words, " ")
	if !c.IsSet("token-file") && os.Getenv(proc.TokenVariable) == "" {
		line += fmt.Sprintf("\nThey need %s=%s, which is kept in %s for resuming.", proc.TokenVariable, s.Token, tokenPath(c))
	}
	return line
}
