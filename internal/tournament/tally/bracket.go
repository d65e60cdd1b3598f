package tally

import (
	"cmp"
	"slices"

	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

// applyBracket ranks by the format's own rules, and keeps the order that it finds among equals.
// The rows are by player.
func applyBracket(s *standings.Summary, b *bracket.Bracket, rows []standings.Row) {
	s.Planned = b.Planned()
	for _, match := range b.Matches {
		s.Pairings = append(s.Pairings, pairingOf(match, rows))
	}
	if s.Format == spec.Swiss {
		rankSwiss(s.Standings, b.Places())
		return
	}
	rankKnockout(s.Standings, b.Places())
	if b.Over() && s.Format == spec.Knockout {
		s.Winner = s.Standings[0].Engine
	}
}

func pairingOf(match *bracket.Match, rows []standings.Row) standings.Pairing {
	pairing := standings.Pairing{Round: match.Round, TieBreaks: match.TieBreaks}
	for i, player := range match.Players {
		pairing.Engines[i] = rows[player].Engine
		pairing.Points[i] = float64(match.HalfPoints[i]) / 2
		if player == match.Winner {
			pairing.Winner = rows[player].Engine
		}
	}
	return pairing
}

func rankSwiss(rows []standings.Row, places []bracket.Place) {
	for i := range rows {
		place := places[rows[i].Player]
		rows[i].Swiss = &standings.SwissPlace{
			Score:    float64(place.Score) / 2,
			Byes:     place.Byes,
			Buchholz: float64(place.Buchholz) / 2,
		}
	}
	slices.SortStableFunc(rows, func(a, b standings.Row) int {
		return cmp.Or(cmp.Compare(b.Swiss.Score, a.Swiss.Score), cmp.Compare(b.Swiss.Buchholz, a.Swiss.Buchholz))
	})
}

func rankKnockout(rows []standings.Row, places []bracket.Place) {
	for i := range rows {
		place := places[rows[i].Player]
		rows[i].Knockout = &standings.KnockoutPlace{Round: place.Reached, Byes: place.Byes}
	}
	slices.SortStableFunc(rows, func(a, b standings.Row) int { return cmp.Compare(b.Knockout.Round, a.Knockout.Round) })
}
