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
	if err := ours.prepare(m.store); err != nil {
		return nil, err
	}
	knownByText, err := collect(m.source, scanValue[int64], `SELECT id FROM runs WHERE `+withoutIDs)
	if err != nil {
		return nil, err
	}
	for _, run := range all {
		if !slices.Contains(knownByText, run.ID) {
			left = append(left, run)
			continue
		}
		known, err := m.knownGames(&ours, run)
		switch {
		case err != nil:
			return nil, err
		case len(known) == 0:
		case run.Format != spec.Import: // which must stay whole to resume
			m.Warnings = append(m.Warnings, fmt.Sprintf("the database already had %s of %s of %s. If they came from "+
				"its PGN, a rating list counts them twice; delete that import, and import its files again",
				text.Count(len(known), "game"), title(run), text.Clean(m.path)))
		case len(known) == run.Games:
			m.Known++
			continue
		default:
			m.Warnings = append(m.Warnings, fmt.Sprintf("left out %s of %s of %s, which the database already had",
				text.Count(len(known), "game"), title(run), text.Clean(m.path)))
			if run, err = m.source.dropGames(run, known); err != nil {
				return nil, err
			}
			if run, err = m.apartFromOurs(run); err != nil {
				return nil, err
			}
		}
		left = append(left, run)
	}
	return left, nil
}

// knownGames lists the numbers of those of a run that we have in other runs.
func (m *merger) knownGames(ours *duplicates, run Run) (numbers []int, err error) {
	held, isWhole, err := m.heldGames(run)
	if err != nil || isWhole {
		return nil, err
	}
	var keyer pgnimport.Keyer
	var keys, firstKeys []pgnimport.Key // under the present names, and before any rename
	var unidentified []int
	err = m.source.walkDetails(&run).each(func(g *storedGame, record *game.Record) error {
		if held.Has(g.Number) {
			numbers = append(numbers, g.Number)
			return nil
		}
		if id, hasOrigin := originOf(g); hasOrigin {
			if known, err := ours.hasID(id); known || err != nil {
				numbers = append(numbers, g.Number)
				return err
			}
		}
		key, ok := keyer.StoredKey(record)
		if !ok {
			return nil
		}
		keys = append(keys, key)
		unidentified = append(unidentified, g.Number)
		if hasRenamedEngine(&run) {
			record.PGN = withFirstNames(&run, g.Players, record.PGN)
			key, _ = keyer.StoredKey(record) // only names differ from the text that was just read
			firstKeys = append(firstKeys, key)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	known, err := ours.known.Match(keys, 0)
	if err != nil {
		return nil, err
	}
	knownBefore, err := ours.known.Match(firstKeys, 0)
	for i := range known {
		if known[i] || i < len(knownBefore) && knownBefore[i] {
			numbers = append(numbers, unidentified[i])
		}
	}
	return numbers, err
}

// heldGames lists the games of our copy of a run, unless that needs none from other runs. An import that was thinned
// on its way here does: the run that had the rest may have been deleted since.
func (m *merger) heldGames(run Run) (held GameSet, isWhole bool, err error) {
	held = GameSet{}
	k, err := m.kinOf(run)
	if err != nil || len(k.all) == 0 {
		return held, false, err
	}
	if run.Format != spec.Import {
		return held, true, nil
	}
	numbers, err := collect(m.store, scanValue[int], `SELECT number FROM outcomes WHERE run = ?`, k.all[0].id)
	for _, number := range numbers {
		held.Add(number)
	}
	return held, len(numbers) >= run.Games, err
}

// apartFromOurs gives what is left of an imported run another key, if its other games are here under its own.
func (m *merger) apartFromOurs(run Run) (Run, error) {
	k, err := m.kinOf(run)
	if err != nil || len(k.all) == 0 {
		return run, err
	}
	run.Key = newKey()
	return run, m.source.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE runs SET key = ? WHERE id = ?`, run.Key, run.ID)
		return err
	})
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
