// Package console shows a run in a terminal or a log while it is played, and fits messages to a terminal.
package console

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/standings"
)

const (
	redrawEvery    = 250 * time.Millisecond
	reportEvery    = 10 * time.Second
	quietLineEvery = time.Minute
	// quietFaults is how many forfeits and voided games a quiet console reports one by one.
	quietFaults = 3
)

// Console shows a run: on a terminal as a live bar with standings, and elsewhere as plain lines.
type Console struct {
	mutex  sync.Mutex
	out    *os.File
	screen *screen // nil for plain lines
	quiet  bool
	label  string
	now    func() time.Time
	stop   chan struct{}

	outline progress.Outline
	summary *standings.Summary
	meter   progress.Meter
	caps    progress.CapWatch
	began   time.Time
	shown   time.Time // when the figures were last printed

	faults, voided int
	cautioned      bool
	stopping       bool
}

// New writes to a file, usually stderr. Of a run's progress, a quiet console prints at most a line a minute.
func New(out *os.File, quiet bool) *Console {
	c := &Console{out: out, quiet: quiet, now: time.Now, stop: make(chan struct{})}
	if !quiet {
		c.screen = newScreen(out)
	}
	return c
}

// KeepToLines gives up the live display, which would erase what others write to the terminal. Call it before Begin.
func (c *Console) KeepToLines() { c.screen = nil }

// Label starts each message of a quiet console, to tell it from others. Call it before anything is printed.
func (c *Console) Label(label string) { c.label = label }

// Begin prints the outline.
func (c *Console) Begin(outline progress.Outline) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.outline = outline
	c.meter = progress.NewMeter(outline)
	c.began = c.now()
	c.shown = c.began
	if c.quiet {
		c.print(text.Clean(progress.OutlineLine(outline)) + "\n")
	} else {
		c.print(progress.OutlineText(outline, Columns(c.out)) + "\n")
	}
	c.warn(c.caps.AtStart(outline))
	if c.screen != nil {
		go c.animate()
	}
}

func (c *Console) animate() {
	ticker := time.NewTicker(redrawEvery)
	defer ticker.Stop()
	for {
		select {
		case <-c.stop:
			return
		case <-ticker.C:
			c.redraw()
		}
	}
}

func (c *Console) redraw() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.screen == nil {
		return
	}
	columns, rows := c.screen.size()
	pace := c.pace()
	c.screen.draw(frame(c.screen.bar(pace, columns)+figures(c.summary, columns), columns, rows))
}

// Committed reports finished games, and now and then the figures.
func (c *Console) Committed(records []*game.Record, summary *standings.Summary) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.summary = summary
	c.meter.Count(summary.Games, c.elapsed())
	var lines strings.Builder
	for _, r := range records {
		lines.WriteString(c.news(r))
	}
	c.print(lines.String())
	if test := summary.SPRT; test != nil && test.Caution != "" && !c.cautioned {
		c.cautioned = true
		c.warn(test.Caution)
	}
	if tuning := summary.Tuning; tuning != nil && tuning.Faults != "" && !c.cautioned {
		c.cautioned = true
		c.warn(tuning.Faults)
	}
	if !c.stopping {
		c.warn(c.caps.AtPace(&c.meter, summary, c.elapsed()))
		c.report()
	}
}

// news counts a game's fault, and returns what is to be said of the game.
func (c *Console) news(r *game.Record) string {
	if r.Voided {
		c.voided++
	}
	if r.Fault != nil {
		c.faults++
	}
	switch {
	case r.Fault == nil && (c.quiet || c.screen != nil):
		return ""
	case !c.quiet || c.faults <= quietFaults:
		return gameLine(r, c.outline.Run.Engines)
	case c.faults == quietFaults+1:
		return "Further forfeits and voided games are only counted.\n"
	}
	return ""
}

// report prints the figures if they are due. Near the end it does not, since the final table is about to follow.
func (c *Console) report() {
	every := reportEvery
	if c.quiet {
		every = quietLineEvery
	}
	if c.screen != nil || c.now().Sub(c.shown) < every {
		return
	}
	pace := c.pace()
	limit := c.outline.Tournament.MaxTime
	if pace.Over || limit > 0 && limit-c.elapsed() < reportEvery {
		return
	}
	c.shown = c.now()
	columns := Columns(c.out)
	if c.quiet {
		c.print(quietLine(c.summary, pace, c.voided, cmp.Or(columns, table.UsualColumns)))
	} else {
		c.print(pace.Text + "\n" + figures(c.summary, columns))
	}
}

// Warn prints a warning.
func (c *Console) Warn(message string) { c.Note("Warning: " + message) }

// Note prints a message.
func (c *Console) Note(message string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.print(text.CleanLines(message) + "\n")
}

// Stopping prints a message about an interrupt. The run's time left and its caps mean nothing from then on.
func (c *Console) Stopping(message string) {
	c.mutex.Lock()
	c.stopping = true
	c.mutex.Unlock()
	c.Note(message)
}

// Close removes the live display. A log gets the figures that the final table lacks.
func (c *Console) Close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	close(c.stop)
	switch {
	case c.screen != nil:
		c.screen.erase()
		c.screen = nil
	case !c.quiet && c.summary != nil:
		if test := c.summary.SPRT; test != nil {
			c.print(test.Gauge() + "\n")
		}
		c.print(workerTable(c.summary, Columns(c.out)))
	}
}

func (c *Console) warn(warning string) {
	if warning != "" {
		c.print("Warning: " + text.Clean(warning) + "\n")
	}
}

func (c *Console) print(lines string) {
	if lines == "" {
		return
	}
	if c.screen != nil {
		c.screen.erase()
	}
	fmt.Fprint(c.out, table.Wrap(c.label+lines, Columns(c.out)))
}

func (c *Console) elapsed() time.Duration { return c.now().Sub(c.began) }

func (c *Console) pace() progress.Pace {
	pace := c.meter.Pace(c.summary, c.elapsed())
	if c.stopping {
		pace.Text = pace.Games
	}
	return pace
}
