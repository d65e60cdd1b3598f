// Package placement shares a machine's processors among concurrent games.
package placement

import (
	"fmt"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/spec"
)

// Plan is how games share the processors.
type Plan struct {
	Slots   int
	threads int   // that a game may keep busy
	pinned  []int // processors for the slots in turn; nil without pinning
}

// Of settles the concurrency and the pinning.
func Of(t *spec.Tournament, profiles []spec.Profile, warn func(string)) (Plan, error) {
	s := Plan{Slots: t.Concurrency, threads: 1}
	for _, profile := range profiles {
		s.threads = max(s.threads, profile.Threads)
	}
	if slices.ContainsFunc(t.Engines, func(e spec.Engine) bool { return e.Ponder }) {
		s.threads *= 2
	}
	cpus := proc.CPUs()
	if s.Slots == 0 {
		free := cpus
		if t.HasClocks() {
			free-- // the manager must be free to stop a clock
		}
		if len(t.Affinity.CPUs) > 0 {
			free = min(cpus, len(t.Affinity.CPUs))
		}
		s.Slots = max(1, free/s.threads)
	}
	if s.Slots*s.threads > cpus {
		warn(fmt.Sprintf("concurrency %d with %s a game exceeds the %s available, "+
			"so engines will slow each other and may overrun their clocks",
			s.Slots, text.Count(s.threads, "thread"), text.Count(cpus, "core")))
	}
	if !t.Affinity.On {
		return s, nil
	}
	err := s.pin(t.Affinity)
	return s, err
}

func (s *Plan) pin(affinity spec.Affinity) error {
	available := proc.Pinnable()
	if len(available) == 0 {
		return fail.At(affinity.Origin, "engines cannot be pinned on this system; remove affinity")
	}
	s.pinned = affinity.CPUs
	if s.pinned == nil {
		s.pinned = available
	}
	for _, cpu := range s.pinned {
		if !slices.Contains(available, cpu) {
			return fail.At(affinity.Origin, "affinity names processor %d, which is not one of %v", cpu, available)
		}
	}
	if need := s.Slots * s.threads; need > len(s.pinned) {
		return fail.At(affinity.Origin, "affinity needs %d processors, one for each thread of each game, and has %d; "+
			"lower concurrency", need, len(s.pinned))
	}
	return nil
}

// Threads is how many processors a game may keep busy.
func (s Plan) Threads() int { return s.threads }

// CPUsOf is nil without pinning.
func (s Plan) CPUsOf(slot int) []int {
	if s.pinned == nil {
		return nil
	}
	return s.pinned[slot*s.threads:][:s.threads]
}
