package fastchess

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/tournament/spec"
	"arbiter/rating"
)

const (
	ruleWidth      = 50
	leastNameWidth = 25
)

func twoPlaces(x float64) string { return dropin.Fixed(x, 2) }

// figuresOf gives no games the sign of NaN that C has for them.
func figuresOf(counts rating.Counts) dropin.Figures {
	f := dropin.FiguresOf(counts)
	if counts.Samples() == 0 {
		f.Elo = f.NElo
		f.EloError = f.NElo
	}
	return f
}

// score is the count for a pairing, from the side of the engine that is listed first.
func (r *reporter) score(first, second int) *dropin.Score {
	key := r.tournament.Engines[first].Name + " vs " + r.tournament.Engines[second].Name
	if r.Scores[key] == nil {
		r.Scores[key] = &dropin.Score{}
	}
	return r.Scores[key]
}

// block is what each rating interval prints.
func (r *reporter) block() string {
	var body string
	switch {
	case len(r.tournament.Engines) > 2:
		body = r.ranking()
	case r.Output == cutechessFormat:
		body = r.eloLine()
	default:
		body = r.matchLines()
	}
	body += r.testLine()
	if r.Output == cutechessFormat {
		return body
	}
	rule := strings.Repeat("-", ruleWidth) + "\n"
	return rule + body + rule
}

func (r *reporter) drawRatio(s dropin.Score) float64 {
	counts := s.Counts(r.Pairs)
	return 100 * dropin.Ratio(counts[len(counts)/2], counts.Samples())
}

func pentanomial(s dropin.Score) string {
	return strings.ReplaceAll(fmt.Sprint([]int(s.Counts(true))), " ", ", ")
}

// eloLine stands for matchLines in the output format of cutechess-cli.
func (r *reporter) eloLine() string {
	s := *r.score(0, 1)
	f := figuresOf(s.Counts(false))
	return fmt.Sprintf("Elo difference: %s +/- %s, LOS: %s %%, DrawRatio: %s %%\n",
		twoPlaces(f.Elo), twoPlaces(f.EloError), twoPlaces(100*f.LOS), twoPlaces(r.drawRatio(s)))
}

func percentScored(s dropin.Score) float64 { return s.Points() / float64(s.Games()) * 100 }

func (r *reporter) matchLines() string {
	s := *r.score(0, 1)
	names := r.tournament.Names()
	f := figuresOf(s.Counts(r.Pairs))
	lines := fmt.Sprintf("Results of %s vs %s (%s):\n", names[0], names[1], r.conditions())
	lines += fmt.Sprintf("Elo: %s +/- %s, nElo: %s +/- %s\n",
		twoPlaces(f.Elo), twoPlaces(f.EloError), twoPlaces(f.NElo), twoPlaces(f.NEloError))
	lines += fmt.Sprintf("LOS: %s %%, DrawRatio: %s %%", twoPlaces(100*f.LOS), twoPlaces(r.drawRatio(s)))
	if r.Pairs {
		lines += ", PairsRatio: " + twoPlaces(dropin.Ratio(s.WW+s.WD, s.LL+s.LD))
	}
	lines += fmt.Sprintf("\nGames: %d, Wins: %d, Losses: %d, Draws: %d, Points: %.1f (%s %%)\n",
		s.Games(), s.Wins, s.Losses, s.Draws, s.Points(), twoPlaces(percentScored(s)))
	if r.Pairs {
		lines += fmt.Sprintf("Ptnml(0-2): %s, WL/DD Ratio: %s\n", pentanomial(s), twoPlaces(dropin.Ratio(s.WL, s.DD)))
	}
	return lines
}

func (r *reporter) conditions() string {
	both := func(of func(player int) string) string {
		return strings.Join(slices.Compact([]string{of(0), of(1)}), " - ")
	}
	option := func(name, unit string) string {
		return both(func(player int) string {
			if value, declared := r.profiles[player].Values[name]; declared {
				value, _, _ = strings.Cut(value, ".")
				return value + unit
			}
			return "NULL"
		})
	}
	limits := both(func(player int) string { return limitText(r.tournament.Engines[player].Limits) })
	parts := []string{limits, option("Threads", "t"), option("Hash", "MB")}
	if r.Opening.File != "" {
		parts = append(parts, filepath.Base(r.Opening.File))
	}
	return strings.Join(parts, ", ")
}

func limitText(limits spec.Limits) string {
	switch {
	case len(limits.Clock) > 0 && limits.Clock[0].Increment > 0:
		base, _, _ := strings.Cut(limits.TimeControl(), "+")
		return fmt.Sprintf("%s+%.2g", base, limits.Clock[0].Increment.Seconds())
	case limits.Timed():
		return limits.TimeControl()
	case limits.Depth > 0:
		return fmt.Sprintf("%d plies", limits.Depth)
	}
	return fmt.Sprintf("%d nodes", limits.Nodes)
}

func (r *reporter) testLine() string {
	test := r.tournament.SPRT
	if test == nil {
		return ""
	}
	llr := r.llr()
	lower, upper := test.Bounds()
	percent := 100 * llr / upper
	if llr < 0 {
		percent = -100 * llr / lower
	}
	if r.Output != cutechessFormat {
		return fmt.Sprintf("LLR: %.2f (%.1f%%) (%.2f, %.2f) [%.2f, %.2f]\n",
			llr, percent, lower, upper, test.Elo0, test.Elo1)
	}
	line := fmt.Sprintf("SPRT: llr %.2f (%.1f%%), lbound %.2f, ubound %.2f", llr, math.Abs(percent), lower, upper)
	if verdict := test.Decide(llr); verdict != rating.Undecided {
		line += " - " + string(verdict) + " was accepted"
	}
	return line + "\n"
}

// totals are each engine's scores against all the others.
func (r *reporter) totals() []dropin.Score {
	names := r.tournament.Names()
	totals := make([]dropin.Score, len(names))
	for first, name := range names {
		for second := first + 1; second < len(names); second++ {
			if s := r.Scores[name+" vs "+names[second]]; s != nil {
				totals[first] = totals[first].Plus(*s)
				totals[second] = totals[second].Plus(s.Opposed())
			}
		}
	}
	return totals
}

func (r *reporter) ranking() string {
	names := r.tournament.Names()
	width := leastNameWidth
	for _, name := range names {
		width = max(width, len(name))
	}
	row := func(rank, name, last string, cells ...string) string {
		line := fmt.Sprintf("%4s %-*s", rank, width, name)
		for _, cell := range cells {
			line += fmt.Sprintf(" %10s", cell)
		}
		if r.Output != cutechessFormat {
			line += fmt.Sprintf(" %20s", last)
		}
		return line + "\n"
	}
	lines := row("Rank", "Name", "Ptnml(0-2)", "Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw")
	totals := r.totals()
	for place, player := range dropin.Ranking(totals, r.Pairs) {
		s := totals[player]
		pairs := ""
		if r.Pairs {
			pairs = pentanomial(s)
		}
		f := figuresOf(s.Counts(r.Pairs))
		lines += row(strconv.Itoa(place+1), names[player], pairs,
			twoPlaces(f.Elo), twoPlaces(f.EloError), twoPlaces(f.NElo), twoPlaces(f.NEloError), strconv.Itoa(s.Games()),
			dropin.Fixed(percentScored(s), 1)+"%", dropin.Fixed(r.drawRatio(s), 1)+"%")
	}
	return lines
}
