package runs

import (
	"slices"

	"arbiter/rating"
)

// Test is an SPRT as a run stores it.
type Test struct {
	rating.SPRT
	// Pass is how many games use the whole book once. So many repeats in a row end the test; 0 means never.
	Pass int `json:"games_per_pass"`
	// Foreign is nil unless a front end judges the test, and Arbiter only follows its count.
	Foreign *Counting `json:"foreign,omitempty"`
}

// Counting is how another manager feeds its test. It takes each game as that ends, repeated or not, and stops at
// a verdict. So the ratio that it came to is that of all the run's games, in any order.
type Counting struct {
	// Pairs makes one sample of games 1 and 2, of 3 and 4 and so on, whatever their colours.
	Pairs bool `json:"pairs"`
	// NeedsWinAndLoss keeps the ratio at 0 until there is one of each.
	NeedsWinAndLoss bool `json:"needs_win_and_loss"`
	// Earlier, if not nil, stands in for the games that were played before the run's latest start.
	Earlier *Earlier `json:"earlier,omitempty"`
}

// Earlier is the score that a front end has resumed from, for games that the run may lack.
type Earlier struct {
	Samples
	Through int   `json:"through"` // it covers all games up to this one
	Beyond  []int `json:"beyond"`  // and these
}

// Samples are what the first engine has scored, counted as in rating.Counts.
type Samples struct {
	Games  [3]int      `json:"games"` // where pairs are the samples, only the games of whole pairs
	Pairs  [5]int      `json:"pairs"`
	Halves map[int]int `json:"halves"` // by pair: the half points of a game whose partner has not come
}

// Covers tells whether the score includes a game. A nil one includes none.
func (e *Earlier) Covers(number int) bool {
	return e != nil && (number <= e.Through || slices.Contains(e.Beyond, number))
}

// IsForeign tells whether there is a test, and a front end judges it.
func IsForeign(t *Test) bool { return t != nil && t.Foreign != nil }

// ForeignLLR is the ratio as a front end prints it, and as it is stored.
func ForeignLLR(t *Test, counts rating.Counts) float64 {
	if t.Foreign.NeedsWinAndLoss && (counts[0] == 0 || counts[len(counts)-1] == 0) {
		return 0
	}
	return t.LLR(counts)
}

// IsPlausible tells whether games could have given the score. A nil one is.
func (e *Earlier) IsPlausible() bool {
	if e == nil {
		return true
	}
	for _, halfPoints := range e.Halves {
		if halfPoints < 0 || halfPoints >= len(e.Games) {
			return false
		}
	}
	return slices.Min(e.Games[:]) >= 0 && slices.Min(e.Pairs[:]) >= 0
}
