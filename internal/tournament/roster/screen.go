package roster

import (
	"maps"
	"slices"

	"arbiter/internal/rules/game"
)

// Ruling is what is to be done now.
type Ruling struct {
	// Pass holds encounters to store.
	Pass [][]*game.Record
	// Sick are workers to suspend, and Withheld their games that were never passed. With any, the roster's work is done:
	// their games must be set aside, and the run go on with a new one.
	Sick     []Finding
	Withheld []*game.Record
}

// Screen takes the games that one worker has played of an encounter.
func (r *Roster) Screen(fixtures []game.Fixture, records []*game.Record) Ruling {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	w := r.countEncounter(records)
	engines := records[0].Players[:]
	if len(offenders(records)) > 0 {
		r.held = append(r.held, heldEncounter{fixtures: fixtures, records: records, worker: w, since: r.sound})
		w.held++
		return r.rule(engines, false)
	}
	r.sound++
	ruling := r.rule(engines, false)
	if ruling.names(w) {
		ruling.Withheld = append(ruling.Withheld, records...)
	} else {
		ruling.Pass = append(ruling.Pass, records)
	}
	return ruling
}

// Count is Screen for a run in which nothing is to be held back.
func (r *Roster) Count(records []*game.Record) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.countEncounter(records)
}

func (r *Roster) countEncounter(records []*game.Record) *worker {
	w := r.of(records[0].Worker)
	w.last = encounterSeen{}
	for _, record := range records {
		if game.IsForfeited(record) {
			r.count(w, record.Seat, true, record.Fault.Side)
		} else {
			r.count(w, record.Seat, false, game.White)
		}
	}
	return w
}

// offenders lists the engine of each forfeit.
func offenders(records []*game.Record) (engines []int) {
	for _, record := range records {
		if game.IsForfeited(record) {
			engines = append(engines, record.Players[record.Fault.Side])
		}
	}
	return engines
}

// Review rules again, since who is there may have changed.
func (r *Roster) Review() Ruling { return r.review(false) }

// Settle is Review for a run that has nothing else to play, and so will learn no more. It holds nothing back.
func (r *Roster) Settle() Ruling { return r.review(true) }

func (r *Roster) review(isFinal bool) Ruling {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if isFinal {
		for _, w := range r.workers {
			w.playing = 0
		}
	}
	return r.rule(slices.Sorted(maps.Keys(r.forfeited)), isFinal)
}

// rule looks for machines on which these engines are sick, and else passes what need not be held any longer.
func (r *Roster) rule(engines []int, isFinal bool) (ruling Ruling) {
	for _, engine := range engines {
		if r.forfeited[engine] && ruling.Sick == nil {
			ruling.Sick = r.findSick(engine)
		}
	}
	var kept []heldEncounter
	for _, h := range r.held {
		mustWait := !isFinal && r.isInDoubt(h)
		switch {
		case ruling.names(h.worker):
			ruling.Withheld = append(ruling.Withheld, h.records...)
		case ruling.Sick != nil || mustWait:
			kept = append(kept, h)
			continue
		default:
			ruling.Pass = append(ruling.Pass, h.records)
		}
		h.worker.held--
	}
	r.held = kept
	return ruling
}

func (ruling *Ruling) names(w *worker) bool {
	return slices.ContainsFunc(ruling.Sick, func(f Finding) bool { return f.Worker == w.name })
}

// isInDoubt tells whether the encounters to come may yet show the forfeits of one to be its machine's fault.
func (r *Roster) isInDoubt(h heldEncounter) bool {
	others := r.servingBesides(h.worker)
	if len(others) == 0 || r.sound-h.since >= longestHold {
		return false
	}
	return slices.ContainsFunc(offenders(h.records), func(engine int) bool {
		return awaitsWitnesses(engine, others) || r.looksWorse(engine, h.worker)
	})
}

// awaitsWitnesses tells whether there are machines without a forfeit, which have not played enough for that to mean much.
// Crashes come in long before the first whole game does.
func awaitsWitnesses(engine int, others []*worker) bool {
	const enough = 10
	witnesses := 0
	encounters := 0
	for _, w := range others {
		if c := w.byEngine[engine]; c.forfeited == 0 {
			witnesses++
			encounters += c.encounters
		}
	}
	return witnesses > 0 && encounters < enough
}

// looksWorse is a far weaker test than the one that suspends a worker.
func (r *Roster) looksWorse(engine int, suspect *worker) bool {
	const doubt = 0.1
	own := suspect.byEngine[engine]
	var better count
	for _, w := range r.workers {
		if c := w.byEngine[engine]; c.encounters > 0 && own.isFarWorseThan(c) {
			better = better.plus(c)
		}
	}
	return chanceOfSoMany(own, better) < doubt
}
