package progress

import (
	"fmt"
	"time"

	"arbiter/internal/tournament/standings"
)

// Pace is how far a run has got.
type Pace struct {
	Done        int              `json:"games"`
	Left        int              `json:"games_left"` // an estimate, in an SPRT
	PerMinute   standings.Figure `json:"games_per_minute"`
	SecondsLeft standings.Figure `json:"seconds_left"`
	Text        string           `json:"text"`
}

// PaceOf works the pace out from the time since the run began or resumed. The summary is nil before the first game.
func PaceOf(outline Outline, summary *standings.Summary, elapsed time.Duration) Pace {
	run := outline.Run
	if summary != nil {
		run = summary.Run
	}
	p := Pace{
		Done:        run.Games,
		Left:        max(0, run.Planned-run.Games),
		PerMinute:   standings.None(),
		SecondsLeft: standings.None(),
	}
	p.Text = fmt.Sprintf("%d/%d games", p.Done, p.Done+p.Left)
	if test := run.Test; test != nil {
		likely := int(test.ExpectedGames(test.Elo1))
		if summary != nil {
			likely = summary.SPRT.GamesLeft
		}
		if run.Planned == 0 || likely < p.Left {
			p.Left = likely
		}
		p.Text = fmt.Sprintf("%d games, probably %d left", p.Done, p.Left)
	}
	if played := p.Done - outline.Run.Games; played > 0 {
		perMinute := float64(played) / elapsed.Minutes()
		p.PerMinute = standings.Figure(perMinute)
		p.SecondsLeft = standings.Figure(60 * float64(p.Left) / perMinute)
		p.Text += fmt.Sprintf(", %.1f games a minute, about %s left", perMinute, roughly(float64(p.Left)/perMinute))
	}
	return p
}

// Share is from 0 to 1.
func (p Pace) Share() float64 { return float64(p.Done) / float64(max(1, p.Done+p.Left)) }

func roughly(minutes float64) string {
	switch {
	case minutes < 1.5:
		return fmt.Sprintf("%.0f s", 60*minutes)
	case minutes < 90:
		return fmt.Sprintf("%.0f min", minutes)
	case minutes < 48*60:
		return fmt.Sprintf("%.1f h", minutes/60)
	}
	return fmt.Sprintf("%.1f days", minutes/60/24)
}
