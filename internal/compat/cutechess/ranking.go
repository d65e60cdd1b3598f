package cutechess

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
)

// standing is one engine's results.
type standing struct {
	name, timeControl string
	leads             bool // it runs a gauntlet, and so stands above the others
	rank              int
	byColour          [2]dropin.Score
	byEnding          map[string]int
	byColumn          map[string]int
}

// standingsOf leaves an engine that names itself nameless until its first game.
func standingsOf(t *spec.Tournament, names []string) (standings []*standing) {
	for i, e := range t.Engines {
		standings = append(standings, &standing{
			name:        names[i],
			timeControl: timeControl(e.Limits),
			leads:       t.Format == spec.Gauntlet && i < t.Seeds,
			byEnding:    map[string]int{},
			byColumn:    map[string]int{},
		})
	}
	return standings
}

func (s *standing) total() dropin.Score { return s.byColour[game.White].Plus(s.byColour[game.Black]) }

// merit orders the ranking.
func (s *standing) merit() float64 {
	switch {
	case s.leads:
		return math.Inf(1)
	case s.total().Games() == 0:
		return math.Inf(-1)
	}
	return share(s.total())
}

// results is all that is printed at each -ratinginterval.
func (r *reporter) results() string {
	if r.bracket != nil {
		return r.tree()
	}
	test, _ := r.testLine()
	if len(r.standings) == 2 {
		return r.matchLines() + test + "\n"
	}
	return r.ranking() + "\n" + test + "\n"
}

func (r *reporter) ranking() (lines string) {
	for _, c := range r.columns {
		lines += fmt.Sprintf("%*s ", c.width, c.title)
	}
	ranked := slices.Clone(r.standings)
	slices.Reverse(ranked) // of equals, the one that was listed later comes first
	slices.SortStableFunc(ranked, func(a, b *standing) int { return cmp.Compare(b.merit(), a.merit()) })
	for place, s := range ranked {
		s.rank = place + 1
		if r.tournament.Format == spec.Gauntlet {
			s.rank = place
		}
		lines += "\n"
		for _, c := range r.columns {
			lines += fmt.Sprintf("%*s ", c.width, c.cell(s))
		}
	}
	return lines + "\n"
}

func (r *reporter) matchLines() (lines string) {
	first := r.standings[0]
	for side, score := range first.byColour {
		if score.Games() > 0 {
			lines += fmt.Sprintf("...      %s playing %s: %s\n", first.name, game.Color(side), scoreLine(score))
		}
	}
	s := first.total()
	if s.Games() > 0 {
		white := first.byColour[game.White].Plus(r.standings[1].byColour[game.White])
		lines += fmt.Sprintf("...      White vs Black: %s\n", scoreLine(white))
	}
	elo, margin := eloOf(s)
	superiority := 50 + 50*math.Erf(float64(s.Wins-s.Losses)/math.Sqrt(2*float64(s.Wins+s.Losses)))
	return lines + fmt.Sprintf("Elo difference: %s +/- %s, LOS: %s %%, DrawRatio: %s %%\n",
		fixed(elo, 1), fixed(margin, 1), fixed(superiority, 1), fixed(100*drawShare(s), 1))
}

// tree draws a knockout on its side, up to the round of the last game. Each winner stands between the two players.
func (r *reporter) tree() string {
	var lines []string
	for _, match := range r.bracket.Tree[0] {
		for _, player := range match.Players {
			name := "bye"
			if player != bracket.Nobody {
				name = r.standings[player].name
			}
			lines = append(lines, name, "")
		}
	}
	for round, matches := range r.bracket.Tree[:max(1, r.round)] {
		reach := 2 << round
		for i, match := range matches {
			lines[(2*i+1)*reach-1] = strings.Repeat("\t\t", round+1) + r.verdictOf(match)
		}
	}
	return strings.Join(lines, "\n")
}

func (r *reporter) verdictOf(match *bracket.Match) string {
	verdict := "..."
	if match.Winner >= 0 {
		verdict = r.standings[match.Winner].name
	}
	if halves := match.HalfPoints; halves != [2]int{} {
		verdict += fmt.Sprintf(" (%v-%v)", float64(halves[0])/2, float64(halves[1])/2)
	}
	return verdict
}

func (r *reporter) outcomes() string {
	lines := "\n"
	for _, s := range r.standings {
		lines += "Player: " + s.name + "\n"
		for _, ending := range slices.Sorted(maps.Keys(s.byEnding)) {
			lines += fmt.Sprintf("   \"%s\": %d\n", ending, s.byEnding[ending])
		}
	}
	return lines
}
