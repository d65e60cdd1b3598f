package game

import "time"

// Spectator follows one game. It is called by the goroutine that plays, so it must not wait,
// and must copy what it keeps of the record.
type Spectator interface {
	// Moved comes once after the opening, and then after each move. A side with no clock has 0.
	Moved(record *Record, clocks [2]time.Duration)
	// Ended comes last. The record's verdict is Playing if the game was given up.
	Ended(record *Record)
}

// Remark is a warning about what an engine said during a game.
type Remark struct {
	Headline string
	Evidence []string
}
