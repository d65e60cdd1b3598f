package training_test

import (
	"testing"

	"arbiter/internal/formats/training"
	"arbiter/internal/rules/game"
)

func TestOnlyQuietPositionsWithExactScoresAreWritten(t *testing.T) {
	const (
		white   = "4k3/P7/8/8/8/8/8/n2RK3 w - - 0 1"
		black   = "4k3/P7/8/8/8/8/8/n2RK3 b - - 0 1"
		checked = "4k3/8/8/8/8/8/2n5/3RK3 w - - 0 1"
		castles = "1k6/8/8/8/8/8/8/5KR1 w K - 0 1"
	)
	exact := game.Score{Kind: game.Centipawns, Value: 30}
	for name, c := range map[string]struct {
		variant, fen, move string
		score              game.Score
		reason             game.Reason
		want               string
	}{
		"White moves": {"standard", white, "d1d2", exact, game.Checkmate, white + " | 30 | 0.0\n"},
		"Black moves": {"standard", black, "e8e7", exact, game.Checkmate, black + " | -30 | 0.0\n"},
		"Chess960":    {"chess960", castles, "f1g1", exact, game.Checkmate, castles + " | 30 | 0.0\n"},
		"capture":     {"standard", white, "d1a1", exact, game.Checkmate, ""},
		"promotion":   {"standard", white, "a7a8q", exact, game.Checkmate, ""},
		"check":       {"standard", checked, "e1e2", exact, game.Checkmate, ""},
		"no score":    {"standard", white, "d1d2", game.Score{}, game.Checkmate, ""},
		"mate score":  {"standard", white, "d1d2", game.Score{Kind: game.MateIn, Value: 3}, game.Checkmate, ""},
		"bound":       {"standard", white, "d1d2", game.Score{Kind: game.Centipawns, Bound: true}, game.Checkmate, ""},
		"forfeit":     {"standard", white, "d1d2", exact, game.Crash, ""},
		"infinite":    {"infinite", white, "d1d2", exact, game.Checkmate, ""},
	} {
		got, err := training.AppendText(nil, &game.Record{
			Verdict:  game.Verdict{Result: game.BlackWins, Reason: c.reason},
			Variant:  c.variant,
			StartFEN: c.fen,
			Moves:    []game.Move{{Text: c.move, Score: c.score}},
		})
		if err != nil || string(got) != c.want {
			t.Errorf("%s: got %q, %v, want %q", name, got, err, c.want)
		}
	}
}
