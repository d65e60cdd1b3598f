package spec

// Adjudication ends games before the rules do. The zero value ends none.
type Adjudication struct {
	Draw     *DrawRule
	Resign   *ResignRule
	MaxMoves int // full moves after the book
	Syzygy   Syzygy
	Dialect  Dialect
	// AsReleased is set for a resumed run that began with the first release's reading of its dialect.
	AsReleased bool `json:",omitempty"`
}

// DrawRule draws a game in which both engines have long seen no advantage.
type DrawRule struct {
	AfterMove int // not before this move is complete
	Moves     int // by each side, in a row
	Score     int // the largest size of score, in centipawns
}

// ResignRule ends a game in which an engine has long seen itself lost.
type ResignRule struct {
	Moves    int
	Score    int  // the least size of score, in centipawns
	TwoSided bool // the opponent must agree
}

// Syzygy adjudicates by tablebase.
type Syzygy struct {
	Folders         []string
	Men             int // probe with at most so many; 0: as many as the tables have
	IgnoreFifty     bool
	NoWins, NoDraws bool   // leave such positions to be played out
	Origin          string `json:"-"`
}
