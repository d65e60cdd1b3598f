package tally

import (
	"cmp"
	"slices"

	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

// applyBracket ranks by the format's own rules, and keeps the order that it finds among equals.
func applyBracket(s *standings.Summary, b *bracket.Bracket, rows []standings.Row) {
	s.Planned = b.Planned()
	for _, match := range b.Matches {
		pairing := standings.Pairing{Round: match.Round, TieBreaks: match.TieBreaks}
		for i, player := range match.Players {
			if pairing.Engines[i], pairing.Points[i] = rows[player].Engine, float64(match.HalfPoints[i])/2; player == match.Winner {
				pairing.Winner = rows[player].Engine
			}
		}
		s.Pairings = append(s.Pairings, pairing)
	}
	places := b.Places()
	for i := range s.Standings {
		row := &s.Standings[i]
		if place := places[row.Player]; s.Format == spec.Swiss {
			row.Swiss = &standings.SwissPlace{Score: float64(place.Score) / 2, Byes: place.Byes, Buchholz: float64(place.Buchholz) / 2}
		} else {
			row.Knockout = &standings.KnockoutPlace{Round: place.Reached, Byes: place.Byes}
		}
	}
	slices.SortStableFunc(s.Standings, func(a, b standings.Row) int {
		if a.Swiss == nil {
			return cmp.Compare(b.Knockout.Round, a.Knockout.Round)
		}
		return cmp.Or(cmp.Compare(b.Swiss.Score, a.Swiss.Score), cmp.Compare(b.Swiss.Buchholz, a.Swiss.Buchholz))
	})
	if b.Over() && s.Format == spec.Knockout {
		s.Winner = s.Standings[0].Engine
	}
}
