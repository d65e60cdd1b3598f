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
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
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
	names      []string // as they are printed
	standings  []*standing
	bracket    *bracket.Bracket // nil unless it is a knockout
	round      int              // of the last game that ended
	planned    int
	started    game.Set
	processes  processes
	begun      int // how many have started
	finished   int
	tested     dropin.Score // of the first engine, as far as the SPRT has counted
	summedUp   bool         // the last figures were printed before the last game
	enough     bool
	held       map[int]string // the PGN of games that wait for an earlier one, since the file is in order
	written    int
}

func (r *reporter) print(format string, args ...any) {
	parts := strings.Split(fmt.Sprintf(format, args...), "\t") // a knockout's tree is drawn with tabs
	for i, part := range parts {
		parts[i] = text.CleanLines(part)
	}
	fmt.Fprint(r.out, strings.Join(parts, "\t"))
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
	if rules := outline.Run.Bracket; rules != nil {
		r.bracket = bracket.New(*rules, outline.Run.Seed)
	}
	r.write("")
}

func (r *reporter) watch(fixture game.Fixture) game.Spectator {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.started.Has(fixture.Number) {
		r.started.Add(fixture.Number)
		r.begun++
		r.processes.begin(fixture.Players)
		for _, player := range fixture.Players {
			r.standings[player].name = r.names[player]
		}
		r.planned = max(r.planned, fixture.Number)
		r.print("Started game %d of %d %s\n", fixture.Number, r.planned, r.players(fixture.Seat))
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
	r.keep(record)
	r.count(record)
	r.report(record)
}

func (r *reporter) players(seat game.Seat) string {
	return fmt.Sprintf("(%s vs %s)", r.names[seat.Players[game.White]], r.names[seat.Players[game.Black]])
}

// Committed reports finished games.
func (r *reporter) Committed(records []*game.Record, _ *standings.Summary) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, record := range records {
		if record.Voided {
			r.Note(dropin.Replayed(record))
			continue
		}
		r.keep(record)
		r.count(record)
		if dropin.Breaks(record) {
			r.reportBreakdown(record)
		}
		r.processes.end(record, r.tournament.Engines)
		r.tested = r.standings[0].total()
		r.report(record)
		if _, verdict := r.testLine(); verdict != rating.Undecided {
			r.enough = true
		}
	}
}

func (r *reporter) count(record *game.Record) {
	r.finished++
	r.round = max(r.round, record.Round)
	for side, player := range record.Players {
		s := r.standings[player]
		if !record.Over() {
			s.byEnding[ending(record)]++
			continue
		}
		halfPoints := record.Result.HalfPoints(game.Color(side))
		s.byColour[side].AddGame(halfPoints)
		s.byEnding[outcomeLabel(halfPoints, ending(record))]++
		s.byColumn[endingColumn(record, halfPoints)]++
	}
	if r.bracket != nil && record.Over() {
		r.bracket.Add(record.Outcome())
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
	r.print("Finished game %d %s: %s {%s}\n", record.Number, r.players(record.Seat), record.Result, ending(record))
	if len(r.standings) == 2 {
		r.print("Score of %s vs %s: %s\n", r.names[0], r.names[1], scoreLine(r.standings[0].total()))
	}
	if dropin.Due(r.finished, r.ratingInterval) {
		r.print("%s", r.results())
	}
	if dropin.Due(r.finished, r.outcomeInterval) {
		r.print("%s", r.outcomes())
	}
}

// reportBreakdown follows a crash or a stall. If that stops the run while no other game is being played,
// cutechess-cli prints its last figures before it reports the game.
func (r *reporter) reportBreakdown(record *game.Record) {
	player := record.Players[record.Fault.Side]
	r.print("Terminating process of engine %s(%d)\n", r.names[player], r.processes.number(player))
	if r.recover {
		return
	}
	r.Warn(fmt.Sprintf("%s %s, so the tournament stops; -recover plays on", r.names[player], record.Fault.Detail))
	r.enough = true
	if r.finished == r.begun {
		r.sumUp()
		r.summedUp = true
	}
}

func (r *reporter) keep(record *game.Record) {
	if r.pgn != "" && (record.Over() || !r.finishedOnly) {
		r.held[record.Number] = r.forFile(record)
	}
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
	complete := r.finished == r.planned
	if r.bracket != nil {
		complete = r.bracket.Over()
	}
	if !r.summedUp {
		r.sumUp()
	}
	if r.enough && complete { // cutechess-cli then ends twice: once since it is stopped, and once since it is done
		r.sumUp()
	}
}

func (r *reporter) sumUp() {
	if !dropin.Due(r.finished, r.ratingInterval) {
		r.print("%s", r.results())
	}
	if !dropin.Due(r.finished, r.outcomeInterval) {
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
