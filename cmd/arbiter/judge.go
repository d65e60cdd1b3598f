package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/adjudicate"
	"arbiter/internal/base/fail"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

func judgeCommand() *cli.Command {
	return &cli.Command{
		Name:  "judge",
		Usage: "referee a position, after some moves if you like",
		Flags: []cli.Flag{
			variantFlag(), fenFlag(),
			&cli.StringFlag{Name: "moves", Usage: "`MOVES` in UCI notation, separated by spaces"},
			choiceFlag("flagged", "nobody", "white", "black"),
			listFlag("syzygy", "adjudicate by the tablebases in `FOLDER`"),
			switchFlag("syzygy-ignore-fifty", "count wins that the fifty-move rule would draw"),
			switchFlag("draw", "also draw the position as text"),
			jsonFlag(),
		},
		Before: operands(0, 0),
		Action: judge,
	}
}

func judge(c *cli.Context) error {
	board, err := variantOf(c).NewBoard(fenOf(c))
	if err != nil {
		return fail.At("--fen", "%w", err)
	}
	tables := spec.Syzygy{IgnoreFifty: c.Bool("syzygy-ignore-fifty"), Origin: "--syzygy"}
	for _, list := range c.StringSlice("syzygy") {
		tables.Folders = append(tables.Folders, filepath.SplitList(list)...)
	}
	adjudicator, err := adjudicate.New(spec.Adjudication{Syzygy: tables})
	if err != nil {
		return err
	}
	defer adjudicator.Close()
	verdict, err := replay(board, strings.Fields(c.String("moves")))
	if err != nil {
		return err
	}
	side, flagged := flaggedSide(c)
	if flagged && !verdict.Over() {
		verdict = adjudicate.Forfeit(board, side, game.TimeForfeit)
	}
	if !verdict.Over() {
		if verdict, err = adjudicator.Position(board); err != nil {
			return fail.Input(err)
		}
	}
	return printVerdict(c, verdict, board)
}

func flaggedSide(c *cli.Context) (side game.Color, flagged bool) {
	switch c.String("flagged") {
	case "white":
		return game.White, true
	case "black":
		return game.Black, true
	}
	return side, false
}

func printVerdict(c *cli.Context, verdict game.Verdict, board game.Board) error {
	if c.Bool("json") {
		answer := map[string]any{"state": verdict.Reason, "result": verdict.Result, "fen": board.FEN()}
		if c.Bool("draw") {
			answer["diagram"] = board.Diagram()
		}
		return printJSON(answer)
	}
	lines := fmt.Sprintf("State:  %s\nResult: %s\nFEN:    %s\n", verdict.Reason, verdict.Result, board.FEN())
	if c.Bool("draw") {
		lines = board.Diagram() + "\n" + lines
	}
	return printText(lines)
}

// replay plays the moves and judges the last position. Only the last move may be illegal.
func replay(board game.Board, moves []string) (game.Verdict, error) {
	passedDraw := false
	for i, move := range moves {
		ending := board.Ending()
		switch {
		case ending == game.Checkmate || ending == game.Stalemate:
			return game.Verdict{}, fail.Inputf("--moves: move %d, %.40q, comes after %s; remove it", i+1, move, ending)
		case ending != game.Ongoing && !passedDraw:
			passedDraw = true
			say(fmt.Sprintf("Note: in a tournament the game would have ended before move %d (%s).", i+1, ending))
		}
		if _, err := board.Play(move); err != nil {
			if i < len(moves)-1 {
				return game.Verdict{}, fail.Inputf(
					"--moves: move %d, %.40q, in %s: %w; write moves as engines do, such as e2e4",
					i+1, move, board.FEN(), err)
			}
			say(fmt.Sprintf("Note: %.40q: %v", move, err))
			return adjudicate.Forfeit(board, board.Turn(), game.IllegalMove), nil
		}
	}
	return adjudicate.Rules(board), nil
}
