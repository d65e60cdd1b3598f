package console

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arbiter/internal/base/table"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
)

func match(planned int) runs.Run {
	engines := []runs.Engine{{Name: strings.Repeat("a", 30)}, {Name: strings.Repeat("象", 30)}}
	return runs.Run{ID: 1, Status: runs.Running, Planned: planned, Engines: engines}
}

// logOf plays a run whose games take ten seconds each, and returns what a console wrote to a file.
func logOf(t *testing.T, run runs.Run, quiet bool, change func(*game.Record, *standings.Summary)) string {
	t.Setenv("COLUMNS", "")
	out, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	var now time.Time
	c := New(out, quiet)
	c.now = func() time.Time { return now }
	c.Begin(progress.Outline{Run: run, Tournament: &spec.Tournament{Engines: make([]spec.Engine, 2)}})
	counted := tally.New(&run)
	for number := 1; number <= run.Planned; number++ {
		now = now.Add(10 * time.Second)
		record := &game.Record{}
		record.Number = number
		record.Players = [2]int{number % 2, 1 - number%2}
		record.Result = game.WhiteWins
		counted.Add(record.Outcome())
		summary := counted.Summary(run)
		change(record, summary)
		c.Committed([]*game.Record{record}, summary)
	}
	c.Close()
	return testkit.Read(t, out.Name())
}

func TestQuietPrintsALineAMinuteAndSumsForfeitsUp(t *testing.T) {
	log := logOf(t, match(31), true, func(r *game.Record, s *standings.Summary) {
		r.Fault = &game.Fault{Detail: "crashed"}
		s.Forfeits = s.Games
	})
	const want = 1 + quietFaults + 1 + 5 // the outline, the first forfeits, a notice, and five minutes
	if strings.Count(log, "\n") != want || !strings.Contains(log, "30/31 games, 30 forfeits") {
		t.Errorf("want %d lines that sum the forfeits up, got\n%s", want, log)
	}
}

func TestALogLeavesTheLastTableToTheResult(t *testing.T) {
	log := logOf(t, match(3), false, func(*game.Record, *standings.Summary) {})
	_, afterTheEnd, _ := strings.Cut(log, "Game 3:")
	if strings.Count(log, "Score") != 2 || strings.Count(afterTheEnd, "\n") != 1 {
		t.Errorf("want a table after each game but the last, got\n%s", log)
	}
}

func TestACautionIsGivenOnce(t *testing.T) {
	run := match(5)
	run.Test = &runs.Test{SPRT: rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: rating.Bayesian}}
	log := logOf(t, run, true, func(_ *game.Record, s *standings.Summary) { s.SPRT.Caution = "too many draws" })
	if strings.Count(log, "Warning: too many draws") != 1 {
		t.Errorf("want one caution, got\n%s", log)
	}
}

func TestTheLiveDisplayCutsNoFigure(t *testing.T) {
	run := match(0)
	counted := tally.New(&run)
	for i := range 3000 {
		winner := min(i%3, 1)
		var o game.Outcome
		o.Players = [2]int{winner, 1 - winner}
		o.Result = game.WhiteWins
		counted.Add(o)
	}
	s := counted.Summary(run)
	pace := progress.Pace{Text: "1000000 games, probably 1000000 left, 100000.0 games a minute, at most 12.5 days left"}
	lines := frame(new(screen).bar(pace, 79)+figures(s, 79), 79, 22)
	shown := strings.Join(lines, "\n")
	elo := standings.WithMargin(s.Match.Elo, s.Match.EloError)
	for _, figure := range []string{"12.5 days", "66.7%", "33.3%", elo, "LOS <0.1%."} {
		if !strings.Contains(shown, figure) {
			t.Errorf("want %q in\n%s", figure, shown)
		}
	}
	for _, line := range lines {
		if table.Width(line) > 79 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestProgressSaysWhatWasSetAside(t *testing.T) {
	run := match(3)
	run.SetAside = []runs.SetAside{{Worker: "bad", Reason: "it crashed", Games: 2}}
	log := logOf(t, run, false, func(*game.Record, *standings.Summary) {})
	if !strings.Contains(log, "WARNING: worker bad was suspended") {
		t.Errorf("want a warning, got\n%s", log)
	}
}
