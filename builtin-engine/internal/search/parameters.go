package search

// The places in Parameters.
const (
	aspirationWindow = iota
	reverseFutilityBase
	reverseFutilityPerDepth
	nullMoveBase
	nullMovePerDepth
	nullMoveEvalDivisor
	lmrBase
	lmrDivisor
	lmrCutNode
	lmrNotImproving
	lmrPvNode
	lmrCheck
	lmrCapture
	lmrKiller
	lmrHistory
	futilityBase
	futilityPerDepth
	lmpBase
	lmpPerDepthSquared
	exchangeCapturePerDepth
	exchangeQuietBase
	exchangeQuietPerDepthSquared
	historyPruningPerDepth
	historyBonusPerDepth
	historyBonusOffset
	historyBonusMax
	singularPerDepth
	singularDoubleMargin
	quiescenceDelta
	correctionWeight
	parameterCount
)

// Parameters are the search's constants, in the order of Declarations. Each must lie in its declared range.
type Parameters [parameterCount]int

// Declaration describes a parameter as a UCI option.
type Declaration struct {
	Name              string
	Default, Min, Max int
}

// Declarations is the one place for the defaults; changing one needs a new engine version. Margins are in centipawns.
// The ranges reach well into bad play, so that a tuner has room, but any mix of values in them is safe.
func Declarations() [parameterCount]Declaration {
	return [...]Declaration{
		aspirationWindow: {"AspirationWindow", 14, 2, 1000}, // either side of the last score

		reverseFutilityBase:     {"ReverseFutilityBase", 20, 0, 1000},
		reverseFutilityPerDepth: {"ReverseFutilityPerDepth", 70, 0, 600},

		nullMoveBase:        {"NullMoveBase", 400, 100, 1200},       // hundredths of a ply
		nullMovePerDepth:    {"NullMovePerDepth", 25, 0, 100},       // hundredths of a ply
		nullMoveEvalDivisor: {"NullMoveEvalDivisor", 200, 10, 1000}, // the lead over beta that takes off another ply

		lmrBase:         {"LmrBase", 80, -200, 500},         // hundredths of a ply, as are the adjustments below
		lmrDivisor:      {"LmrDivisor", 240, 50, 1000},      // hundredths; it divides log(depth) * log(moves)
		lmrCutNode:      {"LmrCutNode", 100, -200, 400},     // more where a cutoff is expected
		lmrNotImproving: {"LmrNotImproving", 50, -200, 400}, // more where the evaluation has not risen
		lmrPvNode:       {"LmrPvNode", 100, -200, 400},      // less where the window is open
		lmrCheck:        {"LmrCheck", 100, -200, 400},       // less for a check
		lmrCapture:      {"LmrCapture", 100, -200, 400},     // less for a capture or promotion
		lmrKiller:       {"LmrKiller", 100, -200, 400},      // less for the killer move
		lmrHistory:      {"LmrHistory", 100, -200, 600},     // less for each 8192 of history

		futilityBase:     {"FutilityBase", 110, -300, 1000},
		futilityPerDepth: {"FutilityPerDepth", 90, 0, 600},

		lmpBase:            {"LmpBase", 4, 0, 60},               // moves
		lmpPerDepthSquared: {"LmpPerDepthSquared", 100, 0, 600}, // hundredths of a move

		exchangeCapturePerDepth:      {"ExchangeCapturePerDepth", 95, 0, 600},
		exchangeQuietBase:            {"ExchangeQuietBase", 20, 0, 1000},
		exchangeQuietPerDepthSquared: {"ExchangeQuietPerDepthSquared", 25, 0, 300},

		historyPruningPerDepth: {"HistoryPruningPerDepth", 3500, 0, 16000}, // in units of history, as are the bonuses
		historyBonusPerDepth:   {"HistoryBonusPerDepth", 200, 0, 2000},
		historyBonusOffset:     {"HistoryBonusOffset", 80, -1000, 1000}, // subtracted
		historyBonusMax:        {"HistoryBonusMax", 1800, 0, 8000},

		singularPerDepth:     {"SingularPerDepth", 200, 0, 2000}, // hundredths of a centipawn
		singularDoubleMargin: {"SingularDoubleMargin", 25, 0, 500},

		quiescenceDelta: {"QuiescenceDelta", 150, -400, 1000},

		correctionWeight: {"CorrectionWeight", 50, 0, 400}, // percent of the evaluation's learnt error
	}
}

// Defaults are the parameters of full strength.
func Defaults() (p Parameters) {
	for i, declared := range Declarations() {
		p[i] = declared.Default
	}
	return p
}
