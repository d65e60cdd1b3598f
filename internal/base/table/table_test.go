package table_test

import (
	"testing"

	"arbiter/internal/base/table"
)

func TestWidthAndFitCountTerminalColumns(t *testing.T) {
	for _, c := range []struct {
		text    string
		width   int
		inThree string
	}{
		{"Toga II", 7, "Tog"},
		{"象棋", 4, "象"},
		{"Rose\u0301", 4, "Ros"},
		{"±αβ°", 4, "±αβ"}, // wide in East Asian locales
		{"👩\u200d💻ab", 4, "👩\u200d💻a"},
	} {
		if got := table.Width(c.text); got != c.width {
			t.Errorf("width of %q: got %d, want %d", c.text, got, c.width)
		}
		if got := table.Fit(c.text, 3); got != c.inThree {
			t.Errorf("%q in three columns: got %q, want %q", c.text, got, c.inThree)
		}
	}
}

func TestColumnsLineUpAroundWideCharacters(t *testing.T) {
	scores := table.New("<Engine", "Elo")
	scores.Add("象棋", "5")
	scores.Add("abcd", "-120")
	want := "Engine   Elo\n象棋       5\nabcd    -120\n"
	if got := scores.Text(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
