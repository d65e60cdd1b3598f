// Package conventions names each way in which fastchess or cutechess-cli plays differently from Arbiter.
// One table sets them for each dialect, and all other code asks for a convention, never for a dialect.
package conventions

import "arbiter/internal/tournament/spec"

// The dialects. Runs store these names.
const (
	Fastchess spec.Dialect = "fastchess"
	Cutechess spec.Dialect = "cutechess-cli"
)

// Conventions are the rules on which managers differ. The zero value is Arbiter's own way.
type Conventions struct {
	// The schedule.

	RoundRobinRotates       bool // pair by the circle method, and count each turn of the circle as a round
	GauntletSeedsMeet       bool // the seeds of a gauntlet also play each other
	RoundPerEncounter       bool // each encounter has a round number of its own
	ColoursFollowPairing    bool // who starts with White also changes from one pairing to the next
	ColoursFollowListing    bool // in a round of single games, the engine that is listed first always has White
	NewOpeningPerEncounter  bool // the pairings of a round do not share their opening
	RepeatsSpanEncounters   bool // between two engines, an opening's repetitions run on into the next encounter
	OpeningPolicyIsAccepted bool // encounter.policy may be set
	// ScheduleRunsOn has colours and openings follow from the games before, and one stream of lots make all choices.
	// What both engines' own books play is then part of the opening. A pyramid has a round for each engine.
	ScheduleRunsOn      bool
	KnockoutMatchesRace bool // a match ends as soon as it is decided

	// The book.

	StartWrapsAround      bool // a start past the end of the book is no error
	TwisterShuffle        bool // random order is a Fisher-Yates shuffle by the Mersenne twister
	EPDCountersIgnored    bool // the move counters of a FEN in an EPD book are reset
	OpcodeCountersAreKept bool // but not where opcodes give them
	OpeningStopsBeforeEnd bool // a book line that ends the game loses its last move
	OwnBookCountsPlies    bool // book_moves counts from the start of the game, and no book move repeats a position

	StaleRightsAreDropped  bool // a castling right or en passant square that no men match is no error
	OpcodesHideFENCounters bool // on a line with a semicolon, only hmvc and fmvn give the counters
	EmptyOpeningsArePlayed bool // also a PGN game with no moves, and a position in which the game is over

	// Options.

	BadOptionsOnlyWarn   bool // play on without an option that cannot be set
	OptionNamesMatchCase bool
	OptionsResentPerGame bool
	PonderOptionLeftOn   bool // an engine that is not to ponder is not told so
	// OptionsTakenLiterally wants values spelt as declared, takes a range from 0 to 0 for none, and sets no button,
	// no Ponder, and no UCI_ option but those for strength.
	OptionsTakenLiterally bool
	OpponentIsNamed       bool // by UCI_Opponent, before each game

	// UCIIsVerbatim sends each option as it is written, if it starts with a value in range, and warns of the
	// others before each game. All the figures of a move come from one info line, and moves are in lower case.
	UCIIsVerbatim bool

	// Moves.

	MovesInAnyNotation bool // a UCI engine may write SAN, and castle to the rook or to the king's square

	// Clocks.

	// LateEngineIsHeardOut waits a little for a late move, and then, with deadlines.ping, for readyok.
	LateEngineIsHeardOut bool

	BookMovesCountOnClock    bool // toward a period's number of moves
	TimeInWholeMilliseconds  bool // a fraction is not charged
	SilenceAfterStopIsStall  bool // rather than a loss on time
	ClockStartsWithIncrement bool
	OverrunIsForgiven        bool // an overrun within the time margin is not carried as debt
	UnreadyIsAlwaysStall     bool // no answer to isready is a stall, even if the wait outlasts the clock

	// Scores.

	LatestReportsCount bool // a move has the last depth and the last score, bound or not, from whichever lines
	BoundsAdjudicate   bool
	// DepthStandsForScore judges nothing after a move without a depth, and takes a depth without a score as winning.
	DepthStandsForScore bool

	// Adjudication.

	TablesNeedZeroClock bool // tablebases decide only after a capture or pawn move, even before the first move
	ResignerIsBehind    bool // one-sided: once either side's streak is full, a mover with a negative score resigns

	DrawComesBeforeResign bool
	DrawCounterRestarts   bool // at each capture and pawn move
	DrawCountsPliesPlayed bool // after_move counts from the start of the game, not by the FEN's move number
	ResignLooksOnlyAtSize bool // two-sided resignation ignores the sign of the opponent's scores
	ResignScoreMayBeZero  bool
	MoveLimitIncludesBook bool
	FlagFallAlwaysLoses   bool // even where the opponent cannot mate
	BareKingCannotWin     bool // any fault but a crash or a false claim is a draw against a bare king, and else a loss
	OnlyMoverResigns      bool // a side is resigned only just after its own move
	DrawMovesMayBeZero    bool
}

type row struct {
	dialect spec.Dialect
	Conventions
}

func table() [2]row {
	return [...]row{
		{Fastchess, Conventions{
			GauntletSeedsMeet:        true,
			RoundPerEncounter:        true,
			ColoursFollowPairing:     true,
			NewOpeningPerEncounter:   true,
			StartWrapsAround:         true,
			TwisterShuffle:           true,
			BadOptionsOnlyWarn:       true,
			OptionNamesMatchCase:     true,
			OptionsResentPerGame:     true,
			PonderOptionLeftOn:       true,
			ClockStartsWithIncrement: true,
			OverrunIsForgiven:        true,
			UnreadyIsAlwaysStall:     true,
			BoundsAdjudicate:         true,
			DrawCounterRestarts:      true,
			ResignLooksOnlyAtSize:    true,
			ResignScoreMayBeZero:     true,
			FlagFallAlwaysLoses:      true,

			OpeningStopsBeforeEnd:   true,
			StaleRightsAreDropped:   true,
			OpcodesHideFENCounters:  true,
			EmptyOpeningsArePlayed:  true,
			UCIIsVerbatim:           true,
			TimeInWholeMilliseconds: true,
			LateEngineIsHeardOut:    true,
			TablesNeedZeroClock:     true,
			ResignerIsBehind:        true,
		}},
		{Cutechess, Conventions{
			RoundRobinRotates:        true,
			ScheduleRunsOn:           true,
			KnockoutMatchesRace:      true,
			OpeningStopsBeforeEnd:    true,
			OwnBookCountsPlies:       true,
			ColoursFollowListing:     true,
			NewOpeningPerEncounter:   true,
			RepeatsSpanEncounters:    true,
			OpeningPolicyIsAccepted:  true,
			EPDCountersIgnored:       true,
			OpcodeCountersAreKept:    true,
			StartWrapsAround:         true,
			BadOptionsOnlyWarn:       true,
			ClockStartsWithIncrement: true,
			UnreadyIsAlwaysStall:     true,
			LatestReportsCount:       true,
			BoundsAdjudicate:         true,
			DepthStandsForScore:      true,
			DrawComesBeforeResign:    true,
			DrawCounterRestarts:      true,
			DrawCountsPliesPlayed:    true,
			ResignScoreMayBeZero:     true,
			MoveLimitIncludesBook:    true,
			BareKingCannotWin:        true,
			OnlyMoverResigns:         true,
			DrawMovesMayBeZero:       true,
			OptionsTakenLiterally:    true,
			OpponentIsNamed:          true,
			BookMovesCountOnClock:    true,
			TimeInWholeMilliseconds:  true,
			SilenceAfterStopIsStall:  true,
			MovesInAnyNotation:       true,
		}},
	}
}

// Of returns a dialect's conventions. The empty dialect has Arbiter's own.
func Of(dialect spec.Dialect) Conventions {
	for _, row := range table() {
		if row.dialect == dialect {
			return row.Conventions
		}
	}
	return Conventions{}
}

// For returns the conventions that a run is refereed by. One that the first release began keeps those of that release,
// wherever a later one would change the games of sound engines.
func For(dialect spec.Dialect, released bool) Conventions {
	c := Of(dialect)
	if released {
		c.OnlyMoverResigns = false
		c.BookMovesCountOnClock = false
		c.OwnBookCountsPlies = false
		c.TablesNeedZeroClock = false
		c.ResignerIsBehind = false
		c.OptionsTakenLiterally = false
		c.OpponentIsNamed = false
		c.UCIIsVerbatim = false
		c.OpcodeCountersAreKept = false
		c.OpcodesHideFENCounters = false
	}
	return c
}

// Dialects lists the dialects as configs write them.
func Dialects() []string { return DialectsWith(func(Conventions) bool { return true }) }

// DialectsWith lists the dialects whose conventions pass a test.
func DialectsWith(holds func(Conventions) bool) []string {
	var names []string
	for _, row := range table() {
		if holds(row.Conventions) {
			names = append(names, string(row.dialect))
		}
	}
	return names
}
