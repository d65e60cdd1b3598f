package results

import (
	"bufio"
	"fmt"
	"math"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
)

// exportTraining writes a line for each quiet position: FEN | centipawns | result, both from White's side.
func (s *Store) exportTraining(out *bufio.Writer, run runs.Run) error {
	if run.Variant.IsInfinite() {
		return fail.Inputf("training data is for chess and Chess960, and run %d is %s", run.ID, run.Variant)
	}
	return s.Records(run, 1, math.MaxInt, func(r *game.Record) error {
		if r.Reason.IsForfeit() {
			return nil // its result says nothing about its positions
		}
		rules, board, err := run.Variant.Recognise(r.StartFEN, r.Moves)
		if err != nil || rules.IsInfinite() {
			return err
		}
		position := *board.(*chess.Game).Position()
		for _, played := range r.Moves {
			move, err := position.ParseUCI(played.Text)
			if err != nil {
				return err
			}
			before, score := position, played.Score
			if position.Make(move); before.Turn() == game.Black {
				score.Value = -score.Value
			}
			quiet := !before.InCheck() && !before.IsCapture(move) && move.Promotion() == chess.NoKind
			if quiet && score.Exact() && score.Kind == game.Centipawns {
				fmt.Fprintf(out, "%s | %d | %.1f\n", before.FEN(), score.Value, float64(r.Result.HalfPoints(game.White))/2)
			}
		}
		_, err = out.Write(nil) // a failed write stays, and ends the export here
		return err
	})
}
