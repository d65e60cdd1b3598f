package results

import (
	"database/sql"
	"encoding/json"
	"strings"

	"arbiter/internal/rules/game"
)

// Entry is a game ready to be stored.
type Entry struct {
	Record  *game.Record
	Opening Opening
}

// Commit stores games, with the state and the ratings that follow from them, durably and all or nothing.
func (l *Ledger) Commit(entries []Entry, summary *Summary) error {
	if l.store == nil {
		return nil
	}
	return l.store.write(func(tx *sql.Tx) error {
		inserter, err := newInserter(tx, l.Run.ID)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.Record.Fault != nil {
				if err := insertFault(tx, l.Run.ID, entry.Record); err != nil {
					return err
				}
			}
			if entry.Record.Voided {
				continue
			}
			if err := inserter.insert(entry); err != nil {
				return err
			}
		}
		return saveSummary(tx, summary)
	})
}

// inserter adds games to a run. Its statements live as long as their transaction.
type inserter struct {
	run           int64
	outcome, text *sql.Stmt
}

func newInserter(tx *sql.Tx, run int64) (*inserter, error) {
	outcome, err := tx.Prepare(`INSERT INTO outcomes (
			run, number, pair, round, white, black,
			result, termination, offender, digest, plies, book_plies,
			eco, opening, worker, time_factor, variant
		) VALUES (
			?, ?, nullif(?, 0), ?, ?, ?,
			?, ?, ?, ?, ?, ?,
			?, ?, nullif(?, ''), nullif(?, 0), nullif(?, '')
		)`)
	if err != nil {
		return nil, err
	}
	text, err := tx.Prepare(`INSERT INTO game_texts (run, number, start_fen, final_fen, moves, thoughts, nodes, pgn)
		VALUES (?, ?, ?, ?, ?, ?, nullif(?, x''), ?)`)
	if err != nil {
		return nil, err
	}
	return &inserter{run: run, outcome: outcome, text: text}, nil
}

func (in *inserter) insert(entry Entry) error {
	r := entry.Record
	outcome := r.Outcome()
	_, err := in.outcome.Exec(
		in.run, r.Number, r.Pair, r.Round, r.Players[game.White], r.Players[game.Black],
		string(r.Result), string(r.Reason), int(outcome.Offender), int64(outcome.Digest), len(r.Moves), r.BookPlies,
		entry.Opening.Code, entry.Opening.Name, r.Worker, r.TimeFactor, r.Variant)
	if err != nil {
		return err
	}
	stats := game.AppendMoveStats(make([]byte, 0, 10*len(r.Moves)), r.Moves)
	nodes := game.AppendNodes(make([]byte, 0, 4*len(r.Moves)), r.Moves)
	_, err = in.text.Exec(in.run, r.Number, r.StartFEN, r.FinalFEN, joinMoves(r.Moves), stats, nodes, r.PGN)
	return err
}

func joinMoves(moves []game.Move) string {
	var joined strings.Builder
	joined.Grow(6 * len(moves))
	for i := range moves {
		if i > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(moves[i].Text)
	}
	return joined.String()
}

// saveSummary stores the run's state, its snapshot and its ratings.
func saveSummary(tx *sql.Tx, s *Summary) error {
	bracket, err := json.Marshal(s.Bracket)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE runs SET status = ?, note = ?, games = ?, replayed = ?, planned = ?, bracket = ?
		WHERE id = ?`, s.Status, s.Note, s.Games, s.Replayed, s.Planned, string(bracket), s.ID)
	if err != nil {
		return err
	}
	if s.Lagging {
		return dropRatings(tx, s.ID)
	}
	if err := saveSnapshot(tx, s); err != nil {
		return err
	}
	for i := range s.Standings {
		row := &s.Standings[i]
		_, err := tx.Exec(`INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, nullif(?, 0))`,
			s.ID, row.Engine, nullable(row.Elo), nullable(row.EloError), row.Group)
		if err != nil {
			return err
		}
	}
	return nil
}

// dropRatings removes ratings that no longer follow from the run's games, so that none is taken for current.
// An old snapshot can stay, since it says how many games it covers.
func dropRatings(tx *sql.Tx, run int64) error {
	_, err := tx.Exec(`DELETE FROM ratings WHERE run = ?`, run)
	return err
}

func nullable(f Figure) sql.NullFloat64 {
	return sql.NullFloat64{Float64: float64(f), Valid: f.Exists()}
}
