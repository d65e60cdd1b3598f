// Package standings holds the figures that people read about a run, and writes them as text, Markdown and CSV.
package standings

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// Score counts games from one side.
type Score struct {
	Games  int     `json:"games"`
	Wins   int     `json:"wins"`
	Draws  int     `json:"draws"`
	Losses int     `json:"losses"`
	Points float64 `json:"points"`
}

// Count adds a game in which this side scored so many half-points.
func (s *Score) Count(halfPoints int) {
	s.Games++
	s.Points += float64(halfPoints) / 2
	switch halfPoints {
	case 0:
		s.Losses++
	case 1:
		s.Draws++
	default:
		s.Wins++
	}
}

// Rating is an engine's place in a fit.
type Rating struct {
	Elo      Figure `json:"elo"`
	EloError Figure `json:"elo_error"`
	// Group is 0 without a rating. Ratings of different groups cannot be compared.
	Group   int    `json:"group,omitempty"`
	AtLeast Figure `json:"elo_at_least"`
	AtMost  Figure `json:"elo_at_most"`
	Note    string `json:"note,omitempty"`

	anchored bool // it is shown on the scale of given ratings, and is no lead over anyone
}

// Row is one engine's line of the table.
type Row struct {
	Engine string `json:"engine"`
	Score
	Rating
	Forfeits        int                   `json:"forfeits"`
	White           Score                 `json:"as_white"`
	Black           Score                 `json:"as_black"`
	SonnebornBerger float64               `json:"sonneborn_berger"`
	Endings         map[game.Reason]Score `json:"endings"`
	Opponents       []Opponent            `json:"opponents"`
	Swiss           *SwissPlace           `json:"swiss,omitempty"`
	Knockout        *KnockoutPlace        `json:"knockout,omitempty"`

	Player int `json:"-"`
}

// Opponent is an engine's score against one other.
type Opponent struct {
	Engine string `json:"engine"`
	Score
}

// Estimate is what games between two engines say about the first.
type Estimate struct {
	Elo       Figure `json:"elo"`
	EloError  Figure `json:"elo_error"`
	NElo      Figure `json:"nelo"`
	NEloError Figure `json:"nelo_error"`
	LOS       Figure `json:"los"`
	AtLeast   Figure `json:"elo_at_least"`
	AtMost    Figure `json:"elo_at_most"`
}

// EstimateOf computes the figures for counts of pairs or games.
func EstimateOf(counts rating.Counts) Estimate {
	e := counts.Estimate()
	return Estimate{
		Elo:       Figure(e.Elo),
		EloError:  Figure(e.EloError),
		NElo:      Figure(e.NElo),
		NEloError: Figure(e.NEloError),
		LOS:       Figure(e.LOS),
		AtLeast:   Figure(e.AtLeast),
		AtMost:    Figure(e.AtMost),
	}
}

// Match is an estimate with the engines that it is about.
type Match struct {
	Engine   string `json:"engine"`
	Opponent string `json:"opponent"`
	Estimate
	// Wins, Draws and Losses count the games that the estimate covers.
	Wins        int   `json:"wins"`
	Draws       int   `json:"draws"`
	Losses      int   `json:"losses"`
	Pentanomial []int `json:"pentanomial"` // null for unpaired games
	// Waiting counts games that the estimate leaves out since their partner has not been played.
	// In a test it counts all stored games that the test has not taken.
	Waiting int `json:"waiting_games"`
}

// Summary is a run with its figures.
type Summary struct {
	runs.Run
	// Tuning is nil unless the run is a tune, which has no standings.
	*Tuning
	Standings    []Row               `json:"standings"`
	Terminations map[game.Reason]int `json:"terminations"`
	Forfeits     int                 `json:"forfeits"`
	Repeats      int                 `json:"repeated_games"`       // games that are scored, but are no new evidence
	Kept         int                 `json:"kept_games,omitempty"` // games that were taken over from earlier runs
	Match        *Match              `json:"match,omitempty"`
	SPRT         *TestState          `json:"sprt,omitempty"`
	Workers      []Worker            `json:"workers,omitempty"`
	Pairings     []Pairing           `json:"pairings,omitempty"` // of a Swiss or a knockout
	Winner       string              `json:"winner,omitempty"`   // of a knockout
	// Slower names an engine of two that is clearly slower. It names both where the bench and the games disagree.
	Slower []Slowdown `json:"slower,omitempty"`
	// Identical is "games" where those show that two engines play identically, and "bench" where only that suggests it.
	Identical string `json:"identical,omitempty"`
	// Lagging marks a live summary of a large field whose Standings, Workers and Pairings are from some games ago.
	Lagging bool `json:"lagging,omitempty"`
}
