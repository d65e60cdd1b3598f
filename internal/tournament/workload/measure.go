package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/bench"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
)

const defaultBenchTimeout = 5 * time.Minute

// Measures are what is known of the builds before any game.
type Measures struct {
	Builds []spec.Build `json:"builds"`
	Speed  *spec.Speed  `json:"speed"` // nil unless there are two engines, and both have a bench
}

// measure runs the benches in turns. It fails if a count varies, or is not what its commit claims.
func measure(ctx context.Context, w *Workload, programs []*program, observer progress.Observer) (Measures, error) {
	var m Measures
	var benches []*bench.Bench
	var measured []int // the builds that have those benches
	began := time.Now()
	for i, p := range programs {
		r := p.Revision
		m.Builds = append(m.Builds, spec.Build{
			Engine: p.Engine, Ref: r.Ref, Commit: r.Commit, Subject: r.Subject, Uncommitted: r.Changes > 0,
		})
		b, err := p.firstBench(ctx, w, observer)
		if err != nil {
			return m, err
		}
		if b != nil {
			benches = append(benches, b)
			measured = append(measured, i)
		}
	}
	compared := len(benches) == 2 && len(w.Stages[0].Tournament.Engines) == 2
	rounds := w.effort(compared).Rounds(time.Since(began))
	if compared {
		observer.Note(fmt.Sprintf("Measuring speed: each bench runs %d times, in turns.", rounds))
	}
	for round := 1; round < rounds; round++ {
		if err := bench.RunRound(ctx, benches, round); err != nil {
			return m, err
		}
	}
	speeds := bench.Speeds(benches)
	for i, b := range benches {
		m.Builds[measured[i]].Bench = &b.Nodes
		m.Builds[measured[i]].NPS = new(bench.Typical(speeds[i]))
	}
	if compared {
		ratio, low, high := bench.Compare(speeds[0], speeds[1])
		m.Speed = &spec.Speed{Ratio: ratio, Low: low, High: high, Rounds: rounds}
	}
	return m, nil
}

func (w *Workload) effort(compared bool) bench.Effort {
	asked := 0
	for _, pin := range w.Pins {
		asked = max(asked, pin.Recipe.BenchRounds)
	}
	switch {
	case asked > 0:
		return bench.Effort{Least: asked, Most: asked}
	case w.SpeedOnly:
		return bench.Effort{Least: 10, Most: 50, Time: 40 * time.Second}
	case compared:
		return bench.Effort{Least: 4, Most: 10, Time: 10 * time.Second}
	}
	return bench.Effort{Least: 2, Most: 2} // enough to see a count vary
}

// firstBench runs a program's bench for the first time. It returns nil if the program has none.
func (p *program) firstBench(ctx context.Context, w *Workload, observer progress.Observer) (*bench.Bench, error) {
	args := p.Recipe.Bench
	isDefault := args == nil
	if isDefault {
		args = []string{"bench"}
	}
	if len(args) == 0 {
		return nil, nil
	}
	t := w.Stages[0].Tournament
	e := &t.Engines[slices.Index(t.Names(), p.Engine)]
	b := &bench.Bench{
		Name:    p.label(),
		Command: proc.Command{Path: p.path, Args: args, Dir: cmp.Or(e.Dir, filepath.Dir(p.path)), Env: e.Env},
		Timeout: cmp.Or(p.Recipe.BenchTimeout, defaultBenchTimeout),
		Claimed: p.Revision.Bench,
	}
	err := b.Run(ctx)
	nobodyExpectsOne := isDefault && b.Claimed == 0 && !w.SpeedOnly
	if errors.Is(err, bench.ErrNoCount) && nobodyExpectsOne {
		observer.Warn(fmt.Sprintf("%s prints no node count when it is run with the argument bench, so its speed is not "+
			"measured before the games; set bench to the right arguments, or to null if it has none", p.label()))
		return nil, nil
	}
	return b, err
}

// checkSpeedIsMeasurable refuses what --speed could not do, before anything is built.
func (w *Workload) checkSpeedIsMeasurable() error {
	for _, pin := range w.Pins {
		if w.SpeedOnly && pin.Recipe.Bench != nil && len(pin.Recipe.Bench) == 0 {
			return fail.Inputf("--speed compares two benches, and bench is null; set it, or play games with --nodes, " +
				"which also shows a large change in speed")
		}
	}
	return nil
}
