package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/bench"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/spec"
)

// Measures are what is known of the builds before any game.
type Measures struct {
	Builds []spec.Build `json:"builds"`
	Speed  *spec.Speed  `json:"speed"` // nil unless there are two engines, and both have a bench
}

// measure runs the benches in turns. It fails if a count varies, or is not what its commit claims.
func (w *Workload) measure(ctx context.Context, options BuildOptions) (Measures, error) {
	m := Measures{Builds: w.describeBuilds()}
	began := time.Now()
	benches, measured, err := w.firstRound(ctx, options)
	if err != nil {
		return m, err
	}
	compared := len(benches) == 2 && len(w.Stages[0].Tournament.Engines) == 2 && options.Claimant == ""
	rounds := w.effort(compared).Rounds(time.Since(began))
	if compared {
		options.Observer.Note(fmt.Sprintf("Measuring speed: each bench runs %d times, in turns.", rounds))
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

func (w *Workload) describeBuilds() (builds []spec.Build) {
	for _, pin := range w.Pins {
		r := pin.Revision
		builds = append(builds, spec.Build{
			Engine:      pin.Engine,
			Ref:         r.Ref,
			Commit:      r.Commit,
			Subject:     r.Subject,
			Uncommitted: r.Changes > 0,
		})
	}
	return builds
}

// firstRound finds out which programs have a bench. It returns those benches, and the places of their programs.
func (w *Workload) firstRound(
	ctx context.Context, options BuildOptions,
) (benches []*bench.Bench, places []int, err error) {
	var lacking []string
	for i, p := range w.programs {
		if p.hasNoBench() {
			continue
		}
		if len(benches)+len(lacking) == 0 {
			options.Observer.Note("Running the benches.")
		}
		b := p.bench(w.Stages[0].Tournament)
		b.Claimant = options.Claimant
		err := b.Run(ctx)
		nobodyExpectsOne := p.Recipe.Bench == nil && b.Claimed == 0 && !w.SpeedOnly
		switch {
		case errors.Is(err, bench.ErrNoCount) && nobodyExpectsOne:
			lacking = append(lacking, p.Engine)
		case err != nil:
			return nil, nil, err
		default:
			benches = append(benches, b)
			places = append(places, i)
		}
	}
	if len(lacking) > 0 {
		options.Observer.Warn("the argument bench gets no node count from " + strings.Join(lacking, " or ") + ", so speed is " +
			"not measured before the games; set bench to the right arguments, or to null if there are none")
	}
	return benches, places, nil
}

func (p *Pin) hasNoBench() bool { return p.Recipe.Bench != nil && len(p.Recipe.Bench) == 0 }

// bench runs where the engine will play, and with its variables.
func (p *program) bench(t *spec.Tournament) *bench.Bench {
	args := p.Recipe.Bench
	if args == nil {
		args = []string{"bench"}
	}
	e := &t.Engines[slices.Index(t.Names(), p.Engine)]
	return &bench.Bench{
		Name:    p.label(),
		Command: proc.Command{Path: p.path, Args: args, Dir: cmp.Or(e.Dir, filepath.Dir(p.path)), Env: e.Env},
		Timeout: cmp.Or(p.Recipe.BenchTimeout, bench.UsualTimeout),
		Claimed: p.Revision.Bench,
	}
}

// checkSpeedIsMeasurable refuses what --speed could not do, before anything is built.
func (w *Workload) checkSpeedIsMeasurable() error {
	for _, pin := range w.Pins {
		if w.SpeedOnly && pin.hasNoBench() {
			return fail.Inputf("--speed compares two benches, and bench is null; set it, or play games with --nodes, " +
				"which also shows a large change in speed")
		}
	}
	return nil
}
