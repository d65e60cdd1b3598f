package results

import (
	"database/sql"
	"fmt"
	"slices"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// The same PGN may have been imported in both databases, as runs with different keys. Such a run of the source loses,
// in our copy of it, the games that an import of its text would leave out.

// thinImports returns the runs that are left to merge. It comes before any is stored, so that the source's own runs
// are not held against each other.
func (m *merger) thinImports(all []Run) (left []Run, err error) {
	var ours duplicates
	defer ours.close()
	if slices.ContainsFunc(all, func(run Run) bool { return run.Format == spec.Import }) {
		if err := ours.prepare(m.store); err != nil {
			return nil, err
		}
	}
	for _, run := range all {
		known, err := m.knownGames(&ours, run)
		switch {
		case err != nil:
			return nil, err
		case len(known) == 0:
		case len(known) == run.Games:
			m.Known++
			continue
		default:
			m.Warnings = append(m.Warnings, fmt.Sprintf("left out %s of %s of %s, which the database already had",
				text.Count(len(known), "game"), title(run), text.Clean(m.path)))
			if run, err = m.source.dropGames(run, known); err != nil {
				return nil, err
			}
		}
		left = append(left, run)
	}
	return left, nil
}

// knownGames lists the numbers of those of an imported run that we have in other runs.
func (m *merger) knownGames(ours *duplicates, run Run) (numbers []int, err error) {
	if run.Format != spec.Import {
		return nil, nil
	}
	if k, err := m.kinOf(run); err != nil || k.same != nil {
		return nil, err
	}
	var keyer pgnimport.Keyer
	var keys []pgnimport.Key
	var unidentified []int
	err = m.source.walkDetails(&run).each(func(g *storedGame, record *game.Record) error {
		if id, hasOrigin := game.ParseID(g.Origin); hasOrigin {
			if known, err := ours.hasID(id); known || err != nil {
				numbers = append(numbers, g.Number)
				return err
			}
		}
		if key, ok := keyer.StoredKey(record); ok {
			keys = append(keys, key)
			unidentified = append(unidentified, g.Number)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	known, err := ours.known.Match(keys, 0)
	for i := range known {
		if known[i] {
			numbers = append(numbers, unidentified[i])
		}
	}
	return numbers, err
}

// dropGames takes games out of an imported run of a private copy, where nobody waits for a long transaction.
func (s *Store) dropGames(run Run, numbers []int) (Run, error) {
	err := s.write(func(tx *sql.Tx) error {
		for _, number := range numbers {
			statements := []string{
				`DELETE FROM outcomes WHERE run = ? AND number = ?`,
				`DELETE FROM game_texts WHERE run = ? AND number = ?`,
			}
			if err := execAll(tx, statements, run.ID, number); err != nil {
				return err
			}
		}
		if err := partHalfPairs(tx, run.ID); err != nil {
			return err
		}
		return execAll(tx, []string{
			`UPDATE runs SET games = (SELECT count(*) FROM outcomes WHERE run = ?1) WHERE id = ?1`,
			`DELETE FROM snapshots WHERE run = ?`,
			`DELETE FROM ratings WHERE run = ?`,
			`DELETE FROM imported WHERE run = ?`, // the next import marks the games that are left
		}, run.ID)
	})
	if err != nil {
		return run, err
	}
	if err := s.catchUp(run.ID); err != nil {
		return run, err
	}
	return s.byID(run.ID)
}

// partHalfPairs makes each game that has lost its partner an unpaired one.
func partHalfPairs(tx *sql.Tx, run int64) error {
	const halves = outcomesQuery + ` WHERE run = ?1
		AND pair IN (SELECT pair FROM outcomes WHERE run = ?1 GROUP BY pair HAVING count(*) = 1)`
	var scanner outcomeScanner
	var summer summer
	return eachRow(tx, func(rows *sql.Rows) error {
		o := scanner.scan(rows).Outcome
		o.Pair = 0
		_, err := tx.Exec(`UPDATE outcomes SET pair = NULL, checksum = ? WHERE run = ? AND number = ?`,
			summer.ofOutcome(&o), run, o.Number)
		return err
	}, halves, run)
}
