// Package arena plays single games between engine processes: it starts and configures them, keeps
// their clocks and referees their moves. An engine's fault is a result; only our own is an error.
package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"arbiter/adjudicate"
	"arbiter/internal/base/fail"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/proc"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// Options are what an arena needs besides its tournament.
type Options struct {
	// Warn receives each distinct warning once. It may be nil.
	Warn func(message string)
	// Log receives all traffic as whole lines, from several goroutines. It may be nil.
	Log func(lines []byte)
	// LogLine, if not nil, lays out a line of the log. The mark is ">" for what we send, "<" and "!" for output and errors.
	LogLine func(engine string, process int64, mark, line string) string
	// Remark receives what the tournament's checks find. If it is nil, they go to Warn.
	Remark func(game.Remark)
	// Watch is told of each game as it starts. It may be nil, and may return nil.
	Watch func(game.Fixture) game.Spectator
	// BeforeRestart can forbid starting a process after the check. It may be nil.
	BeforeRestart func() error
}

// Arena holds the checked engines of one tournament. It is safe for concurrent use.
type Arena struct {
	tournament *spec.Tournament
	options    Options
	entrants   []entrant
	panel      *adjudicate.Adjudicator
	starting   chan struct{} // engines start a few at a time, so that a wide run meets its handshake deadlines
	abandon    func()
	warned     sync.Map
	pauses     *pause.Watch
	resources  resources
	processes  atomic.Int64 // how many have been started

	mutex  sync.Mutex
	spares map[int]*uci.Engine // processes left from the check, for the first table that needs them
}

// entrant is what the check learned about an engine.
type entrant struct {
	profile spec.Profile
	setup   string // its setoption lines
	ponders bool
}

// Open starts every engine once and checks its options. Engines are killed when the context ends.
func Open(ctx context.Context, tournament *spec.Tournament, options Options) (*Arena, error) {
	panel, err := adjudicate.New(tournament.Adjudication)
	if err != nil {
		return nil, err
	}
	a := &Arena{
		panel:      panel,
		tournament: tournament,
		options:    options,
		entrants:   make([]entrant, len(tournament.Engines)),
		starting:   make(chan struct{}, max(2, runtime.GOMAXPROCS(0))),
		pauses:     pause.Start(ctx),
		spares:     map[int]*uci.Engine{},
	}
	if err := a.resources.open(tournament); err != nil {
		a.resources.close()
		panel.Close()
		return nil, err
	}
	// The first failure ends the other checks, and their engines with them.
	checks, abandon := context.WithCancel(ctx)
	a.abandon = abandon
	var first sync.Once
	var failure error
	mistakes := make([]error, len(a.entrants)) // of several in the config, the first is reported
	var group sync.WaitGroup
	for player := range a.entrants {
		group.Go(func() {
			if err := a.check(checks, player); err != nil {
				mistakes[player] = err
				if !fail.IsInput(err) {
					first.Do(func() { failure = err })
					abandon()
				}
			}
		})
	}
	group.Wait()
	if err := cmp.Or(ctx.Err(), failure, cmp.Or(mistakes...)); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *Arena) check(ctx context.Context, player int) error {
	engine, err := a.start(ctx, launch{player: player, inspect: a.admit})
	if err != nil {
		return err
	}
	if player >= enginesKept || a.tournament.Affinity.On {
		engine.Quit(a.tournament.Deadlines.Quit)
		return nil
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.spares[player] = engine
	return nil
}

// Profiles tells what each engine said about itself.
func (a *Arena) Profiles() []spec.Profile {
	profiles := make([]spec.Profile, len(a.entrants))
	for i, e := range a.entrants {
		profiles[i] = e.profile
	}
	return profiles
}

// Tablebases names the tables that can decide a game.
func (a *Arena) Tablebases() []string { return a.panel.Tables() }

// DismissSpares ends the engines that are left from the check.
func (a *Arena) DismissSpares() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.quitAll(a.spares)
}

// Close ends the engines that no table took. The tables must have been closed.
func (a *Arena) Close() {
	a.DismissSpares()
	a.abandon()
	a.panel.Close()
	a.resources.close()
}

// quitAll waits for all at once, so that engines that ignore quit cost one grace between them.
func (a *Arena) quitAll(engines map[int]*uci.Engine) {
	var group sync.WaitGroup
	for _, engine := range engines {
		group.Go(func() { engine.Quit(a.tournament.Deadlines.Quit) })
	}
	group.Wait()
	clear(engines)
}

// obtain returns a configured process for the player.
func (a *Arena) obtain(ctx context.Context, player int, cpus []int) (*uci.Engine, error) {
	a.mutex.Lock()
	spare := a.spares[player]
	delete(a.spares, player)
	a.mutex.Unlock()
	if spare != nil {
		return spare, nil
	}
	if a.options.BeforeRestart != nil {
		if err := a.options.BeforeRestart(); err != nil {
			return nil, err
		}
	}
	return a.start(ctx, launch{player: player, cpus: cpus})
}

// launch is a process to start.
type launch struct {
	player  int
	cpus    []int
	inspect func(int, *uci.Engine) error // if not nil, sees the engine before its options are set
}

// start runs and configures an engine that lives as long as ctx.
func (a *Arena) start(ctx context.Context, l launch) (*uci.Engine, error) {
	player := l.player
	select {
	case a.starting <- struct{}{}:
		defer func() { <-a.starting }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	settings, deadlines := &a.tournament.Engines[player], a.tournament.Deadlines
	command, err := commandOf(settings)
	if err != nil {
		return nil, err
	}
	command.CPUs, command.OnStderr = l.cpus, a.resources.stderrOf(player)
	engine, err := uci.Start(ctx, command, a.trafficLog(player))
	if err != nil {
		return nil, fmt.Errorf("engine %q: %w", settings.Name, err)
	}
	engine.Excuse(a.pauses)
	if len(settings.Init) > 0 {
		_ = engine.Send(strings.Join(settings.Init, "\n")+"\n", time.Now().Add(deadlines.Start)) // the handshake tells of an engine that is gone
	}
	err = a.explain(player, engine, "start", engine.Handshake(deadlines.Start))
	if err == nil && l.inspect != nil {
		err = l.inspect(player, engine)
	}
	if err == nil {
		err = a.explain(player, engine, "ready", engine.Ready(a.entrants[player].setup, deadlines.Ready))
	}
	if err != nil {
		engine.Kill()
		return nil, err
	}
	engine.KeepInfo, engine.TakeBounds, engine.Ponders = a.tournament.Checks.Any(), a.tournament.Dialect == conventions.Cutechess, a.entrants[player].ponders
	return engine, nil
}

// explain names the engine in a failed handshake, with the deadline to raise and what the engine said.
func (a *Arena) explain(player int, engine *uci.Engine, deadline string, err error) error {
	if err == nil {
		return nil
	}
	advice := ""
	if errors.Is(err, uci.ErrLate) {
		advice = fmt.Sprintf("; check that it speaks UCI, or raise deadlines.%s if it is slow", deadline)
	}
	if stderr := engine.Stderr(); stderr != "" {
		advice += "\nIts error output ended with:\n" + stderr
	}
	return fmt.Errorf("engine %q failed its handshake: %w%s", a.tournament.Engines[player].Name, err, advice)
}

func commandOf(engine *spec.Engine) (proc.Command, error) {
	command := proc.Command{Path: engine.Command, Args: engine.Args, Dir: engine.Dir, Env: engine.Env}
	if engine.Command != spec.Builtin {
		return command, nil
	}
	self, err := proc.Self()
	if err != nil {
		return command, fmt.Errorf("finding the bundled engine: %w", err)
	}
	command.Path, command.Args = self, append([]string{"engine"}, engine.Args...)
	return command, nil
}

func (a *Arena) warn(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if _, repeated := a.warned.LoadOrStore(message, true); !repeated && a.options.Warn != nil {
		a.options.Warn(message)
	}
}

func (a *Arena) remark(remark game.Remark) {
	if a.options.Remark != nil {
		a.options.Remark(remark)
	} else if a.options.Warn != nil {
		a.options.Warn(strings.Join(append([]string{remark.Headline}, remark.Evidence...), "\n  "))
	}
}
