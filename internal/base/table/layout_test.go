package table_test

import (
	"slices"
	"strings"
	"testing"

	"arbiter/internal/base/table"
)

func TestWrapBreaksBetweenWordsAndKeepsFiguresWhole(t *testing.T) {
	const line = "new against base: Elo +12.3 +/- 4.5, LOS >99.9%; pentanomial [1, 22, 3, 4, 5] in 70 games."
	for columns := 30; columns < len(line); columns++ {
		got := table.Wrap(line, columns)
		for _, figure := range []string{"Elo +12.3 +/- 4.5", "LOS >99.9%", "[1, 22, 3, 4, 5]", "70 games"} {
			if !strings.Contains(got, figure) {
				t.Errorf("in %d columns, %q is broken:\n%s", columns, figure, got)
			}
		}
		if strings.ReplaceAll(got, "\n", " ") != line || widest(got) > columns {
			t.Errorf("in %d columns, got\n%s", columns, got)
		}
	}
}

func TestWrapKeepsIndentsAndLongWords(t *testing.T) {
	for _, c := range []struct {
		text    string
		columns int
		want    string
	}{
		{"one two three", 0, "one two three"},
		{"  one two three\nfour", 10, "  one two\n  three\nfour"},
		{"see /a/very/long/path now", 10, "see\n/a/very/long/path\nnow"},
		{"象棋 象棋 象棋", 10, "象棋 象棋\n象棋"},
	} {
		if got := table.Wrap(c.text, c.columns); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func widest(text string) (columns int) {
	for line := range strings.SplitSeq(text, "\n") {
		columns = max(columns, table.Width(line))
	}
	return columns
}

func TestALayoutFitsAndLosesNoFigure(t *testing.T) {
	figures := []string{"+2800.5", "123.4", "1000000", "400000", "350000", "250000", "575000.0", "57.5%"}
	wide := strings.Repeat("象", 15)
	long := strings.Repeat("x", 40)
	for _, names := range [][]string{
		{"a", "b"},
		{strings.Repeat("x", 29) + "1", strings.Repeat("x", 29) + "2"},
		{wide + "一" + wide, wide + "二" + wide},
		{long + "a" + long + "a" + long, long + "b" + long + "a" + long, long + "a" + long + "b" + long},
	} {
		scores := table.New("<Engine", "Elo", "+/-", "Games", "Wins", "Draws", "Losses", "Points", "Score", "<")
		for _, name := range names {
			scores.Add(slices.Concat([]string{name}, figures, []string{"12 forfeits"})...)
		}
		for columns := 40; columns <= 130; columns++ {
			got := table.Layout{Columns: columns}.Text(scores)
			if widest(got) > columns {
				t.Fatalf("wider than %d:\n%s", columns, got)
			}
			for _, figure := range append(figures, "12 forfeits") {
				if strings.Count(got, " "+figure) != len(names) {
					t.Fatalf("want %q for each engine in\n%s", figure, got)
				}
			}
			shown := map[string]bool{}
			for line := range strings.Lines(got) {
				if strings.Contains(line, figures[0]) {
					shown[strings.Fields(line)[0]] = true
				}
			}
			if len(shown) != len(names) {
				t.Fatalf("the names are not distinct in\n%s", got)
			}
		}
	}
}

func TestWholeNamesGetALineOfTheirOwn(t *testing.T) {
	openings := table.New("<Opening", "Games")
	openings.Add("B20 Sicilian Defense: Wing Gambit", "12")
	openings.Add("A40", "7")
	want := "Opening  Games\nB20 Sicilian Defense: Wing Gambit\n            12\nA40          7\n"
	if got := (table.Layout{Columns: 35, WholeNames: true}).Text(openings); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
