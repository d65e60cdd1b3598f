package results

import (
	"slices"

	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/tally"
)

// suspect is what one call of SetAside adds to a worker's account.
type suspect struct {
	SetAside
	removed int // of its own and its dependent games, those that were stored
}

func (w *suspect) count(o Outcome) {
	w.Games++
	if o.Reason.IsForfeit() {
		w.Forfeits++
	}
}

// sifting parts a run's stored games into those that stay and those that are to be set aside.
type sifting struct {
	run      Run // as it is stored
	suspects []*suspect
	kept     *tally.Tally
	games    int // all that were sifted
	removed  int

	bracket *bracket.Bracket // nil unless pairings rest on results
	// In a bracket, the games after lastIndependent were paired by the results of the earliest suspect.
	earliest        *suspect
	lastIndependent int
}

func newSifting(run Run, workers []Suspension) *sifting {
	s := &sifting{run: run, kept: tally.New(&run)}
	if run.Bracket != nil {
		s.bracket = bracket.New(*run.Bracket, run.Seed)
	}
	for _, w := range workers {
		if s.suspect(w.Worker) == nil {
			s.suspects = append(s.suspects, &suspect{SetAside: SetAside{Worker: w.Worker, Reason: w.Reason}})
		}
	}
	return s
}

// suspect is nil for a worker that is none.
func (s *sifting) suspect(worker string) *suspect {
	at := slices.IndexFunc(s.suspects, func(w *suspect) bool { return w.Worker == worker })
	if at < 0 {
		return nil
	}
	return s.suspects[at]
}

// add takes the games in schedule order.
func (s *sifting) add(o Outcome) {
	s.games++
	w := s.suspect(o.Worker)
	switch {
	case w != nil:
		w.count(o)
		s.noteStage(w, o.Number)
	case s.earliest != nil && o.Number > s.lastIndependent:
		w = s.earliest
		w.Dependent++
	default:
		s.keep(o)
		return
	}
	w.removed++
	s.removed++
}

func (s *sifting) keep(o Outcome) {
	s.kept.Add(o)
	if s.bracket != nil {
		s.bracket.Add(o)
	}
}

// noteStage finds where the stage of the first game that goes ends. The bracket has had all earlier games,
// and cannot get past that stage without this one.
func (s *sifting) noteStage(w *suspect, number int) {
	if s.bracket == nil || s.earliest != nil {
		return
	}
	stage := s.bracket.Stages[len(s.bracket.Stages)-1]
	length := len(stage.Matches) * stage.Encounters * s.run.Bracket.Games
	s.earliest = w
	s.lastIndependent = max(number, stage.Before+length)
}
