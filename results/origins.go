package results

import (
	"bufio"
	"database/sql"
	"strings"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// Imports in formats 1 to 3 kept the id of a game that Arbiter had played only in its text. Another database may bring
// the run that played it, and a list needs the origin to count the game once.

// originOf is the id that an imported game has from the run that played it, if Arbiter did.
func originOf(g *storedGame) (id game.ID, isOurs bool) {
	if g.Origin != "" || !strings.Contains(g.details.pgn, pgn.IDTag) {
		return game.ParseID(g.Origin)
	}
	parsed, err := pgn.NewReader(bufio.NewReader(strings.NewReader(g.details.pgn)), "PGN").Next()
	if err != nil {
		return id, false
	}
	return pgnimport.OwnID(parsed)
}

// giveOrigins stores the origins that an imported run lacks. It passes over games that are damaged.
func (s *Store) giveOrigins(run *Run) error {
	if run.Format != spec.Import {
		return nil
	}
	var batch []Outcome
	w := s.walkDetails(run)
	w.onDamage = func(int, string) error { return nil }
	err := w.each(func(g *storedGame, _ *game.Record) error {
		if id, isOurs := originOf(g); isOurs && g.Origin == "" {
			g.Origin = id.String()
			batch = append(batch, g.Outcome)
		}
		if len(batch) < importBatchGames {
			return nil
		}
		err := s.saveOrigins(run.ID, batch)
		batch = batch[:0]
		return err
	})
	if err != nil || len(batch) == 0 {
		return err
	}
	return s.saveOrigins(run.ID, batch)
}

func (s *Store) saveOrigins(run int64, outcomes []Outcome) error {
	return s.writeAndYield(func(tx *sql.Tx) error {
		update, err := tx.Prepare(`UPDATE outcomes SET origin = ?, checksum = ? WHERE run = ? AND number = ?`)
		if err != nil {
			return err
		}
		var summer summer
		for i := range outcomes {
			o := &outcomes[i]
			if _, err := update.Exec(o.Origin, summer.ofOutcome(o), run, o.Number); err != nil {
				return err
			}
		}
		return nil
	})
}
