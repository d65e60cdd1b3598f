package standings_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
)

func match() runs.Run {
	return runs.Run{Status: runs.Finished, Engines: []runs.Engine{{Name: "new"}, {Name: "base"}}}
}

// outcomes are paired games, with W for a win of the first engine and L for a loss.
func outcomes(letters string) (games []game.Outcome) {
	for i, letter := range letters {
		var o game.Outcome
		o.Number = i + 1
		o.Pair = i/2 + 1
		o.Players = [2]int{i % 2, 1 - i%2}
		o.Result = game.BlackWins
		if (letter == 'W') == (i%2 == 0) {
			o.Result = game.WhiteWins
		}
		games = append(games, o)
	}
	return games
}

func played(run runs.Run, letters string) *standings.Summary {
	counted := tally.New(&run)
	for _, o := range outcomes(letters) {
		counted.Add(o)
	}
	return counted.Summary(run)
}

// oneToThree is worth -190.8 Elo.
var oneToThree = strings.Repeat("WLLL", 50)

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestTwoEnginesShowTheWholeDifference(t *testing.T) {
	for _, c := range []struct {
		anchors       [2]*float64
		first, second string
	}{
		{[2]*float64{}, "new -190.8", "base +0.0 -"},
		{[2]*float64{nil, new(2000.0)}, "new 1809.2", "base 2000.0 -"},
		{[2]*float64{new(2000.0), nil}, "new 2000.0 -", "base 2190.8"},
		{[2]*float64{new(2000.0), new(2100.0)}, "new 2000.0", "base 2100.0"},
	} {
		run := match()
		run.Engines[0].Anchor = c.anchors[0]
		run.Engines[1].Anchor = c.anchors[1]
		s := played(run, oneToThree)
		says(t, s.Text(), c.first, c.second, "new against base: Elo -190.8")
		says(t, strings.ReplaceAll(s.Markdown(), "|", ""), c.first, c.second)
	}
	says(t, played(match(), oneToThree).CSV(), ",-95.4") // programs keep the rating that was released
}

func TestTheTableLeavesOutWhatTheSentenceDoes(t *testing.T) {
	s := played(match(), oneToThree+"W")
	margin := s.Match.EloError.Format("%.1f")
	says(t, s.Text(), "new -190.8 "+margin+" 201", "Elo -190.8 +/- "+margin, "1 game that is waiting for the other half")

	run := match()
	run.Test = &runs.Test{SPRT: rating.SPRT{Elo0: 0, Elo1: 50, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}}
	s = played(run, oneToThree+strings.Repeat("W", 200))
	elo := s.SPRT.Elo.Format("%+.1f")
	says(t, s.Text(), "new "+elo, "Elo "+elo, "later games that the test has not taken")
}

func listOf(t *testing.T, letters string) *standings.List {
	pool := tally.NewPool()
	pool.Player("new")
	pool.Player("base")
	for _, o := range outcomes(letters) {
		pool.Add(o)
	}
	list, err := pool.Rate(nil, false)
	if err != nil {
		t.Fatal(err)
	}
	standings.SetSecond(list, "base")
	return list
}

func TestAListOfTwoShowsTheWholeDifference(t *testing.T) {
	list := listOf(t, oneToThree)
	margin := (2 * list.Ratings[0].EloError).Format("%.1f")
	says(t, list.Text(), "base +0.0 - >99.9%", "new -190.8 "+margin, "relative to base")
}

func TestAPerfectScoreDoesNotReadBackwards(t *testing.T) {
	for letters, want := range map[string]string{
		"WWWW":                   "new - -",
		"LLLL":                   "new - -",
		strings.Repeat("W", 100): "new >+",
		strings.Repeat("L", 100): "new <-",
	} {
		says(t, played(match(), letters).Text(), want)
		says(t, listOf(t, letters).Text(), want)
	}
}

func TestAVerdictSaysWhatTheTestShows(t *testing.T) {
	for _, c := range []struct {
		elo0, elo1 float64
		pass, fail string
		gain       bool
	}{
		{-10, 0, "no loss as large as 10 nElo was found (", "a loss was found (", false},
		{0, 5, "a gain was found (", "no gain as large as 5 nElo was found (", true},
		{-3, 1, "no loss as large as 3 nElo", "no gain as large as 1 nElo", false},
		{-6, -2, "no loss as large as 6 nElo", "a loss of more than 2 nElo", false},
		{2, 6, "a gain of more than 2 nElo", "no gain as large as 6 nElo", true},
	} {
		run := match()
		run.Test = &runs.Test{SPRT: rating.SPRT{Elo0: c.elo0, Elo1: c.elo1, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}}
		passed := played(run, strings.Repeat("WWWL", 500)).Text()
		failed := played(run, strings.Repeat("LLLW", 500)).Text()
		says(t, passed, "H1 accepted: new passes against base; "+c.pass)
		says(t, failed, "H0 accepted: new fails against base; "+c.fail)
		if strings.Contains(passed, "publish") != c.gain || strings.Contains(failed, "publish") {
			t.Errorf("advice on publishing goes with a gain only; got\n%s\n%s", passed, failed)
		}
		says(t, played(run, "WL").Title(), "2 games, finished undecided")
	}
}

func TestAVerdictKeepsTheDoubtThatTheMarginLeaves(t *testing.T) {
	even := standings.EstimateOf(rating.Counts{100, 400, 1000, 400, 100})
	swept := standings.EstimateOf(rating.Counts{150, 0, 0, 0, 0})
	for _, c := range []struct {
		elo0, elo1 float64
		verdict    rating.Verdict
		estimate   standings.Estimate
		want       string
	}{
		{-10, 0, rating.H1, even, "no loss as large as 10 nElo was found, but a smaller one is not ruled out"},
		{-10, 0, rating.H0, even, "a loss was found, though it may be smaller than 10 nElo"},
		{0, 5, rating.H1, even, "a gain was found, though it may be smaller than 5 nElo"},
		{0, 5, rating.H0, even, "no gain as large as 5 nElo was found, but a smaller one is not ruled out"},
		{0, 5, rating.H0, swept, "no gain as large as 5 nElo was found ("},
	} {
		test := standings.TestState{Verdict: c.verdict}
		test.SPRT = rating.SPRT{Elo0: c.elo0, Elo1: c.elo1, Model: rating.Normalized}
		test.Estimate = c.estimate
		says(t, test.Conclusion(runs.Finished), c.want)
	}
}

func TestFiguresClaimNoMoreThanTheGamesShow(t *testing.T) {
	for _, c := range []struct {
		counts rating.Counts
		want   string
	}{
		{rating.Counts{0, 0, 0, 0, 0}, "too few games for an Elo"},
		{rating.Counts{0, 0, 0, 0, 2}, "won every game, but too few games"},
		{rating.Counts{2, 0, 0, 0, 0}, "lost every game, but too few games"},
		{rating.Counts{0, 0, 0, 1, 1}, "(too few games for a margin)"},
		{rating.Counts{0, 0, 500, 0, 0}, "Elo +0.0 (no margin, since the results are all alike)"},
		{rating.Counts{0, 0, 100}, "won every game, so Elo is above +"},
		{rating.Counts{100, 0, 0}, "lost every game, so Elo is below -"},
		{rating.Counts{100, 100, 900}, "LOS >99.9%"},
		{rating.Counts{900, 100, 100}, "LOS <0.1%"},
	} {
		says(t, standings.Figures(standings.EstimateOf(c.counts), c.counts), c.want)
	}
}

func TestACautionIsShownOnce(t *testing.T) {
	run := match()
	run.Test = &runs.Test{SPRT: rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: rating.Bayesian}}
	s := played(run, "WL")
	s.SPRT.Caution = "too many draws"
	for _, text := range []string{s.Text(), s.Markdown()} {
		if strings.Count(text, "WARNING: too many draws.") != 1 {
			t.Errorf("want one caution in\n%s", text)
		}
	}
}

func TestADamagedRunIsListedWithTheOthers(t *testing.T) {
	stored := []runs.Run{match(), match()}
	stored[1].ID = 2
	overviews := standings.Overviews(stored, func(run runs.Run) (*standings.Summary, error) {
		if run.ID == 2 {
			return nil, errors.New("bad result")
		}
		return played(run, oneToThree), nil
	})
	got := []string{overviews[0].EloText(), overviews[1].EloText(), overviews[1].VerdictText()}
	if want := []string{"-190.8", "-", "damaged"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
