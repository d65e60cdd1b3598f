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
func (o Outline) Text() string { return OutlineText(o, 0) }

// OutlineText describes the run in so many columns. With 0, each sentence is one line, and the table fits 80.
func OutlineText(o Outline, columns int) string {
	t := o.Tournament
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s, %s, %s, %s\n", o.name(), t.Format, t.Variant, o.length(), o.width())
	engines := table.New("<", "<Engine", "<Program", "<Thinks for")
	for i, e := range t.Engines {
		engines.Add("", e.Name, o.Run.Engines[i].Profile.Name, e.Limits.Words())
	}
	out.WriteString(table.Layout{Columns: columns}.Text(engines))
	order := "in order"
	if t.Openings.Random {
		order = "in random order"
	}
	fmt.Fprintf(&out, "Book: %s, %s, %s", filepath.Base(t.Openings.Book), text.Count(o.Openings, "opening"), order)
	if o.Run.ID != 0 || t.Seed != nil {
		fmt.Fprintf(&out, "; seed %d", o.Run.Seed)
	}
	if o.Run.Games > 0 {
		out.WriteString("\n" + o.resuming())
	}
	if o.Run.Test != nil {
		out.WriteString("\n" + o.test())
	}
	if o.Run.Tune != nil {
		out.WriteString("\n" + o.tune())
	}
	return table.Wrap(text.CleanLines(out.String()), columns) + "\n"
}

// OutlineLine is the outline in one line.
func OutlineLine(o Outline) string {
	if o.Run.Games > 0 {
		return o.name() + ". " + o.resuming()
	}
	return o.name() + ": " + o.length()
}

func (o Outline) name() string {
	if o.Run.ID == 0 {
		return o.Tournament.Name
	}
	return fmt.Sprintf("Run %d, %s", o.Run.ID, o.Tournament.Name)
}

func (o Outline) width() string {
	if o.Concurrency == 0 {
		return "played by workers"
	}
	return fmt.Sprintf("%d at a time", o.Concurrency)
}

func (o Outline) resuming() string {
	if o.Tournament.Incremental { // its games may just have been taken over
		return "Going on after " + text.Count(o.Run.Games, "stored game")
	}
	return "Resuming after " + text.Count(o.Run.Games, "stored game")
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

func (o Outline) tune() string {
	const mostNamed = 40
	parameters := o.Run.Tune.Parameters
	var ranges []string
	for _, p := range parameters[:min(len(parameters), mostNamed)] {
		ranges = append(ranges, fmt.Sprintf("%s %v (%v to %v)", p.Name, *p.Start, *p.Min, *p.Max))
	}
	if len(parameters) > mostNamed {
		ranges = append(ranges, "...")
	}
	return fmt.Sprintf("Tuning %s, by the %s method: %s",
		text.Count(len(parameters), "parameter"), o.Run.Tune.Method, strings.Join(ranges, ", "))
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
