package results

import (
	"database/sql"
	"encoding/json"
	"strings"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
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
			if err := inserter.insert(entry.Record.Outcome(), detailsOf(entry)); err != nil {
				return err
			}
		}
		if len(entries) == 0 && runs.IsForeign(summary.Test) { // it may change at each start
			if err := setJSON(tx, l.Run.ID, "sprt", summary.Test); err != nil {
				return err
			}
		}
		return saveSummary(tx, summary)
	})
}

// inserter adds games to a run. Its statements live as long as their transaction.
type inserter struct {
	run           int64
	imported      bool // so the games' thinking is not known
	outcome, text *sql.Stmt
	summer        summer
}

// The columns that a game is stored in, each list with the parameters that take its values.
const (
	outcomeFields = `run, number, pair, round, white, black,
		result, termination, offender, digest, plies, book_plies,
		eco, opening, worker, time_factor, variant, checksum,
		white_microseconds, white_moves, black_microseconds, black_moves, tuned, origin`
	outcomeParameters = `?, ?, nullif(?, 0), ?, ?, ?,
		?, ?, ?, ?, ?, ?,
		?, ?, nullif(?, ''), nullif(?, 0), nullif(?, ''), ?,
		?, ?, ?, ?, nullif(?, ''), nullif(?, '')`
	textFields     = `start_fen, final_fen, moves, thoughts, nodes, pgn, text_checksum`
	textParameters = `?, ?, ?, ?, nullif(?, x''), ?, ?`
)

func newInserter(tx *sql.Tx, run int64) (*inserter, error) {
	outcome, err := tx.Prepare(`INSERT INTO outcomes (` + outcomeFields + `) VALUES (` + outcomeParameters + `)`)
	if err != nil {
		return nil, err
	}
	text, err := tx.Prepare(`INSERT INTO game_texts (` + textFields + `, run, number)
		VALUES (` + textParameters + `, ?, ?)`)
	if err != nil {
		return nil, err
	}
	return &inserter{run: run, outcome: outcome, text: text}, nil
}

func (in *inserter) insert(o Outcome, d *details) error {
	if _, err := in.outcome.Exec(in.outcomeValues(o, d)...); err != nil {
		return err
	}
	_, err := in.text.Exec(append(in.textValues(o.Number, d), in.run, o.Number)...)
	return err
}

func (in *inserter) outcomeValues(o Outcome, d *details) []any {
	thinking := func(figure int64) sql.NullInt64 { return sql.NullInt64{Int64: figure, Valid: !in.imported} }
	white, black := o.Thinking[game.White], o.Thinking[game.Black]
	return []any{
		in.run, o.Number, o.Pair, o.Round, o.Players[game.White], o.Players[game.Black],
		string(o.Result), string(o.Reason), int(o.Offender), int64(o.Digest), d.plies, d.bookPlies,
		d.opening.Code, d.opening.Name, o.Worker, d.timeFactor, d.variant, in.summer.ofOutcome(&o),
		thinking(white.Time.Microseconds()), thinking(int64(white.Moves)),
		thinking(black.Time.Microseconds()), thinking(int64(black.Moves)), o.Tuned, o.Origin,
	}
}

func (in *inserter) textValues(number int, d *details) []any {
	return []any{d.startFEN, d.finalFEN, d.moves, d.stats, d.nodes, d.pgn, in.summer.ofDetails(number, d)}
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
	return saveFigures(tx, s)
}

func saveFigures(tx *sql.Tx, s *Summary) error {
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
