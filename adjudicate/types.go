package adjudicate

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

type (
	// Settings say how games are ended before the rules end them. The zero value ends none.
	Settings = spec.Adjudication
	// Board is a game in progress under the rules of one variant.
	Board = game.Board
	// Color is a side.
	Color = game.Color
	// Move is a move that was played, with what the engine said of it.
	Move = game.Move
	// Score is an engine's evaluation, from the side of that engine.
	Score = game.Score
	// ScoreKind tells what a score's value counts.
	ScoreKind = game.ScoreKind
	// Verdict is how a game ended.
	Verdict = game.Verdict
	// Result is a game's result as PGN writes it, such as "1-0".
	Result = game.Result
	// Reason is why a game ended, as JSON writes it, such as "checkmate" or "time-forfeit".
	Reason = game.Reason
)

// The two sides.
const (
	White = game.White
	Black = game.Black
)

// The kinds of score.
const (
	NoScore    = game.NoScore
	Centipawns = game.Centipawns
	MateIn     = game.MateIn // in moves; negative when being mated
)

// NewBoard starts a game of a variant, named as in configs, from a position. An empty FEN is the start position.
func NewBoard(variantName, fen string) (Board, error) {
	rules, err := variant.Parse(variantName)
	if err != nil {
		return nil, err
	}
	if fen == "" {
		fen = rules.StartFEN()
	}
	return rules.NewBoard(fen)
}

// Panel is the earlier name of Adjudicator.
//
// Deprecated: Use [Adjudicator].
type Panel = Adjudicator

// NewPanel is the earlier name of New.
//
// Deprecated: Use [New].
func NewPanel(settings Settings) (*Adjudicator, error) { return New(settings) }
