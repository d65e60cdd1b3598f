package fastchess

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// reporter prints a run as fastchess does, and keeps its files.
type reporter struct {
	archive
	mutex         sync.Mutex
	tournament    *spec.Tournament
	out, notes    io.Writer
	log           *logFile // may be nil
	stop          context.CancelCauseFunc
	profiles      []spec.Profile
	planned       int
	samples       int // completed pairs, or games where pairs are off
	decided       bool
	first, second int          // the engines of the latest game, in the order of the command line
	replaying     map[int]bool // voided games, whose start has been announced
	lapses        []lapses     // of the engines that have any, the latest to have its first in front
	warned        bool
	halted        bool // by -strict
}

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
	for _, engine := range outline.Run.Engines {
		r.profiles = append(r.profiles, engine.Profile)
	}
	for _, score := range r.Scores {
		r.samples += score.Counts(r.Pairs).Samples()
	}
	if err := r.begin(); err != nil {
		r.stop(err)
	}
}

func (r *reporter) started(fixture game.Fixture) game.Spectator {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.replaying[fixture.Number] && !r.halted {
		r.print("Started game %d of %d %s\n", fixture.Number, r.planned, dropin.Players(r.tournament, fixture.Seat))
	}
	if r.Own.Strict {
		return strictWatch{r}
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
func (r *reporter) count(record *game.Record) (complete bool) {
	first, second := slices.Min(record.Players[:]), slices.Max(record.Players[:])
	r.first, r.second = first, second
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
		return false
	}
	r.samples++
	return true
}

func (r *reporter) finished(record *game.Record) {
	if r.halted {
		return
	}
	r.warnOfFault(record)
	r.countLapse(record)
	r.haltIfWarned()
	if r.halted {
		return
	}
	complete := r.count(record)
	if err := r.keep(r.shown(record)); err != nil {
		r.stop(err)
	} else if r.PGN.CRC && r.PGN.File != "" {
		r.print("File %s has CRC32: %#x\n", r.PGN.File, r.checksum)
	}
	breaks := dropin.Breaks(record) && !r.Recover
	if breaks {
		const stopping = "Game %d stalled / disconnected and no recover option set for engine, stopping tournament.\n"
		r.print(stopping, record.Number)
	}
	players := dropin.Players(r.tournament, record.Seat)
	line := fmt.Sprintf("Finished game %d %s: %s {%s}", record.Number, players, record.Result, ending(record))
	r.print("%s\n", line)
	r.logf(infoLevel, "%s", line)
	r.logLatencies(record)
	done := r.Own.Played.count()
	if dropin.Due(done, r.ScoreInterval) || done == r.planned {
		r.printScore()
	}
	sample := done
	if r.Pairs {
		sample = (record.Number + 1) / 2
	}
	if complete && dropin.Due(sample, r.RatingInterval) || done == r.planned {
		r.print("%s", r.block())
	}
	r.decided = r.judge()
	if breaks {
		r.stop(errAnnounced)
	}
}

func (r *reporter) printScore() {
	if r.Output == cutechessFormat {
		names := r.tournament.Names()
		r.print("Score of %s vs %s: %s\n", names[r.first], names[r.second], r.score(r.first, r.second).Record())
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
	r.printScore()
	if r.Output == cutechessFormat {
		r.print("%sTournament finished\n", r.block())
	} else {
		r.print("%sSPRT ([%.2f, %.2f]) completed - %s was accepted\n", r.block(), test.Elo0, test.Elo1, verdict)
	}
	return true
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
