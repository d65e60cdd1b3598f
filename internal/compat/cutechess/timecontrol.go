package cutechess

import (
	"regexp"
	"strconv"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/clock"
)

// wholeMilliseconds cuts the fraction off, so that 1.001 seconds, which is a little less in binary, come to 1000.
func wholeMilliseconds(minutes, seconds string) time.Duration {
	m, _ := strconv.ParseFloat(minutes, 64) // an empty part is 0
	s, _ := strconv.ParseFloat(seconds, 64)
	milliseconds := float64(m*60_000) + float64(s*1000)
	return time.Duration(min(milliseconds, float64(2*clock.Longest.Milliseconds()))) * time.Millisecond
}

// timeControl reads plain numbers as cutechess-cli does, and leaves any other form to Arbiter's own reader.
func (p *parser) timeControl(target *clock.Control) dropin.Setter {
	const number = `(\d*\.?\d*)`
	plain := regexp.MustCompile(`^(?:0*(\d*)/)?(hg)?(?:` + number + `:)?` + number + `(?:\+` + number + `)?$`)
	return func(name, value string) {
		if parts := plain.FindStringSubmatch(value); parts != nil {
			moves, hourglass := parts[1], parts[2]
			value = hourglass + clock.Seconds(wholeMilliseconds(parts[3], parts[4]))
			if moves != "" {
				value = moves + "/" + value
			}
			if increment := wholeMilliseconds("", parts[5]); increment > 0 {
				value += "+" + clock.Seconds(increment)
			}
		}
		p.Clock(target)(name, value)
	}
}

func (p *parser) moveTime(target *time.Duration) dropin.Setter {
	return func(name, value string) {
		if exact := wholeMilliseconds("", value); exact > 0 {
			value = clock.Seconds(exact)
		}
		p.Seconds(target)(name, value)
	}
}
