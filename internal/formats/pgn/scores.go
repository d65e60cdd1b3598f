package pgn

import (
	"arbiter/internal/rules/game"
)

// ScoreReader reads the figures in the comments of one file's games.
type ScoreReader struct {
	// Named is the convention that the user named; empty to tell it from the games.
	Named string
}

// Read fills in the figures of the moves of a game's record.
func (s *ScoreReader) Read(g *Game, r *game.Record) {
	for i := range r.Moves {
		readMoveStats(g.Comment(i), &r.Moves[i])
	}
}

// Warnings tell of the scores that were not kept.
func (s *ScoreReader) Warnings(path string) []string { return nil }
