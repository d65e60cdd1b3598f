package tune

import (
	"math"
	"strings"

	"arbiter/internal/rules/game"
)

// The sides of a pair. The plus side has White in its first game.
const (
	plusSide = iota
	minusSide
)

// colourOf is the colour that a side has in the game with a number.
func colourOf(side, number int) game.Color {
	if (side == plusSide) == (number%2 == 1) {
		return game.White
	}
	return game.Black
}

// pair is what one or both games of a pair have shown.
type pair struct {
	number  int
	isCheck bool
	values  [2][]float64 // by side and parameter
	lead    int          // the plus side's wins less its losses
	digest  uint64       // of the moves and the values
	// These are by side.
	forfeited, moved [2]bool
}

// pairOf reads the values from either game. It is nil if they are not those of so many parameters.
func pairOf(o game.Outcome, parameters int) *pair {
	var byColour [2][]float64
	white, black, _ := strings.Cut(strings.Trim(o.Tuned, "[]"), "],[") // encoding/json would cost more than the fits
	for colour, list := range []string{white, black} {
		for written := range strings.SplitSeq(list, ",") {
			value := parsed(written)
			if value == nil {
				return nil
			}
			byColour[colour] = append(byColour[colour], *value)
		}
		if len(byColour[colour]) != parameters {
			return nil
		}
	}
	p := &pair{number: o.Pair}
	for side := range p.values {
		p.values[side] = byColour[colourOf(side, o.Number)]
	}
	return p
}

func (p *pair) count(o game.Outcome) {
	p.lead += o.Result.HalfPoints(colourOf(plusSide, o.Number)) - 1
	p.digest += o.Digest
	for side := range p.values {
		colour := colourOf(side, o.Number)
		if o.Reason.IsForfeit() && o.Offender == colour {
			p.forfeited[side] = true
		}
		if o.Thinking[colour].Moves > 0 {
			p.moved[side] = true
		}
	}
}

// elo is the plus side's result by the slope of the Elo curve at an even score, so that its mean is the difference.
func (p *pair) elo() float64 {
	const eloPerPoint = 1600 / math.Ln10
	return eloPerPoint * float64(p.lead) / 4
}

// Stored writes a game's values as its record keeps them: as JSON, with a list for each colour.
func Stored(options [2][]game.Setting) string {
	var lists []string
	for _, settings := range options {
		values := make([]string, len(settings))
		for i, setting := range settings {
			values[i] = setting.Value
		}
		lists = append(lists, "["+strings.Join(values, ",")+"]")
	}
	return "[" + strings.Join(lists, ",") + "]"
}
