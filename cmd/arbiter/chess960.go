package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/chess960"
)

func chess960Command() *cli.Command {
	return &cli.Command{
		Name:      "chess960",
		Usage:     "look up, draw and filter the Chess960 start positions",
		ArgsUsage: "[NUMBER|RANGE|PIECES]...",
		Flags: []cli.Flag{
			listFlag("castles", "keep those where `O-O`, O-O-O, any or none is legal as the first move"),
			listFlag("piece", "keep those with a piece on a file, as in `Ke`"),
			switchFlag("table", "count the pieces by file"),
			jsonFlag(),
		},
		Action: showChess960,
	}
}

func filterOf(c *cli.Context) (*chess960.Filter, error) {
	filter := &chess960.Filter{}
	for _, positions := range c.Args().Slice() {
		if err := filter.AddPositions(positions); err != nil {
			return nil, fail.Input(err)
		}
	}
	for _, castling := range c.StringSlice("castles") {
		if err := filter.RequireCastling(castling); err != nil {
			return nil, fail.At("--castles", "%w", err)
		}
	}
	for _, piece := range c.StringSlice("piece") {
		if err := filter.RequirePiece(piece); err != nil {
			return nil, fail.At("--piece", "%w", err)
		}
	}
	return filter, nil
}

func showChess960(c *cli.Context) error {
	filter, err := filterOf(c)
	if err != nil {
		return err
	}
	positions := filter.Positions()
	switch {
	case c.Bool("table") && c.Bool("json"):
		return printJSON(piecesByFile(positions))
	case c.Bool("table"):
		return printText(fileTable(positions))
	case c.Bool("json"):
		return printJSON(positions)
	}
	t := table.New("Number", "<Pieces", "<Castles at once", "<FEN")
	for _, p := range positions {
		castles := "-"
		if p.Castles != nil {
			castles = *p.Castles
		}
		t.Add(strconv.Itoa(p.Number), p.Pieces, castles, p.FEN)
	}
	if len(positions) != 1 {
		return printText(t.Text() + "\n" + text.Count(len(positions), "position") + "\n")
	}
	board, err := chess.NewGame(positions[0].FEN, chess.Chess960)
	if err != nil {
		return err
	}
	return printText(t.Text() + "\n" + board.Diagram())
}

func piecesByFile(positions []chess960.Position) map[string]*[8]int {
	counts := map[string]*[8]int{"K": {}, "Q": {}, "R": {}, "B": {}, "N": {}}
	for _, p := range positions {
		for file, piece := range p.Pieces {
			counts[string(piece)][file]++
		}
	}
	return counts
}

func fileTable(positions []chess960.Position) string {
	t := table.New("<Piece", "a", "b", "c", "d", "e", "f", "g", "h")
	counts := piecesByFile(positions)
	addRow := func(name, letter string) {
		row := []string{name}
		for _, count := range counts[letter] {
			row = append(row, strconv.Itoa(count))
		}
		t.Add(row...)
	}
	addRow("King", "K")
	addRow("Queen", "Q")
	addRow("Rook", "R")
	addRow("Bishop", "B")
	addRow("Knight", "N")
	return t.Text() + "\n" + castlingSummary(positions)
}

func castlingSummary(positions []chess960.Position) string {
	onlyKingAndRooks := strings.NewReplacer("Q", ".", "B", ".", "N", ".")
	placements := map[string]bool{}
	castling := map[string]int{}
	for _, p := range positions {
		placements[onlyKingAndRooks.Replace(p.Pieces)] = true
		if p.Castles != nil {
			castling[*p.Castles]++
		}
	}
	return fmt.Sprintf("%s; %s of king and rooks; %d allow O-O and %d allow O-O-O on the first move\n",
		text.Count(len(positions), "position"), text.Count(len(placements), "placement"),
		castling["O-O"], castling["O-O-O"])
}
