package main

import (
	"cmp"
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

func showChess960(c *cli.Context) error {
	var filter chess960.Filter
	for _, part := range []struct {
		flag   string
		values []string
		add    func(string) error
	}{{"", c.Args().Slice(), filter.AddPositions}, {"--castles", c.StringSlice("castles"), filter.RequireCastling}, {"--piece", c.StringSlice("piece"), filter.RequirePiece}} {
		for _, value := range part.values {
			if err := part.add(value); err != nil {
				return fail.At(part.flag, "%w", err)
			}
		}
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
		t.Add(strconv.Itoa(p.Number), p.Pieces, *cmp.Or(p.Castles, new("-")), p.FEN)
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
	t, counts := table.New(strings.Fields("<Piece a b c d e f g h")...), piecesByFile(positions)
	for _, piece := range [][2]string{{"King", "K"}, {"Queen", "Q"}, {"Rook", "R"}, {"Bishop", "B"}, {"Knight", "N"}} {
		t.Add(append(piece[:1:1], strings.Fields(strings.Trim(fmt.Sprint(*counts[piece[1]]), "[]"))...)...)
	}
	placements, castling := map[string]bool{}, map[string]int{}
	for _, p := range positions {
		placements[strings.NewReplacer("Q", ".", "B", ".", "N", ".").Replace(p.Pieces)] = true
		if p.Castles != nil {
			castling[*p.Castles]++
		}
	}
	return fmt.Sprintf("%s\n%s; %s of king and rooks; %d allow O-O and %d allow O-O-O on the first move\n",
		t.Text(), text.Count(len(positions), "position"), text.Count(len(placements), "placement"), castling["O-O"], castling["O-O-O"])
}
