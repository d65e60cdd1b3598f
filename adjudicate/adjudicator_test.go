package adjudicate_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arbiter/adjudicate"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/spec"
)

func setUp(t *testing.T, settings spec.Adjudication, fen string) (*adjudicate.Adjudicator, game.Board) {
	t.Helper()
	adjudicator, err := adjudicate.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(adjudicator.Close)
	board, err := chess.NewGame(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return adjudicator, board
}

// follow plays a quiet opening with scores such as 10, M-3, >10 (a bound) and - (none). It returns the ply and verdict at the end.
func follow(t *testing.T, settings spec.Adjudication, scores string) string {
	adjudicator, board := setUp(t, settings, chess.StartFEN)
	referee, moves := adjudicator.Follow(board, 0), strings.Fields("g1f3 g8f6 b1c3 b8c6 e2e3 e7e6 f1e2 f8e7 e1g1 e8g8 f1e1 f8e8")
	for ply, word := range strings.Fields(scores) {
		value, err := strconv.Atoi(strings.TrimLeft(word, "M>"))
		score := game.Score{Kind: game.Centipawns, Value: int32(value), Bound: word[0] == '>'}
		if err != nil {
			score.Kind = game.NoScore
		} else if word[0] == 'M' {
			score.Kind = game.MateIn
		}
		if _, err := board.Play(moves[ply]); err != nil {
			t.Fatal(err)
		}
		if verdict, err := referee.After(&game.Move{Score: score, Depth: 1}); verdict.Over() || err != nil {
			return fmt.Sprint(ply+1, " ", verdict.Result, " ", verdict.Reason)
		}
	}
	return ""
}

func TestScoreRules(t *testing.T) {
	draw := spec.Adjudication{Draw: &spec.DrawRule{AfterMove: 3, Moves: 2, Score: 10}}
	oneSided := spec.Adjudication{Resign: &spec.ResignRule{Moves: 2, Score: 600}}
	twoSided := spec.Adjudication{Resign: &spec.ResignRule{Moves: 2, Score: 600, TwoSided: true}}
	for _, c := range []struct {
		settings     spec.Adjudication
		scores, want string
	}{
		{draw, "0 0 0 0 10 -10 0", "6 1/2-1/2 adjudicated-draw"},
		{draw, "0 0 0 11 0 0 0 0", "8 1/2-1/2 adjudicated-draw"},
		{draw, "0 0 0 - 0 0 >0 0 0 M1 0 0", ""},
		{oneSided, "-600 0 M-3 0", "3 0-1 adjudicated-win"},
		{oneSided, "0 -700 0 >-700 0 -700 0 - 0 -700", ""},
		{twoSided, "0 -700 600 -700 M5 -700", "5 1-0 adjudicated-win"},
		{twoSided, "-700 -700 -700 -700 -700 -700", ""},
		{spec.Adjudication{MaxMoves: 2}, "- - - - -", "4 1/2-1/2 max-moves"},
	} {
		if got := follow(t, c.settings, c.scores); got != c.want {
			t.Errorf("%s: got %q, want %q", c.scores, got, c.want)
		}
	}
}

func TestTablebasesRespectTheFiftyMoveRule(t *testing.T) {
	folders := []string{testkit.Public(t, "syzygy")}
	for _, c := range []struct {
		fen    string
		syzygy spec.Syzygy
		want   game.Result
	}{
		{"8/8/8/4k3/8/8/8/KR6 b - - 0 1", spec.Syzygy{}, game.WhiteWins},
		{"8/8/8/4k3/8/8/8/KR6 b - - 90 1", spec.Syzygy{}, game.Unfinished},
		{"8/8/8/4k3/8/8/8/KR6 b - - 90 1", spec.Syzygy{IgnoreFifty: true}, game.WhiteWins},
		{"k7/8/8/8/8/8/P7/K7 w - - 90 1", spec.Syzygy{}, game.Draw},
		{"k7/8/8/8/8/8/8/4K2R w K - 0 1", spec.Syzygy{}, game.Unfinished},
		{"kq6/8/8/8/8/8/7P/7K b - - 0 1", spec.Syzygy{}, game.BlackWins},
		{"kq6/8/8/8/8/8/7P/7K b - - 0 1", spec.Syzygy{Men: 3}, game.Unfinished},
		{"kq6/p7/8/8/8/8/6P1/7K b - - 0 1", spec.Syzygy{}, game.Unfinished},
	} {
		c.syzygy.Folders = folders
		adjudicator, board := setUp(t, spec.Adjudication{Syzygy: c.syzygy}, c.fen)
		if got, err := adjudicator.Position(board); got.Result != c.want || err != nil {
			t.Errorf("%s: got %v, %v, want %s", c.fen, got, err, c.want)
		}
	}
}
