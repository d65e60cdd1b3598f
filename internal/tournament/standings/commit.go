package standings

import (
	"fmt"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// CommitBlock is the result of two engines for a commit message, in the lines that OpenBench writes.
// All its figures are from the first engine's side, and cover the same games as its Elo.
func CommitBlock(s *Summary) (string, error) {
	m := Result(s)
	if m == nil || len(s.Engines) != 2 {
		return "", fail.Inputf("a commit block compares two engines, but run %d has %d; choose another format",
			s.ID, len(s.Engines))
	}
	var block strings.Builder
	line := func(label, content string) { fmt.Fprintf(&block, "%-5s | %s\n", label, content) }
	line("Elo", commitElo(m))
	if s.SPRT == nil {
		line("Conf", commitConditions(&s.Run))
	} else {
		line("SPRT", commitConditions(&s.Run))
		line("LLR", commitLLR(s.SPRT))
	}
	line("Games", fmt.Sprintf("N: %d W: %d L: %d D: %d", m.Wins+m.Losses+m.Draws, m.Wins, m.Losses, m.Draws))
	if m.Pentanomial != nil {
		line("Penta", m.pentanomialText())
	}
	return block.String(), nil
}

func commitElo(m *Match) string {
	switch {
	case m.Elo.Exists() && m.EloError.Exists():
		return m.Elo.Format("%.2f") + m.EloError.Format(" +- %.2f") + " (95%)"
	case m.Elo.Exists():
		return m.Elo.Format("%.2f") + " (no margin)"
	case m.AtLeast.Exists():
		return m.AtLeast.Format("> %.0f") + " (95%)"
	case m.AtMost.Exists():
		return m.AtMost.Format("< %.0f") + " (95%)"
	}
	return "not known (too few games)"
}

func commitLLR(t *TestState) string {
	content := fmt.Sprintf("%s (%.2f, %.2f) [%.2f, %.2f] (%s)",
		Figure(t.LLR).Format("%.2f"), t.Lower, t.Upper, t.Elo0, t.Elo1, t.Model)
	if t.Verdict == rating.Undecided {
		content += " undecided"
	}
	return content
}

func commitConditions(run *runs.Run) string {
	first := commitEngine(runs.ConditionsOfPlayer(run, 0))
	second := commitEngine(runs.ConditionsOfPlayer(run, 1))
	if first == second {
		return first
	}
	return first + " vs " + second
}

func commitEngine(e runs.EngineConditions) string {
	var parts []string
	if e.TimeControl != "" {
		parts = append(parts, commitClock(e.TimeControl))
	}
	if e.MoveTime > 0 {
		parts = append(parts, "MT="+milliseconds(e.MoveTime))
	}
	if e.Nodes > 0 {
		parts = append(parts, fmt.Sprintf("N=%d", e.Nodes))
	}
	if e.Depth > 0 {
		parts = append(parts, fmt.Sprintf("D=%d", e.Depth))
	}
	if len(parts) == 0 {
		parts = append(parts, "limits not known")
	}
	if e.Threads != nil {
		parts = append(parts, fmt.Sprintf("Threads=%d", *e.Threads))
	}
	if e.Hash != nil {
		parts = append(parts, fmt.Sprintf("Hash=%dMB", *e.Hash))
	}
	return strings.Join(parts, " ")
}

// commitClock turns PGN's 40/10+0.1 into 40/10.0+0.1s.
func commitClock(timeControl string) string {
	control, err := clock.Parse(strings.Split(timeControl, ":")...)
	if err != nil {
		return text.Clean(timeControl)
	}
	periods := make([]string, len(control))
	for i, p := range control {
		periods[i] = decimalSeconds(p.Time) + "+" + decimalSeconds(p.Increment)
		switch {
		case p.Hourglass:
			periods[i] = "hg" + decimalSeconds(p.Time)
		case p.Moves > 0:
			periods[i] = fmt.Sprintf("%d/%s", p.Moves, periods[i])
		}
	}
	return strings.Join(periods, ":") + "s"
}

func decimalSeconds(d time.Duration) string {
	seconds := clock.Seconds(d)
	if !strings.Contains(seconds, ".") {
		seconds += ".0"
	}
	return seconds
}
