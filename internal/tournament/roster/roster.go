// Package roster watches the machines of one run: who is there, who may play, and whose forfeits are its own fault.
//
// Results pass through it on their way to the writer. It holds back a forfeit for as long as the machine may turn out
// to be the cause, so that no verdict comes before that is known. It keeps no time, and calls nobody.
package roster

import (
	"slices"
	"sync"

	"arbiter/internal/rules/game"
)

const (
	// mostHeld is how many of a worker's encounters may be held back before it gets no more.
	mostHeld = 10
	// longestHold is how many encounters without a forfeit may come in while one is held back.
	longestHold = 200
	// shortestRest is how many encounters of the run a worker sits out after it has been overtaken.
	shortestRest = 500
)

// Roster is safe for concurrent use.
type Roster struct {
	mutex             sync.Mutex
	engines           []string
	workers           map[string]*worker
	forfeited         map[int]bool // the engines that have, anywhere
	delivered         int          // encounters
	sound             int          // those without a forfeit
	held              []heldEncounter
	probes, probesOut int
}

type worker struct {
	name         string
	byEngine     map[int]count
	last         encounterSeen
	present      bool
	playing      int // encounters, at most
	held         int
	failedProbes int
	proven       bool // it has finished an encounter since it was last overtaken
	barred       bool
	restUntil    int // so many encounters have been delivered
}

// count is of the encounters that an engine played on one machine. The games of one are not independent.
type count struct{ encounters, forfeited int }

// encounterSeen is what the games of an encounter have in common, with who has forfeited in it so far.
type encounterSeen struct {
	round     int
	players   [2]int // the lower first
	offenders []int
}

type heldEncounter struct {
	fixtures []game.Fixture
	records  []*game.Record
	worker   *worker
	since    int // so many sound ones had come in
}

// New starts a roster for engines with these names.
func New(engines []string) *Roster {
	return &Roster{engines: engines, workers: map[string]*worker{}, forfeited: map[int]bool{}}
}

func (r *Roster) of(name string) *worker {
	if r.workers[name] == nil {
		r.workers[name] = &worker{name: name, byEngine: map[int]count{}}
	}
	return r.workers[name]
}

// Learn takes in a game that was stored before. Such games must come in the order of the schedule.
func (r *Roster) Learn(o game.Outcome) {
	if o.Worker == "" {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.count(r.of(o.Worker), o.Seat, o.Reason.IsForfeit(), o.Offender)
}

func (r *Roster) count(w *worker, seat game.Seat, isForfeit bool, offender game.Color) {
	players := [2]int{min(seat.Players[0], seat.Players[1]), max(seat.Players[0], seat.Players[1])}
	if w.last.round != seat.Round || w.last.players != players {
		w.last = encounterSeen{round: seat.Round, players: players}
		for _, engine := range slices.Compact(players[:]) { // in a tune both are one
			w.byEngine[engine] = w.byEngine[engine].plus(count{encounters: 1})
		}
		r.delivered++
		w.proven = true
	}
	if engine := seat.Players[offender]; isForfeit && !slices.Contains(w.last.offenders, engine) {
		w.last.offenders = append(w.last.offenders, engine)
		w.byEngine[engine] = w.byEngine[engine].plus(count{forfeited: 1})
		r.forfeited[engine] = true
	}
}

func (c count) plus(other count) count {
	return count{c.encounters + other.encounters, c.forfeited + other.forfeited}
}

// Presence is a worker's part in the run at one moment.
type Presence struct {
	// Serving is true of a worker that takes the run's encounters, or will when it is ready or free.
	Serving bool
	// Playing is how many it may have in play.
	Playing int
}

// SetPresent says who is there, by name.
func (r *Roster) SetPresent(present map[string]Presence) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for name := range present {
		r.of(name)
	}
	for name, w := range r.workers {
		w.present = present[name].Serving
		w.playing = present[name].Playing
	}
}

// Bar keeps a worker out of the run for good.
func (r *Roster) Bar(name string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.of(name).barred = true
}

// IsBarred tells whether a worker's results must be refused.
func (r *Roster) IsBarred(name string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.workers[name] != nil && r.workers[name].barred
}

// Overtaken rests a worker whose encounter another has begun far later, and finished first. The rest lasts until the
// run has doubled, so few results are ever replaced for being slow. It tells whether the worker was not resting yet.
func (r *Roster) Overtaken(name string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	w := r.of(name)
	w.proven = false
	if r.isResting(w) {
		return false
	}
	w.restUntil = r.delivered + max(r.delivered, shortestRest)
	return true
}

// IsProven tells whether a worker has shown that it can keep up. If an encounter then takes long there, the likelier
// cause is an engine that hangs.
func (r *Roster) IsProven(name string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	w := r.workers[name]
	return w != nil && w.proven && !r.isResting(w)
}

// isPaused is true of a worker that has forfeited enough to be judged, until the others have played.
func (w *worker) isPaused() bool { return w.held > 0 && w.held+w.failedProbes >= mostHeld }

func (r *Roster) isResting(w *worker) bool { return r.delivered < w.restUntil }

// MayPlay tells whether a worker is to be given encounters.
func (r *Roster) MayPlay(name string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	w := r.workers[name]
	if w == nil {
		return true
	}
	return !w.barred && !w.isPaused() && (!r.isResting(w) || len(r.servingBesides(w)) == 0)
}

// servingBesides lists the other workers that will bring results.
func (r *Roster) servingBesides(one *worker) (others []*worker) {
	for _, w := range r.workers {
		if w != one && w.present && !w.barred && !w.isPaused() && !r.isResting(w) {
			others = append(others, w)
		}
	}
	return others
}
