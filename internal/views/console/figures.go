package console

import (
	"fmt"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

func gameLine(r *game.Record, engines []runs.Engine) string {
	name := func(side game.Color) string { return engines[r.Players[side]].Name }
	if r.Voided {
		line := fmt.Sprintf("Game %d is voided and will be replayed: %s %s",
			r.Number, name(r.Fault.Side), r.Fault.Detail)
		return text.Clean(line) + "\n"
	}
	line := fmt.Sprintf("Game %d: %s vs %s %s (%s)",
		r.Number, name(game.White), name(game.Black), r.Result, pgn.Ending(r))
	if r.Fault != nil {
		line += fmt.Sprintf(" FORFEIT: %s %s", name(r.Fault.Side), r.Fault.Detail)
	}
	return text.Clean(line) + "\n"
}

// figures are the standings while a run is played. Their tables fit so many columns.
func figures(s *standings.Summary, columns int) string {
	if s == nil {
		return ""
	}
	var out string
	switch {
	case s.SPRT != nil:
		out = s.SPRT.Gauge() + "\n"
	case s.Tuning != nil:
		out = standings.TuningProgress(s.Tuning, columns)
	default:
		out = standings.TableText(s, columns)
	}
	var remarks []string
	if m := standings.Result(s); m != nil {
		remarks = append(remarks, m.Sentence())
	}
	if s.Lagging {
		remarks = append(remarks, "The table is from some games ago, since a field this large is rated only now and then.")
	}
	if leftOut := standings.LeftOut(s); leftOut != "" {
		remarks = append(remarks, leftOut)
	}
	remarks = append(remarks, standings.SlowerWarnings(s)...)
	if s.SPRT != nil && s.Forfeits > 0 {
		remarks = append(remarks, s.ForfeitWarning())
	}
	remarks = append(remarks, standings.SetAsideWarnings(&s.Run)...)
	for _, remark := range append(remarks, s.WorkerWarnings()...) {
		out += text.Clean(remark) + "\n"
	}
	return out + workerTable(s, columns)
}

func workerTable(s *standings.Summary, columns int) string {
	if len(s.Workers) == 0 {
		return ""
	}
	return table.Layout{Columns: columns}.Text(s.WorkerTable())
}

// quietLine sums a run up in one line. Its last parts are dropped where the line would not fit.
func quietLine(s *standings.Summary, pace progress.Pace, voided, columns int) string {
	parts := []string{pace.Games}
	if s.Forfeits > 0 {
		parts = append(parts, text.Count(s.Forfeits, "forfeit"))
	}
	if voided > 0 {
		parts = append(parts, fmt.Sprintf("%d voided", voided))
	}
	if s.SPRT != nil {
		parts = append(parts, standings.Figure(s.SPRT.LLR).Format("LLR %.2f"))
	}
	if pace.TimeLeft != "" {
		parts = append(parts, pace.TimeLeft)
	}
	if m := standings.Result(s); m != nil && m.EloError.Exists() {
		parts = append(parts, "Elo "+standings.WithMargin(m.Elo, m.EloError))
	}
	for len(parts) > 1 && len(strings.Join(parts, ", ")) > columns {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, ", ") + "\n"
}
