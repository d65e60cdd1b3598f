package results

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"arbiter/internal/base/filelock"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/runs"
)

// grow gives a run here what its copy in the source has played since. Each batch leaves a run that was interrupted,
// as if the games had been played here, and the next import goes on from there. It keeps our names.
func (m *merger) grow(run Run, k kin) error {
	l := &Ledger{store: m.store, Run: Run{ID: k.shorter.id}}
	defer l.Release()
	err := m.store.write(func(*sql.Tx) error { return l.acquire() }) // so that a rename or a claim sees it
	if errors.Is(err, filelock.ErrHeld) {
		return m.inPlay(run, l.Run.ID)
	}
	if err != nil {
		return err
	}
	k, err = m.kinOf(run)
	if err != nil {
		return err
	}
	if k.shorter == nil || k.shorter.id != l.Run.ID { // it has been played since we looked
		return m.inPlay(run, l.Run.ID)
	}
	ours, err := m.store.byID(l.Run.ID)
	if err != nil {
		return err
	}
	if len(k.all) > 1 || ours.Key != run.Key {
		if err := m.giveIDs(run, ours.Key, k); err != nil {
			return err
		}
	}
	added, err := m.addGames(run, ours)
	if err != nil {
		return err
	}
	m.place(run, *k.shorter, k)
	m.Runs = append(m.Runs, MergedRun{Name: ours.Name, From: run.ID, To: ours.ID, Games: added, Grew: true})
	return m.store.catchUp(ours.ID)
}

func (m *merger) addGames(run, ours Run) (added int, err error) {
	move := rowMove{from: run.ID, to: ours.ID}
	bracket, err := json.Marshal(run.Bracket)
	if err != nil {
		return 0, err
	}
	err = m.store.write(func(tx *sql.Tx) error {
		if err := followSetAside(tx, move); err != nil {
			return err
		}
		if err := saveFormerNames(tx, withNamesOf(ours, run)); err != nil {
			return err
		}
		if runs.IsForeign(run.Test) {
			if err := setJSON(tx, ours.ID, "sprt", run.Test); err != nil {
				return err
			}
		}
		if err := execAll(tx, []string{`DELETE FROM snapshots WHERE run = ?`}, ours.ID); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE runs SET status = ?, note = '', planned = ?, bracket = ?, config = ? WHERE id = ?`,
			Interrupted, run.Planned, string(bracket), grownConfig(ours, run), ours.ID)
		return errors.Join(err, dropRatings(tx, ours.ID))
	})
	if err != nil {
		return 0, err
	}
	err = m.copyGames(move, gameTables(), absentRow, func(tx *sql.Tx, games int) error {
		added += games
		_, err := tx.Exec(`UPDATE runs SET games = games + ? WHERE id = ?`, games, ours.ID)
		return err
	})
	if err != nil {
		return 0, err
	}
	return added, m.store.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE runs SET status = ?, note = ?, replayed = max(replayed, ?) WHERE id = ?`,
			run.Status, run.Note, run.Replayed, ours.ID)
		return err
	})
}

// grownConfig is theirs, whose caps may have been raised, unless its paths are those of another place.
func grownConfig(ours, theirs Run) string {
	if theirs.Config == "" || theirs.Folder != ours.Folder || len(theirs.Engines) != len(ours.Engines) {
		return ours.Config
	}
	names := map[string]string{}
	for player, e := range theirs.Engines {
		names[e.Name] = ours.Engines[player].Name
	}
	return config.Renamed(theirs.Config, ours.Name, names)
}

// absentRow is SQL for a row that our run lacks. A number can have the evidence of several attempts.
func absentRow(table string) string {
	same := `ours.run = ?2 AND ours.number = theirs.number`
	if table == "faults" {
		same += ` AND ours.voided = theirs.voided AND (NOT ours.voided OR ours.detail = theirs.detail)`
	}
	return `NOT EXISTS (SELECT 1 FROM main.` + table + ` ours WHERE ` + same + `)`
}

// withNamesOf adds to a run's former names those of its copy, whose games and configs may have them.
func withNamesOf(ours, theirs Run) *Run {
	ours.FormerNames = identity.OtherNames(ours.Name, ours.FormerNames, theirs.FormerNames)
	if ours.Key == theirs.Key {
		ours.FormerNames = identity.OtherNames(ours.Name, ours.FormerNames, []string{theirs.Name})
	}
	ours.Engines = slices.Clone(ours.Engines)
	for player, other := range theirs.Engines[:min(len(theirs.Engines), len(ours.Engines))] {
		e := &ours.Engines[player]
		e.FormerNames = identity.OtherNames(e.Name, e.FormerNames, other.FormerNames, []string{other.Name})
	}
	return &ours
}

// followSetAside sets aside what the source has. That includes all that we have, so its rows replace ours.
func followSetAside(tx *sql.Tx, move rowMove) error {
	const gone = `SELECT b.number FROM other.set_aside_games a
		CROSS JOIN main.outcomes b ON b.run = ?2 AND ` + sameGame + ` AND a.worker IS b.worker
		WHERE a.run = ?1 AND NOT EXISTS (SELECT 1 FROM main.set_aside_games b WHERE b.run = ?2 AND ` + sameGame + `)`
	statements := []string{
		`UPDATE main.runs SET games = games - (SELECT count(DISTINCT number) FROM (` + gone + `)) WHERE id = ?2`,
	}
	for _, table := range slices.Backward(gameTables()) { // the outcomes say which, so they go last
		statements = append(statements, `DELETE FROM main.`+table+` WHERE run = ?2 AND number IN (`+gone+`)`)
	}
	if err := execAll(tx, statements, move.from, move.to); err != nil {
		return err
	}
	for _, table := range append(setAsideTables(), "suspensions") {
		if _, err := tx.Exec(`DELETE FROM main.`+table+` WHERE run = ?`, move.to); err != nil {
			return err
		}
		if err := move.copy(tx, table, "TRUE"); err != nil {
			return err
		}
	}
	return nil
}
