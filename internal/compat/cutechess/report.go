package cutechess

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// reporter prints a run as cutechess-cli does, and keeps its files.
type reporter struct {
	outputs
	streams    dropin.Streams
	mutex      sync.Mutex
	tournament *spec.Tournament
	out, notes io.Writer
	stop       context.CancelCauseFunc
	began      time.Time
	standings  []standing
	summary    *standings.Summary
	planned    int
	started    game.Set
	finished   int
	enough     bool
	held       map[int]string // the PGN of games that wait for an earlier one, since the file is in order
	written    int
}

func (r *reporter) print(format string, args ...any) {
	fmt.Fprint(r.out, text.CleanLines(fmt.Sprintf(format, args...)))
}

// Write prints traffic.
func (r *reporter) Write(lines []byte) (int, error) { return r.out.Write(lines) }

// LogLine lays out traffic.
func (r *reporter) LogLine(engine string, process int64, mark, line string) string {
	return fmt.Sprintf("%d %s%s(%d): %s", time.Since(r.began).Milliseconds(), mark, engine, process-1, line)
}

// Played is empty: cutechess-cli cannot resume.
func (r *reporter) Played() game.Set { return nil }

// Begin creates the PGN file.
func (r *reporter) Begin(outline progress.Outline) {
	r.planned = outline.Run.Planned
	for range outline.Run.Engines {
		r.standings = append(r.standings, standing{endings: map[string]int{}})
	}
	r.write("")
}

func (r *reporter) watch(fixture game.Fixture) game.Spectator {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.started.Has(fixture.Number) {
		r.started.Add(fixture.Number)
		planned := max(r.planned, fixture.Number)
		r.print("Started game %d of %d %s\n", fixture.Number, planned, dropin.Players(r.tournament, fixture.Seat))
	}
	return r
}

// Moved does nothing.
func (r *reporter) Moved(*game.Record, [2]time.Duration) {}

// Ended keeps a game that was cut short.
func (r *reporter) Ended(record *game.Record) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if record.Over() || record.StartFEN == "" {
		return
	}
	r.announce(record)
	if !r.finishedOnly {
		r.held[record.Number] = r.Format(record, eco.Classify(record.StartFEN, record.Moves))
	}
}

func (r *reporter) announce(record *game.Record) {
	players := dropin.Players(r.tournament, record.Seat)
	r.print("Finished game %d %s: %s {%s}\n", record.Number, players, record.Result, dropin.Ending(record))
}

// Committed reports finished games.
func (r *reporter) Committed(records []*game.Record, summary *standings.Summary) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.summary = summary
	r.planned = summary.Planned
	for _, record := range records {
		if record.Voided {
			r.Note(dropin.Replayed(record))
			continue
		}
		r.keep(record)
		r.count(record)
		r.report(record)
	}
}

func (r *reporter) count(record *game.Record) {
	r.finished++
	ending := dropin.Ending(record)
	if record.Reason == game.IllegalMove {
		ending, _, _ = strings.Cut(ending, ":")
	}
	for side, player := range record.Players {
		halfPoints := record.Result.HalfPoints(game.Color(side))
		r.standings[player].byColour[side].AddGame(halfPoints)
		r.standings[player].endings[outcomeLabel(halfPoints, ending)]++
	}
}

func outcomeLabel(halfPoints int, ending string) string {
	switch halfPoints {
	case dropin.Win:
		return "Win: " + ending
	case dropin.Loss:
		return "Loss: " + ending
	}
	return ending
}

func (r *reporter) report(record *game.Record) {
	r.announce(record)
	if len(r.standings) == 2 {
		names := r.tournament.Names()
		r.print("Score of %s vs %s: %s\n", names[0], names[1], r.standings[0].total().Record())
	}
	if dropin.Due(r.finished, r.ratingInterval) {
		r.printRatings()
	}
	if dropin.Due(r.finished, r.outcomeInterval) {
		r.print("%s", r.outcomes())
	}
	if _, verdict := r.test(); verdict != rating.Undecided {
		r.enough = true
	}
	if dropin.Breaks(record) && !r.recover {
		name := r.tournament.Engines[record.Players[record.Fault.Side]].Name
		r.Warn(fmt.Sprintf("%s %s, so the tournament stops; -recover plays on", name, record.Fault.Detail))
		r.enough = true
	}
}

func (r *reporter) printRatings() {
	if len(r.standings) == 2 {
		r.print("%s", r.matchLines())
	} else {
		r.print("%s", r.ranking())
	}
	if len(r.summary.Pairings) > 0 {
		r.print("%s", r.summary.Details()[0].Text())
	}
	line, _ := r.test()
	r.print("%s\n", line)
}

func (r *reporter) keep(record *game.Record) {
	r.held[record.Number] = record.PGN
	for r.held[r.written+1] != "" {
		r.written++
		r.write(r.held[r.written])
		delete(r.held, r.written)
	}
	if r.epd != "" {
		if err := r.streams.Append(r.epd, record.FinalFEN+"\n"); err != nil {
			r.stop(err)
		}
	}
}

func (r *reporter) write(games string) {
	if r.pgn != "" {
		if err := r.streams.AppendGames(r.pgn, games); err != nil {
			r.stop(err)
		}
	}
}

// end writes the games that still wait, and prints the last figures.
func (r *reporter) end() {
	for _, number := range slices.Sorted(maps.Keys(r.held)) {
		r.write(r.held[number])
	}
	if r.finished > 0 && !dropin.Due(r.finished, r.ratingInterval) {
		r.printRatings()
	}
	if r.finished > 0 && !dropin.Due(r.finished, r.outcomeInterval) {
		r.print("%s", r.outcomes())
	}
	r.print("Finished match\n")
}

// Enough ends a decided test, or a run with a broken engine.
func (r *reporter) Enough() bool { return r.enough }

// Remark prints a warning.
func (r *reporter) Remark(remark game.Remark) { r.Warn(remark.Headline) }

// Warn prints a warning.
func (r *reporter) Warn(message string) { r.Note("Warning: " + message) }

// Note passes on Arbiter's news.
func (r *reporter) Note(message string) { fmt.Fprintln(r.notes, text.CleanLines(message)) }
