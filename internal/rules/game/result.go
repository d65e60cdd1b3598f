package game

// Result is a game's result as PGN writes it.
type Result string

// The results of a game.
const (
	WhiteWins  Result = "1-0"
	BlackWins  Result = "0-1"
	Draw       Result = "1/2-1/2"
	Unfinished Result = "*"
)

// LossFor is the result in which the side loses.
func LossFor(side Color) Result {
	if side == White {
		return BlackWins
	}
	return WhiteWins
}

// HalfPoints is what the side scored: 0, 1 or 2.
func (r Result) HalfPoints(side Color) int {
	switch r {
	case Draw:
		return 1
	case LossFor(side.Other()):
		return 2
	}
	return 0
}

// Reason is why a game ended. The values appear in JSON and in the database.
type Reason string

// The reasons for which a game ends, and Ongoing for one that has not.
const (
	Ongoing         Reason = "ongoing"
	Checkmate       Reason = "checkmate"
	Stalemate       Reason = "stalemate"
	FiftyMove       Reason = "fifty-move"
	Threefold       Reason = "threefold"
	Insufficient    Reason = "insufficient"
	TimeForfeit     Reason = "time-forfeit"
	IllegalMove     Reason = "illegal-move"
	Crash           Reason = "crash"
	Stall           Reason = "stall"
	AdjudicatedWin  Reason = "adjudicated-win"
	AdjudicatedDraw Reason = "adjudicated-draw"
	MaxMoves        Reason = "max-moves"
	Tablebase       Reason = "tablebase"
	Resignation     Reason = "resignation"
	FalseClaim      Reason = "false-claim" // an engine claimed a result that the referee does not find
	Unknown         Reason = "unknown"     // an imported game that does not say
)

// Reasons lists those for which a game can have ended.
func Reasons() []Reason {
	return []Reason{Checkmate, Stalemate, FiftyMove, Threefold, Insufficient, TimeForfeit, IllegalMove, Crash, Stall,
		AdjudicatedWin, AdjudicatedDraw, MaxMoves, Tablebase, Resignation, FalseClaim, Unknown}
}

// IsForfeit tells whether the game ended by an engine's fault.
func (r Reason) IsForfeit() bool {
	return r == TimeForfeit || r == IllegalMove || r == Crash || r == Stall || r == FalseClaim
}

// Verdict is how a game ended.
type Verdict struct {
	Result Result
	Reason Reason
}

// Playing is the verdict on a game that goes on.
func Playing() Verdict { return Verdict{Unfinished, Ongoing} }

// Over tells whether the game has ended.
func (v Verdict) Over() bool { return v.Reason != Ongoing }
