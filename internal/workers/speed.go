package workers

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	engine "arbiter/builtin-engine"
	"arbiter/internal/engines/bench"
	"arbiter/internal/engines/cpulock"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/spec"
)

const leastFactor, mostFactor = 0.01, 100

// timeFactor is what this machine's clocks are multiplied by. It runs a bench on as many processors as will play.
func timeFactor(ctx context.Context, t *spec.Tournament, slots int, say func(string)) (float64, error) {
	if t.ReferenceSpeed == 0 {
		return 1, nil
	}
	// Timed games and the bench would slow each other. Where there can be no lock, no game holds one.
	if release, err := cpulock.Alone(ctx, say); err == nil {
		defer release()
	}
	copies := min(slots, proc.CPUs())
	speeds := make([]float64, copies)
	errs := make([]error, copies)
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() { speeds[i], errs[i] = benchSpeed(ctx, t) })
	}
	group.Wait()
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return 0, fmt.Errorf("scaling the clocks: %w", err)
	}
	slices.Sort(speeds)
	speed := speeds[copies/2] * float64(copies) / float64(slots)
	factor := math.Round(100*float64(t.ReferenceSpeed)/speed) / 100
	return min(max(factor, leastFactor), mostFactor), nil
}

// benchSpeed is in nodes a second.
func benchSpeed(ctx context.Context, t *spec.Tournament) (float64, error) {
	at := slices.Index(t.Names(), t.SpeedOf.Engine)
	if at < 0 || t.Engines[at].Command == spec.Builtin {
		return bundledSpeed()
	}
	e := &t.Engines[at]
	args := t.SpeedOf.Bench
	if args == nil {
		args = []string{"bench"}
	}
	b := &bench.Bench{
		Name:    fmt.Sprintf("engine %q", e.Name),
		Command: proc.Command{Path: e.Command, Args: args, Dir: e.Dir, Env: e.Env},
		Timeout: bench.UsualTimeout,
	}
	if err := b.Run(ctx); err != nil {
		return 0, err
	}
	return bench.Speeds([]*bench.Bench{b})[0][0], nil
}

func bundledSpeed() (speed float64, err error) {
	var report strings.Builder
	if err := engine.Run(strings.NewReader("bench"), &report); err != nil {
		return 0, err
	}
	_, err = fmt.Sscanf(report.String(), "%d nodes %g nps", new(int), &speed)
	return speed, err
}
