package results

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"io"
	"math"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/training"
	"arbiter/internal/rules/game"
)

// Export writes a run's games in schedule order, as pgn, jsonl, csv or epd, or their positions as training data.
func (s *Store) Export(w io.Writer, run Run, format string) error {
	out := bufio.NewWriterSize(w, 64<<10)
	if err := s.export(out, run, format); err != nil {
		return err
	}
	return out.Flush()
}

func (s *Store) export(out io.Writer, run Run, format string) error {
	switch format {
	case "pgn":
		return s.exportText(out, run, func(g *exportedGame) string { return g.pgn })
	case "jsonl":
		return s.exportJSON(out, run)
	case "csv":
		if _, err := io.WriteString(out, csvHeader); err != nil {
			return err
		}
		return s.exportText(out, run, (*exportedGame).csv)
	case "epd":
		return s.exportText(out, run, (*exportedGame).epd)
	case "training":
		return s.exportTraining(out, run)
	}
	formats := []string{"pgn", "jsonl", "csv", "epd", "training"}
	return fail.Inputf("unknown format %q; %s", format, text.Suggest(format, formats))
}

func (s *Store) exportText(out io.Writer, run Run, format func(*exportedGame) string) error {
	return s.exportedGames(run, func(g *exportedGame) error {
		_, err := io.WriteString(out, format(g))
		return err
	})
}

func (s *Store) exportJSON(out io.Writer, run Run) error {
	encoder := json.NewEncoder(out)
	return s.exportedGames(run, func(g *exportedGame) error {
		if err := g.unpackNodes(); err != nil {
			return s.failure("reading", err)
		}
		return encoder.Encode(g)
	})
}

func (s *Store) exportTraining(out io.Writer, run Run) error {
	if run.Variant.IsInfinite() {
		return fail.Inputf("training data is for chess and Chess960, and run %d is %s", run.ID, run.Variant)
	}
	var lines []byte
	return s.Records(run, 1, math.MaxInt, func(record *game.Record) (err error) {
		lines, err = training.AppendText(lines[:0], record)
		if err != nil {
			return err
		}
		_, err = out.Write(lines)
		return err
	})
}

func (s *Store) exportedGames(run Run, visit func(*exportedGame) error) error {
	const query = `SELECT number, pair, round, white, black, result, termination, plies, book_plies,
			start_fen, final_fen, moves, nodes, pgn, worker, time_factor, coalesce(variant, ?)
		FROM outcomes JOIN game_texts USING (run, number) WHERE run = ? ORDER BY number`
	return s.each(func(rows *sql.Rows) error {
		var g exportedGame
		var white, black int
		var moves string
		err := rows.Scan(&g.Number, &g.Pair, &g.Round, &white, &black, &g.Result, &g.Termination, &g.Plies, &g.BookPlies,
			&g.StartFEN, &g.finalFEN, &moves, &g.packedNodes, &g.pgn, &g.Worker, &g.TimeFactor, &g.Variant)
		if err != nil {
			return s.failure("reading", err)
		}
		g.White = run.Engines[white].Name
		g.Black = run.Engines[black].Name
		g.Moves = strings.Fields(moves)
		return visit(&g)
	}, query, run.Variant, run.ID)
}
