package arena_test

import (
	"context"
	"errors"
	"testing"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
)

func TestEvaluateScoresForTheSideToMove(t *testing.T) {
	script := scripted.Script{Info: []string{"info depth 3 score cp 45"}}
	m := newMatch(t, script, script)
	m.settings(game.Black).WhiteScores = true
	m.open()
	for index, want := range []int32{45, -45} {
		got, err := m.slot.Evaluate(t.Context(), index, arena.Opening{Moves: []string{"e2e4"}})
		if err != nil || got != (game.Score{Kind: game.Centipawns, Value: want}) {
			t.Errorf("engine %d: got %+v and %v, want %d centipawns", index, got, err, want)
		}
	}
	wantLines(t, m.white.Received(),
		"uci", "isready", "ucinewgame", "isready", "position startpos moves e2e4", "isready", "go depth 1")
}

func TestEvaluateReportsAFaultAndGoesOn(t *testing.T) {
	m := newMatch(t, fool(scripted.On("position startpos moves", scripted.Exit(3))), fool())
	m.open()
	_, err := m.slot.Evaluate(t.Context(), 0, arena.Opening{Moves: []string{"e2e4"}})
	wantError(t, err, `engine "white" ended with exit status 3, in rnbqkbnr/pppppppp/8/8/4P3/`)
	_, err = m.slot.Evaluate(t.Context(), 0, arena.Opening{Moves: []string{"e2e5"}})
	wantError(t, err, "book move e2e5")
	if _, err := m.slot.Evaluate(t.Context(), 0, arena.Opening{}); err != nil {
		t.Error(err)
	}
}

func TestCancellingEndsAnEvaluation(t *testing.T) {
	m := newMatch(t, fool(scripted.On("go", scripted.Say("info string stuck"), scripted.Hang())), fool())
	ctx := cancelOn(m, "white < info string stuck")
	m.open()
	if _, err := m.slot.Evaluate(ctx, 0, arena.Opening{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}
