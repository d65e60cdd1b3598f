package results

import (
	"bufio"
	"encoding/json"
	"io"
	"math"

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
		return s.exportText(out, run, func(g *exportedGame) string { return g.record.PGN })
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
		g.fillNodes()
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
	return s.walkDetails(&run).each(func(g *storedGame, record *game.Record) error {
		return visit(newExportedGame(&run, record, g.details.moves))
	})
}
