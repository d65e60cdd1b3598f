package search

import "strconv"

// Score is centipawns or a distance to mate, for the side to move.
type Score int

const (
	draw Score = 0
	mate Score = 32000 // less one for each ply until it is given
	// Infinity is beyond every score.
	Infinity = mate + 1
	mateZone = mate - maxPly
)

// MatedAt is the score of a side that is mated so many plies from the root.
func MatedAt(ply int) Score { return Score(ply) - mate }

func (s Score) isMate() bool { return s >= mateZone || s <= -mateZone }

func (s Score) pliesToMate() int { return int(mate - max(s, -s)) }

// nearer moves a mate closer by some plies: the table counts from its own position, not from the root.
func (s Score) nearer(plies int) Score {
	switch {
	case s >= mateZone:
		return s + Score(plies)
	case s <= -mateZone:
		return s - Score(plies)
	}
	return s
}

// String writes the score as UCI does: "cp 35" or "mate -2".
func (s Score) String() string {
	if !s.isMate() {
		return "cp " + strconv.Itoa(int(s))
	}
	moves := (s.pliesToMate() + 1) / 2
	if s < 0 {
		moves = -moves
	}
	return "mate " + strconv.Itoa(moves)
}
