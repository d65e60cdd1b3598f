package results

import (
	"bufio"
	"errors"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// mostProblems is how many a verification lists. It counts them all.
const mostProblems = 100

// Verification is what Verify found.
type Verification struct {
	Sound        bool      `json:"sound"`
	Runs         int       `json:"runs"`
	Games        int       `json:"games"` // that were replayed
	ProblemCount int       `json:"problem_count"`
	Problems     []Problem `json:"problems"` // the first of them
}

// Problem is one piece of damage.
type Problem struct {
	Run  int64  `json:"run,omitempty"`  // 0 for the file as a whole
	Game int    `json:"game,omitempty"` // 0 for the run as a whole
	What string `json:"problem"`
}

func (v *Verification) add(run int64, number int, what string) {
	v.Sound = false
	v.ProblemCount++
	if len(v.Problems) < mostProblems {
		v.Problems = append(v.Problems, Problem{Run: run, Game: number, What: text.Clean(what)})
	}
}

// addError notes what kept a part from being read, without the remedy that points here.
func (v *Verification) addError(run int64, err error) {
	if damage, ok := errors.AsType[damageError](err); ok {
		v.add(run, damage.Game, damage.What)
	} else if err != nil {
		v.add(run, 0, strings.TrimSuffix(err.Error(), "; "+damageRemedy))
	}
}

// Verify checks a database's structure, and replays every game of every run. It changes nothing.
// Damage is no error, even where it keeps the file from opening.
func (w Waiting) Verify(path string) (*Verification, error) {
	return w.examine(path, (*Store).verifyRun)
}

// examine checks a database's structure, and has each run checked.
func (w Waiting) examine(path string, checkRun func(*Store, *Verification, Run) error) (*Verification, error) {
	v := &Verification{Sound: true, Problems: []Problem{}}
	s, err := w.OpenExisting(path)
	if isDamaged(err) {
		v.addError(0, err)
		return v, nil
	}
	if err != nil {
		return nil, err
	}
	defer s.Close()
	for _, query := range []string{integrityQuery, straysQuery} {
		found, err := collect(s, scanValue[string], query)
		v.addError(0, err)
		for _, what := range found {
			v.add(0, 0, strings.Join(strings.Fields(what), " "))
		}
	}
	ids, err := collect(s, scanValue[int64], `SELECT id FROM runs ORDER BY id`)
	v.addError(0, err)
	for _, id := range ids {
		before := *v
		v.Runs++
		v.addError(id, s.examineRun(v, id, checkRun))
		if v.ProblemCount > before.ProblemCount && s.isDeleted(id) {
			*v = before
		}
	}
	return v, nil
}

// examineRun starts again if games are set aside or engines renamed under it, which would look like damage.
func (s *Store) examineRun(v *Verification, id int64, checkRun func(*Store, *Verification, Run) error) error {
	before := *v
	for {
		run, err := s.Find(strconv.FormatInt(id, 10))
		if err == nil {
			err = checkRun(s, v, run)
		}
		if !errors.Is(err, errOutdated) && (v.ProblemCount == before.ProblemCount || !s.isRenamed(run)) {
			return err
		}
		*v = before
	}
}

const (
	integrityQuery = `SELECT 'SQLite finds: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'`
	straysQuery    = `
		SELECT format('%d games belong to run %s, which does not exist', count(*), run) FROM outcomes
		WHERE run NOT IN (SELECT id FROM runs UNION SELECT run FROM unfinished_imports
			UNION SELECT run FROM unfinished_deletions) GROUP BY run
		UNION ALL
		SELECT format('game %s of run %s has moves but no result', number, run) FROM game_texts t
		WHERE NOT EXISTS (SELECT 1 FROM outcomes o WHERE o.run = t.run AND o.number = t.number)
		UNION ALL
		SELECT format('game %s of run %s has a result but no moves', number, run) FROM outcomes o
		WHERE NOT EXISTS (SELECT 1 FROM game_texts t WHERE o.run = t.run AND o.number = t.number)
		LIMIT 100`
)

func (s *Store) verifyRun(v *Verification, run Run) error {
	id := run.ID
	w := s.walkDetails(&run)
	w.onDamage = func(number int, damage string) error {
		v.add(id, number, damage)
		return nil
	}
	r := replayer{run: &run, reader: bufio.NewReader(nil), halves: map[int]Outcome{}}
	problemsBefore := v.ProblemCount
	counted := newRecount(run)
	err := w.each(func(g *storedGame, record *game.Record) error {
		v.Games++
		counted.add(g.Outcome)
		if damage := r.damageOf(g, record); damage != "" {
			v.add(id, g.Number, damage)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if v.ProblemCount == problemsBefore { // else these follow from what is listed already
		if len(r.halves) > 0 {
			v.add(id, 0, text.Count(len(r.halves), "pair")+" with only one game")
		}
		v.addError(id, s.verifyFigures(v, counted))
	}
	if err := s.Forfeits(run, 0, func(Forfeit) error { return nil }); err != nil {
		return err
	}
	if err := s.verifyEvidence(v, &run); err != nil {
		return err
	}
	return s.verifySetAside(v, w, &r)
}

// verifySetAside replays the games that are set aside, and holds them to the counts of their workers.
func (s *Store) verifySetAside(v *Verification, w walk, r *replayer) error {
	const miscounted = `SELECT worker FROM suspensions s WHERE run = ?1 AND games + dependent <>
		(SELECT count(*) FROM set_aside_games WHERE run = ?1 AND suspended = s.worker)`
	id := w.run.ID
	err := w.eachSetAside(func(g *storedGame, record *game.Record) error {
		v.Games++
		if damage := r.damageOf(g, record); damage != "" {
			v.add(id, g.Number, setAsideDamage(damage))
		}
		return nil
	})
	if err != nil {
		return err
	}
	workers, err := collect(s, scanValue[string], miscounted, id)
	if err != nil {
		return err
	}
	for _, worker := range workers {
		v.add(id, 0, "the games that were set aside for worker "+worker+" are not as many as it counts")
	}
	return s.SetAsideForfeits(*w.run, 0, func(Forfeit) error { return nil })
}

// verifyEvidence wants each forfeit of a played run to have the evidence that was stored with it.
func (s *Store) verifyEvidence(v *Verification, run *Run) error {
	const query = `SELECT number FROM faults f WHERE run = ? AND NOT voided AND NOT EXISTS (
			SELECT 1 FROM outcomes o WHERE o.run = f.run AND o.number = f.number
			AND o.termination = f.reason AND f.player = iif(o.offender, o.black, o.white)
		) LIMIT ?`
	numbers, err := collect(s, scanValue[int], query, run.ID, mostProblems)
	for _, number := range numbers {
		v.add(run.ID, number, "the evidence of a forfeit does not fit the game")
	}
	return err
}
