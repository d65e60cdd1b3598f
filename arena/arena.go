// Package arena plays single games between engines: it starts and configures them, keeps their clocks and
// referees their moves. An engine's fault is a result; only our own is an error.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"arbiter/adjudicate"
	"arbiter/internal/base/fail"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tune"
)

// Options are what an arena needs besides its tournament. Each may be nil.
type Options struct {
	// Warn receives each distinct warning once.
	Warn func(message string)
	// Log receives all traffic as whole lines, from several goroutines.
	Log func(lines []byte)
	// LogLine lays out a line of the log. The mark is ">" for what we send, "<" for output and "!" for error output.
	LogLine func(engine string, process int64, mark, line string) string
	// Remark receives what the tournament's checks find. Without it, they go to Warn.
	Remark func(Remark)
	// Watch is told of each game as it starts. It may return nil.
	Watch func(Fixture) Spectator
	// BeforeRestart can forbid starting a process after the check.
	BeforeRestart func() error
}

// Arena holds the checked engines of one tournament. It is safe for concurrent use.
type Arena struct {
	tournament  *spec.Tournament
	conventions conventions.Conventions
	options     Options
	entrants    []entrant  // in the order of the tournament's engines
	tune        *spec.Tune // resolved
	adjudicator *adjudicate.Adjudicator
	resources   resources
	pauses      *pause.Watch

	lifetime  context.Context // no engine outlives it
	killAll   func()          // ends the lifetime
	starting  chan struct{}   // engines start a few at a time, so that a wide run meets its handshake deadlines
	processes atomic.Int64    // how many have been started
	warned    sync.Map

	mutex  sync.Mutex
	spares map[int]spare // processes left from the check, for the first slot that needs them
}

type spare struct {
	engine player.Player
	kill   func() // any goroutine may call it
}

// entrant is what the check learned about an engine.
type entrant struct {
	player.Description
	profile Profile
	index   player.Index // of the options that it declares
	setup   player.Setup

	complaints []string // of options, to be made before each game
}

// Open starts every engine once and checks its options. Engines are killed when the context ends.
// The caller must Close the arena.
func Open(ctx context.Context, tournament *spec.Tournament, options Options) (*Arena, error) {
	adjudicator, err := adjudicate.New(tournament.Adjudication)
	if err != nil {
		return nil, err
	}
	pauses, err := pause.Start()
	if err != nil {
		adjudicator.Close()
		return nil, err
	}
	lifetime, killAll := context.WithCancel(ctx)
	a := &Arena{
		tournament:  tournament,
		conventions: conventions.For(tournament.Dialect, tournament.Adjudication.AsReleased),
		options:     options,
		entrants:    make([]entrant, len(tournament.Engines)),
		adjudicator: adjudicator,
		pauses:      pauses,
		starting:    make(chan struct{}, proc.StartingAtOnce()),
		lifetime:    lifetime,
		killAll:     killAll,
		spares:      map[int]spare{},
	}
	err = a.resources.open(lifetime, tournament, func(message string) { a.warn("%s", message) })
	if err == nil {
		err = a.checkAll(lifetime)
	}
	if err == nil && tournament.Tune != nil {
		warn := func(message string) { a.warn("%s", message) }
		a.tune, err = tune.Resolve(tournament.Tune, &tournament.Engines[0], a.entrants[0].Options, warn)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// checkAll stops at the first engine that fails. Of several mistakes in the config, it reports the earliest.
func (a *Arena) checkAll(ctx context.Context) error {
	var failure error
	var first sync.Once
	mistakes := make([]error, len(a.entrants))
	var group sync.WaitGroup
	for index := range a.entrants {
		group.Go(func() {
			err := a.check(ctx, index)
			if err == nil || fail.IsInput(err) {
				mistakes[index] = err
				return
			}
			first.Do(func() { failure = err })
			a.killAll()
		})
	}
	group.Wait()
	return cmp.Or(failure, cmp.Or(mistakes...))
}

func (a *Arena) check(ctx context.Context, index int) error {
	ctx, kill := context.WithCancel(ctx)
	engine, err := a.start(ctx, launch{index: index, admit: true})
	if err != nil {
		kill()
		return err
	}
	if index >= enginesKept || a.tournament.Affinity.On {
		engine.Quit(a.tournament.Deadlines.Quit)
		kill()
		return nil
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.spares[index] = spare{engine, kill}
	return nil
}

// SetAsReleased changes that setting of the tournament's adjudication, for a run that is resumed.
// It checks the engines again, since the setting decides which options they get. No slot may be open.
func (a *Arena) SetAsReleased(released bool) error {
	if released == a.tournament.Adjudication.AsReleased {
		return nil
	}
	a.tournament.Adjudication.AsReleased = released
	a.conventions = conventions.For(a.tournament.Dialect, released)
	a.adjudicator.SetAsReleased(released)
	a.DismissSpares()
	defer a.DismissSpares() // the caller may want no engine left running
	clear(a.entrants)
	return a.checkAll(a.lifetime)
}

// Profiles tells what each engine said about itself.
func (a *Arena) Profiles() []Profile {
	profiles := make([]Profile, len(a.entrants))
	for i, e := range a.entrants {
		profiles[i] = e.profile
	}
	return profiles
}

// Tune is the tournament's, with its parameters filled in from what the engine declares. It is nil if there is none.
func (a *Arena) Tune() *spec.Tune { return a.tune }

// Tablebases names the tables that can decide a game.
func (a *Arena) Tablebases() []string { return a.adjudicator.Tables() }

// DismissSpares ends the engines that are left from the check. Slots would otherwise take them over.
func (a *Arena) DismissSpares() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	var engines []player.Player
	for _, spare := range a.spares {
		engines = append(engines, spare.engine)
	}
	a.quitAll(engines)
	clear(a.spares)
}

// Close ends the engines that no slot took. The slots must have been closed.
func (a *Arena) Close() {
	a.DismissSpares()
	a.killAll()
	a.pauses.Stop()
	a.adjudicator.Close()
	a.resources.close()
}

func (a *Arena) warn(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	_, repeated := a.warned.LoadOrStore(message, true)
	if !repeated && a.options.Warn != nil {
		a.options.Warn(message)
	}
}

func (a *Arena) remark(headline string, evidence ...string) {
	switch {
	case a.options.Remark != nil:
		a.options.Remark(Remark{Headline: headline, Evidence: evidence})
	case a.options.Warn != nil:
		a.options.Warn(strings.Join(append([]string{headline}, evidence...), "\n  "))
	}
}
