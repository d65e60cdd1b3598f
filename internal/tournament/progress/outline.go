package progress

import (
	"fmt"
	"path/filepath"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// Outline is a run that is about to be played.
type Outline struct {
	Run         runs.Run // its ID is 0 if it is not stored
	Tournament  *spec.Tournament
	Openings    int
	Concurrency int
}

// Text describes the run, with the clocks spelled out.
func (o Outline) Text() string {
	t := o.Tournament
	var out strings.Builder
	if o.Run.ID != 0 {
		fmt.Fprintf(&out, "Run %d, ", o.Run.ID)
	}
	fmt.Fprintf(&out, "%s: %s, %s, %s, %d at a time\n", t.Name, t.Format, t.Variant, o.length(), o.Concurrency)
	engines := table.New("<", "<Engine", "<Program", "<Thinks for")
	for i, e := range t.Engines {
		engines.Add("", e.Name, o.Run.Engines[i].Profile.Name, e.Limits.Words())
	}
	out.WriteString(engines.Text())
	order := "in order"
	if t.Openings.Random {
		order = "in random order"
	}
	fmt.Fprintf(&out, "Book: %s, %s, %s", filepath.Base(t.Openings.Book), text.Count(o.Openings, "opening"), order)
	if o.Run.ID != 0 || t.Seed != nil {
		fmt.Fprintf(&out, "; seed %d", o.Run.Seed)
	}
	if o.Run.Games > 0 {
		fmt.Fprintf(&out, "\nResuming after %s", text.Count(o.Run.Games, "stored game"))
	}
	if o.Run.Test != nil {
		out.WriteString("\n" + o.test())
	}
	return text.CleanLines(out.String()) + "\n"
}

func (o Outline) length() string {
	length := text.Count(o.Run.Planned, "game")
	if o.Run.Planned == 0 {
		length = "no cap on games"
	} else if o.Run.Test != nil {
		length = "a cap of " + length
	}
	if o.Tournament.MaxTime > 0 {
		length += ", at most " + o.Tournament.MaxTime.String()
	}
	return length
}

func (o Outline) test() string {
	test := o.Run.Test
	names := o.Tournament.Names()
	assumption := ""
	if test.Model != rating.Normalized {
		assumption = ", if half are drawn"
	}
	hypotheses := fmt.Sprintf("SPRT of %s against %s: H0 %g, H1 %g %s (%s model), alpha %g, beta %g",
		names[0], names[1], test.Elo0, test.Elo1, standings.Unit(test.SPRT), test.Model, test.Alpha, test.Beta)
	midway := (test.Elo0 + test.Elo1) / 2
	length := fmt.Sprintf("Expected length: about %.0f games at H0, %.0f at H1 and %.0f midway%s",
		test.ExpectedGames(test.Elo0), test.ExpectedGames(test.Elo1), test.ExpectedGames(midway), assumption)
	return hypotheses + "\n" + length + "; far fewer if the difference is large"
}
