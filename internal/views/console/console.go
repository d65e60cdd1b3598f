// Package console shows a run in a terminal or a log while it is played.
package console

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/standings"
)

const (
	redrawEvery = 250 * time.Millisecond
	reportEvery = 10 * time.Second
)

// Console shows a run: on a terminal as a live bar with standings, and elsewhere as plain lines.
type Console struct {
	mutex   sync.Mutex
	out     io.Writer
	screen  *screen // nil for plain lines
	quiet   bool
	outline progress.Outline
	summary *standings.Summary
	began   time.Time
	shown   time.Time
	stop    chan struct{}
}

// New writes to a file, usually stderr. A quiet console prints no line for an ordinary game.
func New(out *os.File, quiet bool) *Console {
	return &Console{out: out, screen: newScreen(out), quiet: quiet, stop: make(chan struct{})}
}

// Begin prints the outline.
func (c *Console) Begin(outline progress.Outline) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.outline = outline
	c.began = time.Now()
	c.shown = c.began
	c.print(outline.Text() + "\n")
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
			c.mutex.Lock()
			if c.screen != nil {
				pace := c.pace()
				c.screen.draw(pace.Share(), pace.Text, c.details())
			}
			c.mutex.Unlock()
		}
	}
}

// Committed reports finished games. Forfeits are always reported.
func (c *Console) Committed(records []*game.Record, summary *standings.Summary) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.summary = summary
	var lines strings.Builder
	for _, r := range records {
		if r.Fault != nil || c.screen == nil && !c.quiet {
			lines.WriteString(c.gameLine(r))
		}
	}
	if c.screen == nil && time.Since(c.shown) >= reportEvery {
		c.shown = time.Now()
		lines.WriteString(c.pace().Text + "\n" + c.details())
	}
	c.print(lines.String())
}

func (c *Console) gameLine(r *game.Record) string {
	name := func(side game.Color) string { return c.outline.Run.Engines[r.Players[side]].Name }
	if r.Voided {
		line := fmt.Sprintf("Game %d is voided and will be replayed: %s %s",
			r.Number, name(r.Fault.Side), r.Fault.Detail)
		return text.Clean(line) + "\n"
	}
	line := fmt.Sprintf("Game %d: %s vs %s %s (%s)",
		r.Number, name(game.White), name(game.Black), r.Result, pgn.Ending(r))
	if r.Fault != nil {
		line += fmt.Sprintf(" FORFEIT: %s %s", name(r.Fault.Side), r.Fault.Detail)
	}
	return text.Clean(line) + "\n"
}

// Warn prints a warning.
func (c *Console) Warn(message string) { c.Note("Warning: " + message) }

// Note prints a message.
func (c *Console) Note(message string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.print(text.CleanLines(message) + "\n")
}

// Close removes the live display.
func (c *Console) Close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	close(c.stop)
	if c.screen == nil && c.summary != nil && (c.summary.SPRT != nil || len(c.summary.Workers) > 0) {
		c.print(c.details())
	}
	if c.screen != nil {
		c.screen.erase()
		c.screen = nil
	}
}

func (c *Console) print(lines string) {
	if lines == "" {
		return
	}
	if c.screen != nil {
		c.screen.erase()
	}
	fmt.Fprint(c.out, lines)
}

func (c *Console) pace() progress.Pace {
	return progress.PaceOf(c.outline, c.summary, time.Since(c.began))
}

func (c *Console) details() string {
	if c.summary == nil {
		return ""
	}
	details := c.figures()
	for _, warning := range c.summary.WorkerWarnings() {
		details += text.Clean(warning) + "\n"
	}
	if len(c.summary.Workers) > 0 {
		details += c.summary.WorkerTable().Text()
	}
	return details
}

func (c *Console) figures() string {
	if test := c.summary.SPRT; test != nil {
		sentence := strings.Replace(text.Clean(test.Sentence()), "; pentanomial", "\nPentanomial", 1)
		details := test.Gauge() + "\n" + sentence + "\n"
		if c.summary.Forfeits > 0 {
			details += c.summary.ForfeitWarning() + "\n"
		}
		return details
	}
	details := c.summary.Table().Text()
	if c.summary.Match != nil {
		details += text.Clean(c.summary.Match.Sentence()) + "\n"
	}
	return details
}
