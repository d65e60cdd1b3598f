package dropin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/files"
	"arbiter/internal/base/memory"
	"arbiter/internal/engines/program"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/results"
	"arbiter/scheduler"
)

// Extras are the flags that Arbiter adds to both command lines.
type Extras struct {
	DB     string
	ToYAML bool
}

// AddFlags adds their handlers.
func (e *Extras) AddFlags(r *Reader, handlers map[string]func(Flag)) {
	handlers["-db"] = r.One(r.Text(&e.DB))
	handlers["-to-yaml"] = r.Switch(&e.ToYAML)
}

// Absolute keeps an empty path empty.
func Absolute(path string) string {
	if path == "" {
		return ""
	}
	full, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return full
}

// Locate settles an engine's folder, and finds its program there, in the working directory or on PATH.
func (r *Reader) Locate(e *spec.Engine) {
	e.Dir = Absolute(cmp.Or(e.Dir, "."))
	if e.Command == "" {
		r.Fail("an engine has no command; give it cmd=PROGRAM")
		return
	}
	if info, err := os.Stat(e.Dir); err != nil || !info.IsDir() {
		r.Fail("dir=%s is not a folder", e.Dir)
	}
	path, err := program.Find(e.Command, program.Search{Folders: []string{e.Dir, Absolute(".")}})
	switch {
	case err == nil:
		e.Command = path
	case e.Command != spec.Builtin: // the other tools know no such word, so a program of that name comes first
		r.Fail("cmd=%s: %w", e.Command, err)
	}
}

// SetOption replaces any earlier value, since -each overrides -engine.
func SetOption(options []spec.Option, name, value string) []spec.Option {
	options = slices.DeleteFunc(options, func(o spec.Option) bool { return o.Name == name })
	return append(options, spec.Option{Name: name, Value: value})
}

// Settle tells engines of one name apart, and checks what no single flag can.
func (r *Reader) Settle(t *spec.Tournament, database string, outputs ...string) {
	taken := map[string]bool{}
	for i := range t.Engines {
		name := t.Engines[i].Name
		for n := 2; taken[t.Engines[i].Name]; n++ {
			t.Engines[i].Name = fmt.Sprintf("%s_%d", name, n)
		}
		taken[t.Engines[i].Name] = true
	}
	if len(t.Engines) < 2 {
		r.Fail("at least two engines are needed; add them with -engine cmd=PROGRAM")
	}
	if t.SPRT != nil && len(t.Engines) != 2 {
		r.Fail("-sprt needs exactly two engines, not %d", len(t.Engines))
	} else if t.SPRT != nil {
		if err := t.SPRT.Validate(); err != nil {
			r.Fail("-sprt: %w", err)
		}
	}
	var inputs []string
	if filepath.IsAbs(t.Openings.Book) { // the other books are no files
		inputs = append(inputs, t.Openings.Book)
	}
	r.Err = cmp.Or(r.Err, dbfiles.CheckOutputs(database, outputs...))
	r.Err = cmp.Or(r.Err, files.CheckOutputs(append(outputs, database), inputs))
}

// Run is a tournament with the front end that reports it.
type Run struct {
	Tournament *spec.Tournament
	DB         string
	Resume     bool // take up the database's run, if it has this one
	Log        io.Writer
	Watch      func(game.Fixture) game.Spectator
	Front      interface {
		progress.Observer
		scheduler.FrontEnd
		// Test is the SPRT as the front end counts it, to be stored with the run; nil without one.
		Test() *runs.Test
	}
	// Recall, if not nil, sees the games that the database has of a resumed run.
	Recall func(*game.Record) error
	// Ready, if not nil, is called after that, before the first game.
	Ready func()
}

// Play plays to the end, or until the context ends.
func (r Run) Play(ctx context.Context) error {
	// The front end writes the PGN and judges the test, as its tool does.
	t := *r.Tournament
	t.PGN = ""
	t.SPRT = nil
	observer := &recaller{Observer: r.Front, recall: r.Recall, ready: r.Ready}
	runner, err := scheduler.Prepare(ctx, &t, scheduler.Options{
		Observer: observer,
		FrontEnd: r.Front,
		Fresh:    !r.Resume,
		Log:      r.Log,
		Watch:    r.Watch,
	})
	if err != nil {
		return err
	}
	defer runner.Close()
	if r.DB != "" {
		waiting := results.Waiting{Say: observer.Warn, Interrupted: func() bool { return ctx.Err() != nil }}
		if observer.store, err = waiting.Open(r.DB); err != nil {
			return err
		}
		defer observer.store.Close()
	}
	memory.FitTo(t.Concurrency)
	_, err = runner.Run(observer.store)
	return err
}

// recaller shows a front end the stored games of a run as that begins.
type recaller struct {
	progress.Observer
	store  *results.Store // nil without a database
	recall func(*game.Record) error
	ready  func()
}

func (r *recaller) Begin(outline progress.Outline) {
	r.Observer.Begin(outline)
	if outline.Run.Games > 0 && r.recall != nil {
		if err := r.store.Records(outline.Run, 1, math.MaxInt, r.recall); err != nil {
			r.Warn(err.Error())
		}
	}
	if r.ready != nil {
		r.ready()
	}
}

// ASCII replaces all else, since the programs that read the output accept nothing more.
func ASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (r < ' ' || r > '~') {
			return '?'
		}
		return r
	}, s)
}

// Players names a game's engines as both tools do.
func Players(t *spec.Tournament, seat game.Seat) string {
	white := t.Engines[seat.Players[game.White]].Name
	black := t.Engines[seat.Players[game.Black]].Name
	return fmt.Sprintf("(%s vs %s)", white, black)
}

// Ending says how a game ended, without the exit status that our own PGN adds to a crash.
func Ending(r *game.Record) string {
	ending := pgn.Ending(r)
	if r.Reason == game.Crash {
		ending, _, _ = strings.Cut(ending, ":")
	}
	return ending
}

// Breaks tells whether a game ends the run unless -recover is given.
func Breaks(r *game.Record) bool { return r.Reason == game.Crash || r.Reason == game.Stall }

// Due tells whether a count has reached a multiple of an interval; 0 is never.
func Due(count, interval int) bool { return interval > 0 && count%interval == 0 }

// Replayed is the note for a voided game. It avoids the words that fishtest counts as time losses.
func Replayed(r *game.Record) string {
	return fmt.Sprintf("Game %d is played again, since the machine was overloaded or suspended.", r.Number)
}
