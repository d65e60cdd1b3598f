package cutechess

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

const defaultColumns = "Rank,Name,Elo,Error,Games,Score,DScore"

// standing is one engine's results.
type standing struct {
	byColour [2]dropin.Score
	endings  map[string]int
}

func (s standing) total() dropin.Score { return s.byColour[game.White].Plus(s.byColour[game.Black]) }

// fixed writes a number as Qt does, which gives neither a NaN nor a zero a sign.
func fixed(x float64, decimals int) string {
	written := dropin.Fixed(x, decimals)
	if !strings.ContainsAny(written, "123456789i") {
		return strings.TrimPrefix(written, "-")
	}
	return written
}

// counted are the columns that also exist for each colour, as WGames and BGames.
var counted = map[string]func(dropin.Score) string{
	"Games":  func(s dropin.Score) string { return strconv.Itoa(s.Games()) },
	"Wins":   func(s dropin.Score) string { return strconv.Itoa(s.Wins) },
	"Losses": func(s dropin.Score) string { return strconv.Itoa(s.Losses) },
	"Draws":  func(s dropin.Score) string { return strconv.Itoa(s.Draws) },
	"Points": func(s dropin.Score) string { return fixed(s.Points(), 1) },
	"Score":  func(s dropin.Score) string { return fixed(100*s.Points()/float64(s.Games()), 1) + "%" },
	"DScore": func(s dropin.Score) string { return fixed(100*dropin.Ratio(s.Draws, s.Games()), 1) + "%" },
}

func columnNames() []string {
	names := []string{"Rank", "Name", "Elo", "Error"}
	for _, name := range slices.Sorted(maps.Keys(counted)) {
		names = append(names, name, "W"+name, "B"+name)
	}
	return names
}

func (s standing) cell(column string) string {
	figures := dropin.FiguresOf(s.total().Counts(false))
	switch {
	case column == "Elo":
		return fixed(figures.Elo, 0)
	case column == "Error":
		return fixed(figures.EloError, 0)
	case counted[column] != nil:
		return counted[column](s.total())
	case column[0] == 'W':
		return counted[column[1:]](s.byColour[game.White])
	}
	return counted[column[1:]](s.byColour[game.Black])
}

func (r *reporter) ranking() string {
	row := func(rank, name string, cell func(column string) string) (line string) {
		for _, column := range r.columns {
			switch column {
			case "Rank":
				line += fmt.Sprintf("%4s ", rank)
			case "Name":
				line += fmt.Sprintf("%-25s ", name)
			default:
				line += fmt.Sprintf("%7s ", cell(column))
			}
		}
		return line + "\n"
	}
	lines := row("Rank", "Name", strings.NewReplacer("Error", "+/-", "DScore", "Draw").Replace)
	var totals []dropin.Score
	for _, s := range r.standings {
		totals = append(totals, s.total())
	}
	for place, player := range dropin.Ranking(totals, false) {
		lines += row(strconv.Itoa(place+1), r.tournament.Engines[player].Name, r.standings[player].cell)
	}
	return lines
}

func (r *reporter) matchLines() (lines string) {
	first := r.standings[0]
	name := r.tournament.Engines[0].Name
	for side, score := range first.byColour {
		if score.Games() > 0 {
			lines += fmt.Sprintf("...      %s playing %s: %s\n", name, game.Color(side), score.Record())
		}
	}
	s := first.total()
	figures := dropin.FiguresOf(s.Counts(false))
	superiority := 50 + 50*math.Erf(float64(s.Wins-s.Losses)/math.Sqrt(2*float64(s.Wins+s.Losses)))
	white := first.byColour[game.White].Plus(r.standings[1].byColour[game.White])
	lines += fmt.Sprintf("...      White vs Black: %s\n", white.Record())
	drawRatio := 100 * dropin.Ratio(s.Draws, s.Games())
	return lines + fmt.Sprintf("Elo difference: %s +/- %s, LOS: %s %%, DrawRatio: %s %%\n",
		fixed(figures.Elo, 1), fixed(figures.EloError, 1), fixed(superiority, 1), fixed(drawRatio, 1))
}

// test is the SPRT line and the verdict.
func (r *reporter) test() (string, rating.Verdict) {
	test := r.tournament.SPRT
	if test == nil {
		return "SPRT: llr 0 (0.0%), lbound -inf, ubound inf", rating.Undecided
	}
	llr := runs.ForeignLLR(r.Test(), r.standings[0].total().Counts(false))
	lower, upper := test.Bounds()
	line := fmt.Sprintf("SPRT: llr %.3g (%s%%), lbound %.3g, ubound %.3g", llr, fixed(100*llr/upper, 1), lower, upper)
	verdict := test.Decide(llr)
	if verdict != rating.Undecided {
		line += " - " + string(verdict) + " was accepted"
	}
	return line, verdict
}

// Test is the SPRT as cutechess-cli counts it: game by game.
func (r *reporter) Test() *runs.Test {
	if r.tournament.SPRT == nil {
		return nil
	}
	return &runs.Test{SPRT: *r.tournament.SPRT, Foreign: &runs.Counting{}}
}

func (r *reporter) outcomes() string {
	lines := "\n"
	for player, s := range r.standings {
		lines += "Player: " + r.tournament.Engines[player].Name + "\n"
		for _, ending := range slices.Sorted(maps.Keys(s.endings)) {
			lines += fmt.Sprintf("   \"%s\": %d\n", ending, s.endings[ending])
		}
	}
	return lines
}
