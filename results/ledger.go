package results

import (
	"database/sql"
	"encoding/json"
	"strings"

	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

// Entry is a game ready to be stored.
type Entry struct {
	Record  *game.Record
	Opening eco.Opening
}

// Commit stores games, with the state and the ratings that follow from them, durably and all or nothing.
func (l *Ledger) Commit(entries []Entry, summary *standings.Summary) error {
	if l.store == nil {
		return nil
	}
	return l.store.write(func(tx *sql.Tx) error {
		inserter, err := newInserter(tx, l.Run.ID)
		for i := 0; err == nil && i < len(entries); i++ {
			if record := entries[i].Record; record.Fault != nil {
				err = insertFault(tx, l.Run.ID, record)
			}
			if err == nil && !entries[i].Record.Voided {
				err = inserter.insert(entries[i])
			}
		}
		if err != nil {
			return err
		}
		return saveSummary(tx, summary)
	})
}

// inserter holds statements that live as long as their transaction.
type inserter struct {
	run           int64
	outcome, text *sql.Stmt
}

func newInserter(tx *sql.Tx, run int64) (in inserter, err error) {
	in.run = run
	in.outcome, err = tx.Prepare(`INSERT INTO outcomes
		(run, number, pair, round, white, black, result, termination, offender, digest, plies, book_plies, eco, opening, worker, time_factor)
		VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, 0))`)
	if err == nil {
		in.text, err = tx.Prepare(`INSERT INTO game_texts (run, number, start_fen, final_fen, moves, thoughts, pgn) VALUES (?, ?, ?, ?, ?, ?, ?)`)
	}
	return in, err
}

func (in inserter) insert(e Entry) error {
	r, o := e.Record, e.Record.Outcome()
	_, err := in.outcome.Exec(in.run, r.Number, r.Pair, r.Round, r.Players[0], r.Players[1], string(r.Result), string(r.Reason),
		int(o.Offender), int64(o.Digest), len(r.Moves), r.BookPlies, e.Opening.Code, e.Opening.Name, r.Worker, r.TimeFactor)
	if err != nil {
		return err
	}
	var moves strings.Builder
	moves.Grow(6 * len(r.Moves))
	for i := range r.Moves {
		if i > 0 {
			moves.WriteByte(' ')
		}
		moves.WriteString(r.Moves[i].Text)
	}
	_, err = in.text.Exec(in.run, r.Number, r.StartFEN, r.FinalFEN, moves.String(), game.AppendMoveStats(make([]byte, 0, 1+10*len(r.Moves)), r.Moves), r.PGN)
	return err
}

func saveSummary(tx *sql.Tx, s *standings.Summary) error {
	rules, err := json.Marshal(s.Bracket)
	if err == nil {
		_, err = tx.Exec(`UPDATE runs SET status = ?, note = ?, games = ?, replayed = ?, planned = ?, bracket = ? WHERE id = ?`,
			s.Status, s.Note, s.Games, s.Replayed, s.Planned, string(rules), s.ID)
	}
	if err == nil {
		err = saveSnapshot(tx, s)
	}
	for i := 0; err == nil && i < len(s.Standings); i++ {
		row := &s.Standings[i]
		_, err = tx.Exec(`INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, nullif(?, 0))`,
			s.ID, row.Engine, nullable(row.Elo), nullable(row.EloError), row.Group)
	}
	return err
}

func nullable(f standings.Figure) sql.NullFloat64 {
	return sql.NullFloat64{Float64: float64(f), Valid: f.Exists()}
}
