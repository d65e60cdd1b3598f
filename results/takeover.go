package results

import (
	"database/sql"
	"errors"
	"strings"
	"time"

	"arbiter/internal/rules/game"
)

// StoredStart says how a stored game began.
type StoredStart struct {
	Outcome
	FEN       string
	BookMoves []string
}

// Starts visits how each of a run's games began, in schedule order.
func (s *Store) Starts(run Run, visit func(StoredStart)) error {
	return s.walkDetails(&run).each(func(g *storedGame, _ *game.Record) error {
		d := g.details
		visit(StoredStart{Outcome: g.Outcome, FEN: d.startFEN, BookMoves: strings.Fields(d.moves)[:d.bookPlies]})
		return nil
	})
}

// TakeOver copies games of another run, with their evidence, into the seats that are given for their numbers.
// Each keeps its id and its text. It is durable batch by batch, and l.Run then says how many games the run has.
// The run's figures are left for the next Commit, which must not be under way.
func (l *Ledger) TakeOver(from Run, seats map[int]game.Seat) error {
	const batchGames = 500
	if l.store == nil {
		return errors.New("a run that is not stored cannot take games over")
	}
	var batch []takenGame
	flush := func() error {
		err := l.store.write(func(tx *sql.Tx) error { return insertTaken(tx, from.ID, l.Run.ID, batch) })
		batch = batch[:0]
		return err
	}
	err := l.store.walkDetails(&from).each(func(g *storedGame, _ *game.Record) error {
		seat, isWanted := seats[g.Number]
		if !isWanted {
			return nil
		}
		taken := takenGame{Outcome: g.Outcome, details: g.details, oldNumber: g.Number, oldWhite: g.Players[game.White]}
		taken.Origin = game.IDOf(from.Key, g.Outcome).String()
		taken.Seat = seat
		batch = append(batch, taken)
		if len(batch) < batchGames {
			return nil
		}
		defer time.Sleep(othersTurn)
		return flush()
	})
	if err != nil {
		return err
	}
	if err := flush(); err != nil {
		return err
	}
	return l.store.refresh(&l.Run)
}

// takenGame is a game in its new seat.
type takenGame struct {
	Outcome
	details             *details
	oldNumber, oldWhite int
}

func insertTaken(tx *sql.Tx, from, to int64, games []takenGame) error {
	const copyFaults = `INSERT INTO faults (` + faultFields + `)
		SELECT ?, ?, iif(player = ?, ?, ?), reason, voided, detail, commands, dialogue, stderr, exit
		FROM faults WHERE run = ? AND number = ? AND NOT voided`
	inserter, err := newInserter(tx, to)
	if err != nil {
		return err
	}
	for _, g := range games {
		if err := inserter.insert(g.Outcome, g.details); err != nil {
			return err
		}
		if !g.Reason.IsForfeit() {
			continue
		}
		_, err := tx.Exec(copyFaults,
			to, g.Number, g.oldWhite, g.Players[game.White], g.Players[game.Black], from, g.oldNumber)
		if err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`UPDATE runs SET games = games + ? WHERE id = ?`, len(games), to); err != nil {
		return err
	}
	return dropRatings(tx, to)
}

// takenOver finds the numbers that a run has given to the games of others, by their ids.
func (s *Store) takenOver(run int64) (map[string]int, error) {
	numbers := map[string]int{}
	err := s.read(func() error {
		return eachRow(s.db, func(rows *sql.Rows) error {
			var origin string
			var number int
			err := rows.Scan(&origin, &number)
			numbers[origin] = number
			return err
		}, `SELECT origin, number FROM outcomes WHERE run = ? AND origin IS NOT NULL`, run)
	})
	return numbers, err
}
