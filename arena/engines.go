package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/proc"
	"arbiter/internal/engines/uci"
	"arbiter/internal/engines/xboard"
	"arbiter/internal/tournament/spec"
)

// launch is a process to start.
type launch struct {
	index int // of the tournament's engine
	cpus  []int
	admit bool // it is the first of its engine, so its options are still to be checked
}

// obtain returns a configured process for one of the tournament's engines, which is killed when the context ends.
func (a *Arena) obtain(ctx context.Context, index int, cpus []int) (player.Player, error) {
	a.mutex.Lock()
	spare, found := a.spares[index]
	delete(a.spares, index)
	a.mutex.Unlock()
	if found {
		context.AfterFunc(ctx, spare.kill)
		return spare.engine, nil
	}
	if a.options.BeforeRestart != nil {
		if err := a.options.BeforeRestart(); err != nil {
			return nil, err
		}
	}
	return a.start(ctx, launch{index: index, cpus: cpus})
}

// start runs and configures an engine that lives as long as ctx. This is the one place that chooses a protocol.
func (a *Arena) start(ctx context.Context, l launch) (player.Player, error) {
	select {
	case a.starting <- struct{}{}:
		defer func() { <-a.starting }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	settings := &a.tournament.Engines[l.index]
	newPlayer := uci.NewPlayer
	switch settings.Protocol {
	case "":
	case spec.Xboard:
		newPlayer = xboard.NewPlayer
	default:
		return nil, fail.At(settings.Origin, "engine %q has the unknown protocol %q; write xboard, or nothing for UCI",
			settings.Name, settings.Protocol)
	}
	var earlier *player.Description
	if !l.admit {
		earlier = &a.entrants[l.index].Description
	}
	engine, err := newPlayer(ctx, player.Launch{
		Command: proc.Command{
			Path:     settings.Command,
			Builtin:  settings.Command == spec.Builtin,
			Args:     settings.Args,
			Dir:      settings.Dir,
			Env:      settings.Env,
			CPUs:     l.cpus,
			OnStderr: a.resources.stderrOf(l.index),
		},
		Init:            settings.Init,
		Earlier:         earlier,
		ZeroRangeIsNone: a.conventions.OptionsTakenLiterally,
		Pauses:          a.pauses,
		Log:             a.trafficLog(settings.Name),
	})
	if err != nil {
		return nil, &player.StartError{Index: l.index, Err: failedStart(settings, err)}
	}
	if err := a.configure(engine, l); err != nil {
		engine.Kill()
		return nil, err
	}
	return engine, nil
}

// failedStart tells the faults of the machine and of the config from those of the engine.
func failedStart(settings *spec.Engine, err error) error {
	switch {
	case proc.IsOutOfFiles(err):
		return proc.ExplainOutOfFiles(err)
	case errors.Is(err, syscall.E2BIG):
		return fail.At(settings.Origin, "the args and env of engine %q are more than the system can pass to a program; "+
			"shorten them, or put the data in a file", settings.Name)
	}
	return fmt.Errorf("engine %q: %w", settings.Name, err)
}

func (a *Arena) configure(engine player.Player, l launch) error {
	deadlines := a.tournament.Deadlines
	description, err := engine.Greet(deadlines.Start)
	if err != nil {
		return a.failedHandshake(l.index, engine, "start", err)
	}
	if l.admit {
		if err := a.admit(l.index, engine, description); err != nil {
			return err
		}
	}
	if err := engine.Configure(a.entrants[l.index].setup, deadlines.Ready); err != nil {
		return a.failedHandshake(l.index, engine, "ready", err)
	}
	return nil
}

// failedHandshake names the engine, the deadline to raise, and what the engine said.
func (a *Arena) failedHandshake(index int, engine player.Player, deadline string, err error) error {
	settings := &a.tournament.Engines[index]
	advice := ""
	if errors.Is(err, player.ErrLate) {
		advice = fmt.Sprintf("; check that it speaks %s, or raise deadlines.%s if it is slow",
			cmp.Or(settings.Protocol, "UCI"), deadline)
	}
	if deadline == "start" && settings.Protocol == "" {
		advice += "; an xboard (WinBoard) engine needs protocol: xboard"
	}
	if stderr := engine.Evidence().Stderr; stderr != "" {
		advice += "\nIts error output ended with:\n" + stderr
	}
	err = fmt.Errorf("engine %q failed its handshake: %w%s", settings.Name, err, advice)
	return &player.StartError{Index: index, Err: err}
}

// quitAll waits for all at once, so that engines that ignore quit cost one grace between them.
func (a *Arena) quitAll(engines []player.Player) {
	var group sync.WaitGroup
	for _, engine := range engines {
		group.Go(func() { engine.Quit(a.tournament.Deadlines.Quit) })
	}
	group.Wait()
}
