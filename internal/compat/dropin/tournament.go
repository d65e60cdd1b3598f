package dropin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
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
	handlers["-db"], handlers["-to-yaml"] = r.One(r.Text(&e.DB)), r.Switch(&e.ToYAML)
}

// Absolute keeps an empty path empty.
func Absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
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
	for _, candidate := range []string{filepath.Join(e.Dir, e.Command), Absolute(e.Command), e.Command} {
		if path, err := exec.LookPath(candidate); err == nil && (candidate == e.Command || !filepath.IsAbs(e.Command)) {
			e.Command = path
			return
		}
	}
	if e.Command != spec.Builtin {
		r.Fail("cmd=%s: there is no such program in %s or on PATH, or it is not executable", e.Command, e.Dir)
	}
}

// SetOption replaces any earlier value, since -each overrides -engine.
func SetOption(options []spec.Option, name, value string) []spec.Option {
	options = slices.DeleteFunc(options, func(o spec.Option) bool { return o.Name == name })
	return append(options, spec.Option{Name: name, Value: value})
}

// OptionSetter handles option.NAME=VALUE.
func (r *Reader) OptionSetter(set func(name, value string)) Setter {
	return func(key, value string) {
		if _, name, _ := strings.Cut(key, "."); name == "" || text.HasControl(name+value) {
			r.Fail("%q must name an option, and be one line of text", key+"="+value)
		} else {
			set(name, value)
		}
	}
}

// Settle tells engines of one name apart, and checks what no single flag can.
func (r *Reader) Settle(t *spec.Tournament, outputs ...string) {
	for i := range t.Engines {
		name := t.Engines[i].Name
		for n := 2; slices.Index(t.Names(), t.Engines[i].Name) < i; n++ {
			t.Engines[i].Name = fmt.Sprintf("%s_%d", name, n)
		}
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
	taken := []string{t.Openings.Book}
	for _, output := range outputs {
		path := Absolute(output)
		if path == "" || strings.HasPrefix(path, "/dev/") {
			continue
		}
		if slices.Contains(taken, path) {
			r.Fail("%s is an output, but the run also uses it for something else; choose another file", output)
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			r.Fail("cannot write %s: its folder: %w", output, fail.Cause(err))
		}
		taken = append(taken, path)
	}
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
		scheduler.Guest
	}
	// Recall, if not nil, sees the games that the database has of a resumed run.
	Recall func(*game.Record) error
}

// Play plays to the end, or until the context ends.
func (r Run) Play(ctx context.Context) error {
	// The front end writes the PGN and judges the test, as its tool does.
	t := *r.Tournament
	t.PGN, t.SPRT = "", nil
	var store *results.Store
	observer := recaller{Observer: r.Front, store: &store, recall: r.Recall}
	runner, err := scheduler.Prepare(ctx, &t, scheduler.Options{Observer: observer, Guest: r.Front, Fresh: !r.Resume, Log: r.Log, Watch: r.Watch})
	if err != nil {
		return err
	}
	defer runner.Close()
	if r.DB != "" {
		if store, err = results.Open(r.DB); err != nil {
			return err
		}
		defer store.Close()
	}
	_, err = runner.Run(store)
	return err
}

type recaller struct {
	progress.Observer
	store  **results.Store
	recall func(*game.Record) error
}

func (r recaller) Begin(outline progress.Outline) {
	if r.Observer.Begin(outline); outline.Run.Games > 0 && r.recall != nil {
		if err := (*r.store).Records(outline.Run, 1, math.MaxInt, r.recall); err != nil {
			r.Warn(err.Error())
		}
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

// AppendLine adds a line to a file.
func AppendLine(path, line string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line + "\n")
	return errors.Join(err, file.Close())
}

// Players names a game's engines as both tools do.
func Players(t *spec.Tournament, seat game.Seat) string {
	return fmt.Sprintf("(%s vs %s)", t.Engines[seat.Players[game.White]].Name, t.Engines[seat.Players[game.Black]].Name)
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
	return fmt.Sprintf("Game %d is played again, since Arbiter itself was suspended or starved.", r.Number)
}
