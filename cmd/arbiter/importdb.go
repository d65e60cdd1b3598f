package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/environment"
	"arbiter/results"
)

// namesDatabase goes by the files' content. It must be asked before any store is open.
func namesDatabase(paths []string) bool { return slices.ContainsFunc(paths, dbfiles.IsSQLite) }

// importDatabases takes the files in turn, each whole or not at all.
func importDatabases(c *cli.Context, paths []string) error {
	if err := checkDatabaseImport(c, paths); err != nil {
		return err
	}
	store, err := waitAloud().Open(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	for i, path := range paths {
		name := text.Clean(c.Args().Get(i))
		merged, err := store.ImportDatabase(path)
		if err != nil {
			return fmt.Errorf("%w\nNo run of %s was added", err, name)
		}
		if err := carryVariables(store, path, dbPath(c), merged); err != nil {
			warn("the values of engines' variables were not brought along: " + err.Error())
		}
		for _, warning := range merged.Warnings {
			warn(warning)
		}
		if err := printSentences(mergeText(name, merged)); err != nil {
			return err
		}
	}
	return nil
}

// carryVariables lets the runs resume whose engines have variables, since the values lie beside the database.
func carryVariables(store *results.Store, from, to string, merged results.Merged) error {
	for _, brought := range merged.Runs {
		run, err := store.Find(strconv.FormatInt(brought.To, 10))
		if err != nil {
			return err
		}
		if err := environment.Carry(from, to, run.Config); err != nil {
			return err
		}
	}
	return nil
}

func checkDatabaseImport(c *cli.Context, paths []string) error {
	for _, flag := range c.Command.Flags {
		if name := flag.Names()[0]; name != "db" && c.IsSet(name) {
			return fail.Inputf("--%s is for PGN, and a database is imported as it is; leave the flag out", name)
		}
	}
	for i, path := range paths {
		if !dbfiles.IsSQLite(path) {
			return fail.Inputf("%s is not a database; import databases and PGN in separate commands", c.Args().Get(i))
		}
	}
	for _, path := range paths {
		source, err := waitAloud().OpenExisting(path)
		if fail.IsInput(err) {
			problem := err.Error()
			if remedy := strings.LastIndex(problem, "; "); remedy > 0 { // which is for a wrong --db
				problem = problem[:remedy]
			}
			return fail.Inputf("%s\nNothing was imported", problem)
		}
		if err != nil {
			return fmt.Errorf("%w\nNothing was imported", err)
		}
		_ = source.Close() // it only read
	}
	return nil
}

func mergeText(source string, merged results.Merged) string {
	var out strings.Builder
	games := 0
	for _, run := range merged.Runs {
		games += run.Games
		count := text.Count(run.Games, "game")
		line := fmt.Sprintf("Run %d of %s is run %d (%s) here", run.From, source, run.To, text.Clean(run.Name))
		switch {
		case run.Grew:
			fmt.Fprintf(&out, "%s, which has gained %s.\n", line, count)
		case run.DivergedFrom != 0:
			fmt.Fprintf(&out, "%s, with %s. It has diverged from run %d, since both were played on. "+
				"Both are kept, and a rating list counts their common games once.\n", line, count, run.DivergedFrom)
		default:
			fmt.Fprintf(&out, "%s, with %s.\n", line, count)
		}
	}
	brought := "nothing"
	if len(merged.Runs)+merged.Jobs > 0 {
		brought = text.Count(games, "game") + " in " + text.Count(len(merged.Runs), "run")
	}
	if merged.Jobs > 0 {
		brought += " and " + text.Count(merged.Jobs, "finished job")
	}
	fmt.Fprintf(&out, "Imported %s from %s", brought, source)
	if merged.Known > 0 {
		fmt.Fprintf(&out, "; the database already had %s", text.Count(merged.Known, "run"))
	}
	return out.String() + ".\n"
}
