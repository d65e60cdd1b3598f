package roster

import (
	"slices"

	"arbiter/internal/rules/game"
)

// mostProbes bounds the encounters that a run plays only to learn whose fault some forfeits are.
const mostProbes = 30

// Probe returns an encounter to play once more, for a run that has nothing else to play. A machine on which the engine
// crashes at once can use up a short schedule before the others have shown anything. It is nil if none is called for.
func (r *Roster) Probe() []game.Fixture {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	wanted := r.wantingProbes()
	if len(wanted) == 0 || r.probes == mostProbes {
		return nil
	}
	r.probes++
	r.probesOut++
	return wanted[r.probes%len(wanted)].fixtures
}

// IsProbing tells whether probes are being played, or are still to be.
func (r *Roster) IsProbing() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return len(r.wantingProbes()) > 0 && (r.probesOut > 0 || r.probes < mostProbes)
}

// wantingProbes leaves out the odd forfeit of a machine that mostly plays well, which is not worth so many games.
func (r *Roster) wantingProbes() []heldEncounter {
	return slices.DeleteFunc(slices.Clone(r.held), func(h heldEncounter) bool {
		forfeitsMostly := func(engine int) bool { return h.worker.byEngine[engine].rate() >= 0.5 }
		return !slices.ContainsFunc(offenders(h.records), forfeitsMostly)
	})
}

// Witness takes the games of a probe. They are evidence about the machines, and never games of the run.
func (r *Roster) Witness(records []*game.Record) Ruling {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.probesOut--
	if w := r.countEncounter(records); len(offenders(records)) > 0 {
		w.failedProbes++
	}
	return r.rule(records[0].Players[:], false)
}
