package main

import (
	"slices"

	"arbiter/internal/base/files"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
)

func addPGNFiles(paths []string, pool *tally.Pool, label func(runs.Engine) string) error {
	player := func(name string) int { return pool.Player(label(runs.Engine{Name: name})) }
	for i, path := range paths {
		if slices.ContainsFunc(paths[:i], func(earlier string) bool { return files.Same(earlier, path) }) {
			warn(path + " is named twice and counted once")
			continue
		}
		skipped, err := pgnimport.Outcomes(path, player, pool.Add)
		pool.EndSource()
		if err != nil {
			return err
		}
		if warning := skipped.Warning(path); warning != "" {
			warn(warning)
		}
	}
	return nil
}
