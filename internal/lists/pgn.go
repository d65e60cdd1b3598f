package lists

import (
	"fmt"
	"os"
	"slices"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

// addPGNFiles adds the games of the request's files that the pool does not have from its runs or an earlier file.
func addPGNFiles(request *Request, pool *tally.Pool, names *naming, known pgnimport.Known) error {
	reader := pgnimport.Results{
		Known:   known,
		OneFile: len(request.PGN) == 1,
		IsNew:   func(id game.ID) bool { return tally.IsNew(pool, id) },
		Player:  func(name string) int { return pool.Player(names.label(runs.Engine{Name: name})) },
		Add:     pool.Add,
	}
	seen := fileSet{}
	for _, path := range request.PGN {
		if !seen.add(path) {
			request.Warn(path + " is named twice and counted once")
			continue
		}
		warnings, repeated, err := reader.Read(path)
		pool.EndSource()
		if err != nil {
			return err
		}
		for _, warning := range warnings {
			request.Warn(warning)
		}
		if repeated > 0 {
			request.Warn(fmt.Sprintf("%s: left out %s that the list already has", path, text.Count(repeated, "game")))
		}
	}
	return nil
}

// fileSet holds files by size, so that the thousands that a pattern may match need not all be compared.
type fileSet map[int64][]os.FileInfo

// add tells whether the file is new. One that cannot be found is left for its reader to report.
func (s fileSet) add(path string) (isNew bool) {
	info, err := os.Stat(path)
	if err != nil {
		return true
	}
	if slices.ContainsFunc(s[info.Size()], func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
		return false
	}
	s[info.Size()] = append(s[info.Size()], info)
	return true
}

// storedGames is what the request's files must not count again. It takes the text of games, and so time.
func storedGames(store *results.Store, request *Request, chosen []runs.Run) (known pgnimport.Known, err error) {
	if len(request.PGN) == 0 || len(chosen) == 0 {
		return known, nil
	}
	known.Files, err = store.Recognisers(chosen, func(game, stamp uint64) {
		known.Keys = append(known.Keys, pgnimport.Key{Game: game, Stamp: stamp})
	})
	return known, err
}
