// Package clock reads time controls and keeps a player's clock. It never looks at the time itself.
package clock

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/base/text"
)

// Longest is the most that any one time may be.
const Longest = 1000 * time.Hour

// Period is one stage of a time control.
type Period struct {
	Moves     int // 0: the rest of the game
	Time      time.Duration
	Increment time.Duration
	Hourglass bool // the time that one side spends goes to the other
}

// Control is a list of periods. A last period with a move count repeats. An empty control is no clock.
type Control []Period

var (
	presets     = map[string]time.Duration{"bullet": time.Minute, "bullet2": 2 * time.Minute, "blitz": 5 * time.Minute}
	plainNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)$`)
)

// Parse reads a control from the texts of its periods.
func Parse(periods ...string) (Control, error) {
	var control Control
	for i, period := range periods {
		p, err := parsePeriod(strings.ToLower(strings.Join(strings.Fields(period), "")))
		if err != nil {
			return nil, fmt.Errorf("bad time control %.40q: %w", period, err)
		}
		if p.Moves == 0 && i < len(periods)-1 {
			return nil, fmt.Errorf("period %.40q is not the last, so it needs a move count, as in 40/%s",
				period, period)
		}
		control = append(control, p)
	}
	return control, nil
}

func parsePeriod(s string) (p Period, err error) {
	if base, ok := presets[s]; ok {
		return Period{Time: base}, nil
	}
	if sand, found := strings.CutPrefix(s, "hg"); found {
		p.Time, err = parseBase(sand)
		if err != nil || p.Time < time.Millisecond {
			return p, errors.New("write an hourglass as hg and its seconds, as in hg30")
		}
		p.Hourglass = true
		return p, nil
	}
	if s != "" && s[0] >= 'a' {
		return p, errors.New(text.Suggest(s, []string{"bullet", "bullet2", "blitz", "10+0.1", "40/60", "3m+2s"}))
	}
	if moves, rest, found := strings.Cut(s, "/"); found {
		p.Moves, err = strconv.Atoi(moves)
		if err != nil || p.Moves < 1 || p.Moves > 10_000 {
			return p, errors.New("the move count before / must be from 1 to 10000")
		}
		s = rest
	}
	base, increment, found := strings.Cut(s, "+")
	p.Time, err = parseBase(base)
	if err == nil && found {
		p.Increment, err = ParseDuration(increment)
	}
	switch {
	case err != nil:
		return p, errors.New("write [moves/][minutes:]seconds[+increment], as in 10+0.1, 40/2:30 or 3m+2s")
	case p.Time+p.Increment < time.Millisecond:
		return p, errors.New("it gives no time; the least is 1 ms")
	}
	return p, nil
}

func parseBase(s string) (time.Duration, error) {
	minutes, seconds, found := strings.Cut(s, ":")
	if !found {
		return ParseDuration(s)
	}
	return ParseDuration(minutes + "m" + strings.TrimSuffix(seconds, "s") + "s")
}

// ParseDuration reads seconds, such as 0.5, or a time with units, such as 100ms or 1h30m.
func ParseDuration(s string) (time.Duration, error) {
	spelled := strings.ReplaceAll(s, " ", "")
	if plainNumber.MatchString(spelled) {
		spelled += "s"
	}
	d, err := time.ParseDuration(spelled)
	if err != nil || d < 0 || d > Longest || spelled[0] == '+' {
		return 0, fmt.Errorf("%.40q is not a time from 0 to 1000h; write seconds or use a unit, as in 0.5, 100ms or 2m",
			s)
	}
	return d, nil
}

// Seconds writes a time as a number of seconds with no needless digits.
func Seconds(d time.Duration) string {
	return strconv.FormatFloat(math.Round(d.Seconds()*1e9)/1e9, 'f', -1, 64)
}

func (p Period) String() string {
	s := Seconds(p.Time)
	if p.Hourglass {
		return "hg" + s
	}
	if p.Moves > 0 {
		s = strconv.Itoa(p.Moves) + "/" + s
	}
	if p.Increment > 0 {
		s += "+" + Seconds(p.Increment)
	}
	return s
}

// String writes the control as PGN's TimeControl tag does.
func (c Control) String() string {
	periods := make([]string, len(c))
	for i, p := range c {
		periods[i] = p.String()
	}
	return strings.Join(periods, ":")
}

// Words spells the control out, since 3+2 means seconds to engine testers and minutes to everyone else.
func (c Control) Words() string {
	periods := make([]string, len(c))
	for i, p := range c {
		periods[i] = Words(p.Time)
		if p.Hourglass {
			periods[i] += " in an hourglass"
		}
		if p.Moves > 0 {
			periods[i] += " for " + text.Count(p.Moves, "move")
		}
		if p.Increment > 0 {
			periods[i] += " plus " + Words(p.Increment) + " a move"
		}
	}
	return strings.Join(periods, ", then ")
}

// Words spells a time out in minutes or seconds.
func Words(d time.Duration) string {
	switch {
	case d >= time.Minute && d%time.Minute == 0:
		return text.Count(int(d/time.Minute), "minute")
	case d == time.Second:
		return "1 second"
	}
	return Seconds(d) + " seconds"
}
