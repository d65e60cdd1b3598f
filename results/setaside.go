package results

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// SetAside takes all the games of some workers out of the run, durably and all or nothing, and keeps them apart.
// So it does with the uncommitted games, which must be those workers'. In a Swiss or a knockout, all stages after
// the first that loses a game go too. The numbers are then free to be played again, the run's state and figures
// follow from the games that are left, and l.Run says so. No Commit may be under way.
func (l *Ledger) SetAside(workers []Suspension, uncommitted []Entry) error {
	if l.store == nil || len(workers)+len(uncommitted) == 0 {
		return nil
	}
	// The games are read before the transaction, which must be short. Only this ledger can change them.
	sifted, err := l.sift(workers, uncommitted)
	if err != nil {
		return err
	}
	err = l.store.write(func(tx *sql.Tx) error {
		if err := removeSifted(tx, sifted); err != nil {
			return err
		}
		for _, entry := range uncommitted {
			if err := insertSetAside(tx, l.Run.ID, entry); err != nil {
				return err
			}
		}
		for _, w := range sifted.suspects {
			if err := saveSuspension(tx, l.Run.ID, w); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.store.refresh(&l.Run)
}

func (l *Ledger) sift(workers []Suspension, uncommitted []Entry) (*sifting, error) {
	if slices.ContainsFunc(workers, func(w Suspension) bool { return w.Worker == "" }) {
		return nil, errors.New("the games of a worker without a name cannot be set aside")
	}
	stored, err := l.store.Find(strconv.FormatInt(l.Run.ID, 10))
	if err != nil {
		return nil, err
	}
	sifted := newSifting(stored, workers)
	for _, entry := range uncommitted {
		r := entry.Record
		w := sifted.suspect(r.Worker)
		if w == nil {
			return nil, fmt.Errorf("game %d cannot be set aside, since its worker %q is not named", r.Number, r.Worker)
		}
		if !r.Voided {
			w.count(r.Outcome())
		}
	}
	return sifted, l.store.outcomes(&stored, sifted.add)
}

// refresh reads anew what setting games aside can change. It writes no other field, since others may be reading them.
func (s *Store) refresh(run *Run) error {
	stored, err := s.Find(strconv.FormatInt(run.ID, 10))
	if err != nil {
		return err
	}
	run.Status = stored.Status
	run.Note = stored.Note
	run.Games = stored.Games
	run.Replayed = stored.Replayed
	run.Planned = stored.Planned
	run.SetAside = stored.SetAside
	return nil
}

// removeSifted moves the stored games that are to go, and withdraws all that rested on them.
func removeSifted(tx *sql.Tx, sifted *sifting) error {
	run := sifted.run
	var games int
	if err := tx.QueryRow(`SELECT games FROM runs WHERE id = ?`, run.ID).Scan(&games); err != nil {
		return err
	}
	if games != sifted.games {
		return fmt.Errorf("games were added to run %d while others were being set aside", run.ID)
	}
	if sifted.removed == 0 {
		return nil
	}
	for _, w := range sifted.suspects {
		if err := moveGames(tx, &run, w.Worker, `worker = ?2`, w.Worker); err != nil {
			return err
		}
	}
	if sifted.earliest != nil {
		if err := moveGames(tx, &run, sifted.earliest.Worker, `number > ?2`, sifted.lastIndependent); err != nil {
			return err
		}
	}
	if run.Status == Finished {
		run.Status = Interrupted
		run.Note = ""
	}
	// A large field may get no new snapshot, and the old one would pass for current, since it covers more games.
	if _, err := tx.Exec(`DELETE FROM snapshots WHERE run = ?`, run.ID); err != nil {
		return err
	}
	if err := saveSummary(tx, sifted.kept.Summary(run)); err != nil {
		return err
	}
	return withdrawJobVerdict(tx, run.ID)
}

// moveGames sets aside, on a worker's account, the games that meet a condition with the parameter ?2.
// Their voided attempts go with them, and out of the run's count.
func moveGames(tx *sql.Tx, run *Run, suspended, condition string, value any) error {
	chosen := ` WHERE run = ?1 AND ` + condition
	ofChosen := ` WHERE run = ?1 AND number IN (SELECT number FROM outcomes` + chosen + `)`
	var voided int
	err := tx.QueryRow(`SELECT count(*) FROM faults`+ofChosen+` AND voided`, run.ID, value).Scan(&voided)
	if err != nil {
		return err
	}
	run.Replayed = max(0, run.Replayed-voided)
	const gameFields = outcomeFields + `, ` + textFields
	_, err = tx.Exec(`INSERT INTO set_aside_games (suspended, `+gameFields+`)
		SELECT ?3, `+gameFields+` FROM outcomes CROSS JOIN game_texts USING (run, number)`+chosen,
		run.ID, value, suspended)
	if err != nil {
		return err
	}
	for _, statement := range []string{
		`INSERT INTO set_aside_faults (` + faultFields + `, worker)
			SELECT ` + faultFields + `, coalesce(worker, '') FROM faults CROSS JOIN outcomes USING (run, number)` +
			chosen + ` ORDER BY faults.rowid`,
		`DELETE FROM faults` + ofChosen,
		`DELETE FROM game_texts` + ofChosen,
		`DELETE FROM outcomes` + chosen,
	} {
		if _, err := tx.Exec(statement, run.ID, value); err != nil {
			return err
		}
	}
	return nil
}

// insertSetAside stores a game, or a voided attempt, that was never one of the run's.
func insertSetAside(tx *sql.Tx, run int64, entry Entry) error {
	const (
		insertEvidence = `INSERT INTO set_aside_faults (` + faultFields + `, worker) VALUES (` + faultParameters + `, ?)`
		insertGame     = `INSERT INTO set_aside_games (suspended, ` + outcomeFields + `, ` + textFields + `)
			VALUES (?, ` + outcomeParameters + `, ` + textParameters + `)`
	)
	r := entry.Record
	if r.Fault != nil {
		if _, err := tx.Exec(insertEvidence, append(faultValues(run, r), r.Worker)...); err != nil {
			return err
		}
	}
	if r.Voided {
		return nil
	}
	in := inserter{run: run}
	d := detailsOf(entry)
	values := slices.Concat([]any{r.Worker}, in.outcomeValues(r.Outcome(), d), in.textValues(r.Number, d))
	_, err := tx.Exec(insertGame, values...)
	return err
}

// withdrawJobVerdict keeps the queue from showing the verdict of a run that has lost games.
func withdrawJobVerdict(tx *sql.Tx, run int64) error {
	note := fmt.Sprintf("Games were set aside; arbiter resume %d plays them again.", run)
	_, err := tx.Exec(`UPDATE jobs SET verdict = NULL, result = 'null', note = ?
		WHERE run = ? AND status = 'finished'`, note, run)
	return err
}
