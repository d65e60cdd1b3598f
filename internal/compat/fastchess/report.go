package fastchess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// reporter prints a run as fastchess does, and keeps its files.
type reporter struct {
	archive
	mutex      sync.Mutex
	tournament *spec.Tournament
	out, notes io.Writer
	log        *logFile // may be nil
	stop       context.CancelCauseFunc
	profiles   []spec.Profile
	planned    int
	samples    int // completed pairs, or games where pairs are off
	decided    bool
	replaying  map[int]bool // voided games, whose start has been announced
	lapses     []lapses     // by player
}

// lapses count an engine's faults for the last lines of a run.
type lapses struct{ timeouts, crashes int }

var errStrict = errors.New("a warning ends the run under -strict")

func (r *reporter) print(format string, args ...any) {
	fmt.Fprint(r.out, dropin.ASCII(fmt.Sprintf(format, args...)))
}

func (r *reporter) logf(level int, format string, args ...any) {
	if r.log != nil && level >= r.Log.Level {
		fmt.Fprintln(r.log, logLine(strings.ToUpper(logLevels[level]), fmt.Sprintf(format, args...)))
	}
}

func logLine(label, message string) string {
	return fmt.Sprintf("[%-6s] [%s] %s", label, time.Now().Format("15:04:05.000000"), message)
}

// LogLine lays out traffic.
func (r *reporter) LogLine(engine string, process int64, mark, line string) string {
	arrow := "--->"
	switch mark {
	case player.Sent:
		arrow = "<---"
	case player.Stderr:
		arrow = "<stderr> --->"
	}
	return logLine("Engine", fmt.Sprintf("<%d> %s %s %s", process, engine, arrow, line))
}

// Played is what a resumed run skips.
func (r *reporter) Played() (numbers game.Set) {
	for number := range r.Own.Played.Through {
		numbers.Add(number + 1)
	}
	for _, number := range r.Own.Played.Beyond {
		numbers.Add(number)
	}
	return numbers
}

// Begin opens the files.
func (r *reporter) Begin(outline progress.Outline) {
	r.planned = outline.Run.Planned
	r.lapses = make([]lapses, len(outline.Run.Engines))
	for _, engine := range outline.Run.Engines {
		r.profiles = append(r.profiles, engine.Profile)
	}
	for _, score := range r.Scores {
		r.samples += score.Counts(r.Pairs).Samples()
	}
	if done := r.Own.Played.count(); done > 0 && !r.PGN.Append {
		r.print("Resuming from %d games, ignoring -pgnout append=false.\n", done)
	}
	if err := r.begin(); err != nil {
		r.stop(err)
	}
}

func (r *reporter) started(fixture game.Fixture) game.Spectator {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.replaying[fixture.Number] {
		r.print("Started game %d of %d %s\n", fixture.Number, r.planned, dropin.Players(r.tournament, fixture.Seat))
	}
	return nil
}

// recall takes a game that reached the database just before a kill, and so neither the state nor the PGN file.
func (r *reporter) recall(record *game.Record) error {
	if r.Own.Played.has(record.Number) {
		return nil
	}
	r.count(record)
	return r.keep(record)
}

// Committed reports finished games.
func (r *reporter) Committed(records []*game.Record, _ *standings.Summary) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, record := range records {
		if record.Voided {
			r.replaying[record.Number] = true
			r.Note(dropin.Replayed(record))
		} else {
			r.finished(record)
		}
	}
}

// count adds a game to the scores, and tells whether that completes a sample.
func (r *reporter) count(record *game.Record) (first, second int, complete bool) {
	first, second = slices.Min(record.Players[:]), slices.Max(record.Players[:])
	halfPoints := record.Result.HalfPoints(game.Color(slices.Index(record.Players[:], first)))
	pair := (record.Number + 1) / 2
	done := r.Own.Played
	done.add(record.Number)
	earlier, waiting := done.Halves[pair]
	switch {
	case !r.Pairs:
		r.score(first, second).AddGame(halfPoints)
	case waiting:
		delete(done.Halves, pair)
		r.score(first, second).AddPair(earlier, halfPoints)
	default:
		done.Halves[pair] = halfPoints
		return first, second, false
	}
	r.samples++
	return first, second, true
}

func (r *reporter) finished(record *game.Record) {
	first, second, complete := r.count(record)
	r.noteFault(record)
	if err := r.keep(record); err != nil {
		r.stop(err)
	} else if r.PGN.CRC && r.PGN.File != "" {
		r.print("File %s has CRC32: %#x\n", r.PGN.File, r.checksum)
	}
	reason := ending(record)
	if record.Reason == game.IllegalMove {
		reason, _, _ = strings.Cut(reason, ":")
	}
	players := dropin.Players(r.tournament, record.Seat)
	line := fmt.Sprintf("Finished game %d %s: %s {%s}", record.Number, players, record.Result, reason)
	r.print("%s\n", line)
	r.logf(infoLevel, "%s", line)
	r.logLatencies(record)
	done := r.Own.Played.count()
	if dropin.Due(done, r.ScoreInterval) || done == r.planned {
		r.printScore(first, second)
	}
	if complete && dropin.Due(r.samples, r.RatingInterval) || done == r.planned {
		r.print("%s", r.block())
	}
	r.decided = r.judge()
	if !r.decided && dropin.Breaks(record) && !r.Recover {
		r.stop(fmt.Errorf("an engine failed in game %d, and -recover is not set", record.Number))
	}
}

func (r *reporter) printScore(first, second int) {
	if r.Output == cutechessFormat {
		names := r.tournament.Names()
		r.print("Score of %s vs %s: %s\n", names[first], names[second], r.score(first, second).Record())
	}
}

// judge announces the test's verdict, if it has one.
func (r *reporter) judge() bool {
	test := r.tournament.SPRT
	if test == nil || r.samples == 0 {
		return false
	}
	verdict := test.Decide(r.llr())
	if verdict == rating.Undecided {
		return false
	}
	r.printScore(0, 1)
	if r.Output == cutechessFormat {
		r.print("%sTournament finished\n", r.block())
	} else {
		r.print("%sSPRT ([%.2f, %.2f]) completed - %s was accepted\n", r.block(), test.Elo0, test.Elo1, verdict)
	}
	return true
}

func (r *reporter) noteFault(record *game.Record) {
	if record.Fault == nil {
		return
	}
	player := record.Players[record.Fault.Side]
	move := record.Fault.Move
	name := r.tournament.Engines[player].Name
	r.logf(warnLevel, "Engine %s %s\n%s\n%s", name, record.Fault.Detail, record.Fault.Dialogue, record.Fault.Stderr)
	switch {
	case record.Reason == game.TimeForfeit:
		r.lapses[player].timeouts++
	case dropin.Breaks(record):
		r.lapses[player].crashes++
	case move == "":
		r.warn(game.Remark{Headline: "No bestmove found from " + name})
	default:
		if !uci.IsMove(move) {
			const malformed = "Move does not match uci move format, lowercase and 4/5 chars. Move "
			r.warn(game.Remark{Headline: malformed + move + " played by " + name})
		}
		r.warn(game.Remark{Headline: "Illegal move " + move + " played by " + name})
	}
	if record.Reason == game.Stall {
		r.warn(game.Remark{Headline: "Engine " + name + " is not responsive"})
	}
}

func (r *reporter) logLatencies(record *game.Record) {
	for i, move := range record.Moves {
		if r.ShowLatency && move.Detail != nil {
			measured, reported := move.Elapsed, move.Detail.Time
			latency := measured - reported
			r.logf(max(infoLevel, r.Log.Level), "Game %d, ply %d: latency %d ms (measured %d, reported %d)",
				record.Number, i+1, latency.Milliseconds(), measured.Milliseconds(), reported.Milliseconds())
		}
	}
}

// Enough ends a decided test.
func (r *reporter) Enough() bool { return r.decided }

// Remark prints a warning.
func (r *reporter) Remark(remark game.Remark) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.warn(remark)
}

func (r *reporter) warn(remark game.Remark) {
	separator := "\n"
	if r.Own.OneLine {
		separator = " :: "
	}
	message := strings.Join(append([]string{"Warning; " + remark.Headline}, remark.Evidence...), separator)
	r.print("%s\n", message)
	r.logf(warnLevel, "%s", message)
	if r.Own.Strict {
		r.stop(errStrict)
	}
}

// Warn passes on what only Arbiter warns of. It goes to stderr, which leaves stdout as fastchess has it.
func (r *reporter) Warn(message string) { r.Note("Warning: " + message) }

// Note passes on Arbiter's news.
func (r *reporter) Note(message string) { fmt.Fprintln(r.notes, dropin.ASCII(message)) }

func (r *reporter) printLapses() {
	lines := ""
	for player, counts := range r.lapses {
		if counts != (lapses{}) {
			name := r.tournament.Engines[player].Name
			lines += fmt.Sprintf("Player: %s\n  Timeouts: %d\n  Crashed: %d\n", name, counts.timeouts, counts.crashes)
		}
	}
	if lines != "" {
		r.print("\n%s\n", lines)
	}
}
