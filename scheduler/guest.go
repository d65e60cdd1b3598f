package scheduler

import (
	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/game"
)

// Guest is a front end that keeps another manager's manners. Each game is committed as it ends,
// and its slot starts no other until the observer has seen it.
type Guest interface {
	// Played holds the games that an earlier process has played and reported.
	Played() game.Set
	// Format writes a game's PGN.
	Format(*game.Record, eco.Opening) string
	// Enough is asked after each game, and ends the run.
	Enough() bool
	// Remark brings what the tournament's checks find.
	Remark(game.Remark)
	// LogLine lays out a line of traffic.
	LogLine(engine string, process int64, mark, line string) string
}
