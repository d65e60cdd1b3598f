package results

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/identity"
)

// Rename gives a run another name. It still resumes under those that it had. A run in play is refused.
func (s *Store) Rename(run Run, name string) error {
	if err := config.CheckName(name); err != nil {
		return err
	}
	if other, err := s.Find(name); err == nil && strconv.FormatInt(other.ID, 10) == name && other.ID != run.ID {
		return fail.Inputf("%s is the id of %s, and would always stand for that; give another name", name, title(other))
	}
	return s.changeNames([]int64{run.ID}, func(run Run) (Run, error) { return identity.Renamed(run, name, nil), nil })
}

// RenameEngine changes an engine's name in all runs, or in none, and returns their ids. They still resume under the
// old name too. It refuses if one of them is in play, or has an engine of the new name.
func (s *Store) RenameEngine(old, name string) ([]int64, error) {
	if err := config.CheckName(name); err != nil {
		return nil, err
	}
	const query = `SELECT id FROM runs CROSS JOIN engines e ON e.run = id WHERE e.name = ? ORDER BY id`
	ids, err := collect(s, scanValue[int64], query, old)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, s.noSuchEngine(old)
	}
	s, err = s.writable()
	if err != nil {
		return nil, err
	}
	unlock, err := s.lockImports()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := s.markUnmarkedRuns(); err != nil { // so that files with the old name are still recognised
		return nil, err
	}
	err = s.changeNames(ids, func(run Run) (Run, error) {
		if name != old && slices.ContainsFunc(run.Engines, func(e Engine) bool { return e.Name == name }) {
			return run, fail.Inputf("%s has both %q and %q; choose another name, or delete that run",
				title(run), old, name)
		}
		return identity.Renamed(run, run.Name, map[string]string{old: name}), nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w\nNothing was renamed", err)
	}
	for _, id := range ids {
		err = errors.Join(err, s.catchUp(id))
	}
	if err != nil {
		return ids, fmt.Errorf("%w\nThe engine is renamed all the same", err)
	}
	return ids, nil
}

func (s *Store) noSuchEngine(name string) error {
	known, err := collect(s, scanValue[string], `SELECT DISTINCT e.name FROM runs CROSS JOIN engines e ON e.run = id`)
	if err != nil {
		return err
	}
	return fail.Inputf("no run of %s has an engine %q; %s", s.path, name, text.Clean(text.Suggest(name, known)))
}

var errRenamedMeanwhile = errors.New("the run has changed since it was read")

// changeNames stores, in one transaction, what rename makes of some runs. Its error names each that is refused.
func (s *Store) changeNames(ids []int64, rename func(Run) (Run, error)) error {
	s, err := s.writable()
	if err != nil {
		return err
	}
	for {
		var before, after []Run
		var refusals []error
		for _, id := range ids {
			run, err := s.byID(id)
			if err != nil {
				return err
			}
			renamed, err := rename(run)
			refusals = append(refusals, err, s.checkAtRest(run))
			before = append(before, run)
			after = append(after, renamed)
		}
		if err := errors.Join(refusals...); err != nil {
			return err
		}
		err := s.write(func(tx *sql.Tx) error {
			for i := range before {
				if err := s.saveNames(tx, &before[i], &after[i]); err != nil {
					return err
				}
			}
			return nil
		})
		if !errors.Is(err, errRenamedMeanwhile) {
			return err
		}
	}
}

func (s *Store) saveNames(tx *sql.Tx, before, after *Run) error {
	if err := s.checkAtRest(*before); err != nil {
		return err
	}
	var unchanged bool
	err := tx.QueryRow(`SELECT count(*) FROM runs WHERE id = ? AND name = ? AND identity = ? AND config = ?`,
		before.ID, before.Name, before.Identity, before.Config).Scan(&unchanged)
	if err != nil {
		return err
	}
	if !unchanged {
		return errRenamedMeanwhile
	}
	if err := updateSetup(tx, after); err != nil {
		return err
	}
	err = execAll(tx, []string{
		`UPDATE runs SET name = ?2 WHERE id = ?1`,
		`UPDATE snapshots SET summary = json_set(summary, '$.summary.name', ?2) WHERE run = ?1 AND json_valid(summary)`,
	}, after.ID, after.Name)
	if err != nil {
		return err
	}
	for player, e := range before.Engines {
		if err := saveEngineName(tx, after, e.Name, after.Engines[player].Name); err != nil {
			return err
		}
	}
	return saveFormerNames(tx, after)
}

// saveEngineName drops the snapshot, whose sentences name engines too. Readers do without it until it is taken anew.
func saveEngineName(tx *sql.Tx, run *Run, old, name string) error {
	if old == name {
		return nil
	}
	if _, err := tx.Exec(`DELETE FROM snapshots WHERE run = ?`, run.ID); err != nil {
		return err
	}
	// The next import then marks the games as they are exported now.
	if _, err := tx.Exec(`DELETE FROM imported WHERE fingerprint = ?`, runMark(run.Key, run.Games)); err != nil {
		return err
	}
	return execAll(tx, []string{
		`UPDATE engines SET name = ?3 WHERE run = ?1 AND name = ?2`,
		`UPDATE ratings SET engine = ?3 WHERE run = ?1 AND engine = ?2`,
	}, run.ID, old, name)
}

func saveFormerNames(tx *sql.Tx, run *Run) error {
	const statement = `UPDATE engines SET former_names = ? WHERE run = ? AND player = ?`
	for player, e := range run.Engines {
		if e.FormerNames == nil {
			continue
		}
		if _, err := tx.Exec(statement, nameList(e.FormerNames), run.ID, player); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`UPDATE runs SET former_names = ? WHERE id = ?`, nameList(run.FormerNames), run.ID)
	return err
}

// catchUp brings a run's figures and stored texts into line with its names and games. No reader depends on it.
func (s *Store) catchUp(id int64) error {
	run, err := s.byID(id)
	if err != nil {
		return err
	}
	summary, err := s.Summary(run)
	if err != nil {
		return err
	}
	err = s.write(func(tx *sql.Tx) error {
		// Whoever has played the run meanwhile has left later figures.
		const query = `SELECT count(*) FROM runs WHERE id = ?1 AND games = ?2 AND identity = ?3
			AND NOT EXISTS (SELECT 1 FROM snapshots WHERE run = ?1)`
		var isDue bool
		if err := tx.QueryRow(query, id, summary.Games, run.Identity).Scan(&isDue); err != nil || !isDue {
			return err
		}
		return saveFigures(tx, summary)
	})
	if err != nil {
		return err
	}
	return s.rewriteTexts(run)
}
