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

// Screen takes the games of an encounter that one worker has played.
func (r *Roster) Screen(records []*game.Record) Ruling {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	w := r.of(records[0].Worker)
	r.delivered++
	w.last = encounterSeen{}
	for _, record := range records {
		if record.Fault == nil {
			r.count(w, record.Seat, false, game.White)
		} else if !record.Voided {
			r.count(w, record.Seat, true, record.Fault.Side)
		}
	}
	if len(w.last.offenders) > 0 {
		r.held = append(r.held, heldEncounter{records: records, worker: w, since: r.delivered})
		w.held++
		return r.rule(records[0].Players[:], false)
	}
	ruling := r.rule(records[0].Players[:], false)
	if ruling.names(w) {
		ruling.Withheld = append(ruling.Withheld, records...)
	} else {
		ruling.Pass = append(ruling.Pass, records)
	}
	return ruling
}

// Review rules again, since who is there may have changed.
func (r *Roster) Review() Ruling { return r.review(false) }

// Settle is Review for a run that has nothing else to play, and so will learn no more. It holds nothing back.
func (r *Roster) Settle() Ruling { return r.review(true) }

func (r *Roster) review(isFinal bool) Ruling {
	r.mutex.Lock()
	defer r.mutex.Unlock()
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
		switch {
		case ruling.names(h.worker):
			ruling.Withheld = append(ruling.Withheld, h.records...)
		case ruling.Sick != nil || !isFinal && r.isInDoubt(h):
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
	if len(others) == 0 || r.delivered-h.since >= longestHold {
		return false
	}
	return slices.ContainsFunc(h.records, func(record *game.Record) bool {
		if record.Fault == nil || record.Voided {
			return false
		}
		engine := record.Players[record.Fault.Side]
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
