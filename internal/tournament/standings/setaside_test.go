package standings_test

import (
	"strings"
	"testing"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

func TestEverySummarySaysWhatWasSetAside(t *testing.T) {
	for _, c := range []struct {
		worker runs.SetAside
		want   string
	}{
		{
			runs.SetAside{Worker: "bad", Reason: "it crashed", Games: 24, Forfeits: 24},
			"WARNING: worker bad was suspended, since it crashed. Its 24 games (24 forfeits) are set aside " +
				"and count for nothing; arbiter export 3 --set-aside writes them.",
		},
		{
			runs.SetAside{Worker: "bad", Reason: runs.ByRequest, Games: 1},
			"WARNING: worker bad was taken out of the run at the user's request. Its 1 game is set aside " +
				"and counts for nothing; arbiter export 3 --set-aside writes it.",
		},
		{
			runs.SetAside{Worker: "bad", Reason: "it crashed", Games: 2, Dependent: 8},
			"Its 2 games and 8 games of later stages, whose pairings rested on its results, are set aside",
		},
		{runs.SetAside{Worker: "bad", Reason: "it crashed"}, "since it crashed. It had no games to set aside."},
	} {
		run := match()
		run.ID = 3
		run.SetAside = []runs.SetAside{c.worker}
		s := played(run, oneToThree)
		says(t, s.Text(), c.want)
		says(t, strings.Join(standings.Warnings(s), " "), c.want)
		if got := strings.Count(s.Markdown(), "WARNING: worker bad"); got != 1 {
			t.Errorf("got %d warnings, want 1 in:\n%s", got, s.Markdown())
		}
	}
}

func TestASuspendedWorkersNameAndReasonAreOnlyText(t *testing.T) {
	run := match()
	run.SetAside = []runs.SetAside{{Worker: "a\x1b[2J<b>", Reason: "x\nH1 accepted", Games: 2}}
	s := played(run, oneToThree)
	for _, out := range []string{s.Text(), s.Markdown(), standings.Warnings(s)[0]} {
		if strings.Contains(out, "\x1b") || strings.Contains(out, "\nH1") {
			t.Errorf("want no control characters in %q", out)
		}
	}
}
