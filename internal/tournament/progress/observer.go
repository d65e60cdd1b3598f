// Package progress is what an observer learns of a run while it is played: its outline, its games and its pace.
package progress

import (
	"fmt"
	"path/filepath"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// Observer follows a run. Its methods may be called from several goroutines, and should return promptly.
type Observer interface {
	// Begin comes once, before the first game.
	Begin(Outline)
	// Committed brings games that are now safely stored, and the standings with them. Neither may be changed.
	// A voided attempt comes too, and is no part of the standings.
	Committed([]*game.Record, *standings.Summary)
	// Warn brings something that the user should know.
	Warn(message string)
	// Note brings news that needs no action.
	Note(message string)
}

// Silent ignores everything. Embed it to follow only some events.
type Silent struct{}

// Begin does nothing.
func (Silent) Begin(Outline) {}

// Committed does nothing.
func (Silent) Committed([]*game.Record, *standings.Summary) {}

// Warn does nothing.
func (Silent) Warn(string) {}

// Note does nothing.
func (Silent) Note(string) {}

// All tells several observers everything.
type All []Observer

// Begin tells each.
func (all All) Begin(outline Outline) {
	for _, o := range all {
		o.Begin(outline)
	}
}

// Committed tells each.
func (all All) Committed(records []*game.Record, summary *standings.Summary) {
	for _, o := range all {
		o.Committed(records, summary)
	}
}

// Warn tells each.
func (all All) Warn(message string) {
	for _, o := range all {
		o.Warn(message)
	}
}

// Note tells each.
func (all All) Note(message string) {
	for _, o := range all {
		o.Note(message)
	}
}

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
	test, names := o.Run.Test, o.Tournament.Names()
	assumption := ""
	if test.Model != rating.Normalized {
		assumption = ", if half are drawn"
	}
	return fmt.Sprintf("SPRT of %s against %s: H0 %g, H1 %g %s (%s model), alpha %g, beta %g\n"+
		"Expected length: about %.0f games at H0, %.0f at H1 and %.0f midway%s; far fewer if the difference is large",
		names[0], names[1], test.Elo0, test.Elo1, standings.Unit(test.SPRT), test.Model, test.Alpha, test.Beta,
		test.ExpectedGames(test.Elo0), test.ExpectedGames(test.Elo1), test.ExpectedGames((test.Elo0+test.Elo1)/2), assumption)
}
