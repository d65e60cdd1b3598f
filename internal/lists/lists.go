// Package lists makes a rating list: it picks the games, decides which names are one player, and has them rated.
package lists

import (
	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

// Request is a list to make. The zero List with a few flags is one too.
type Request struct {
	spec.List
	// Merges rate a name, or NAME@BUILD, as another. They come before the aliases, and do not chain.
	Merges map[string]string
	// Opponents keeps each player's results against each other, which takes room for every pairing.
	Opponents bool
	Warn      func(string)
}

// NeedsStore tells whether the list has stored runs.
func (r *Request) NeedsStore() bool { return r.AllRuns || len(r.Runs) > 0 }

// Rate makes the list. The store may be nil where it is not needed.
func Rate(store *results.Store, request *Request) (*standings.List, error) {
	pool := tally.NewPool()
	if request.Opponents {
		tally.KeepOpponents(pool)
	}
	chosen, err := chooseRuns(store, request)
	if err != nil {
		return nil, err
	}
	names := newNaming(request, chosen, pool)
	for _, run := range chosen {
		var labels []string
		for _, engine := range run.Engines {
			labels = append(labels, names.label(engine))
		}
		if err := store.AddToPool(pool, run, labels); err != nil {
			return nil, err
		}
	}
	known, err := storedGames(store, request, chosen)
	if err != nil {
		return nil, err
	}
	if err := addPGNFiles(request, pool, names, known); err != nil {
		return nil, err
	}
	if err := names.check(); err != nil {
		return nil, err
	}
	renames := len(request.Aliases)+len(request.Merges) > 0 // without, such games were warned of as they were read
	if games := tally.SelfGames(pool); games > 0 && renames {
		request.Warn("left out " + text.Count(games, "game") + " between names that are rated as one player")
	}
	anchors, err := names.anchors()
	if err != nil {
		return nil, err
	}
	list, err := tally.Rate(pool, anchors, request.WhiteAdvantage, request.MinGames)
	if err != nil {
		return nil, err
	}
	list.Name = request.Name
	if list.Games == 0 && list.ExcludedGames > 0 {
		return nil, fail.At(request.Exclude[0].Origin, "this leaves none of %s to rate; exclude fewer engines",
			text.Count(list.ExcludedGames, "game"))
	}
	if len(list.Ratings) == 0 && len(list.Unlisted) > 0 {
		request.Warn("no engine has the " + text.Count(request.MinGames, "game") + " that min_games asks for")
	}
	if rows := list.Ratings; len(rows) == 2 && pool.Player(rows[0].Engine) > pool.Player(rows[1].Engine) {
		standings.SetSecond(list, rows[0].Engine) // as in the standings of their match
	}
	return list, nil
}
