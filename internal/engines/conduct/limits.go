package conduct

import (
	"errors"
	"fmt"
	"time"
)

const (
	depthLimit = 4
	nodeLimit  = 10_000
	// Engines poll their limits now and then, or only between iterations, and some count only finished iterations.
	// So only counts that are far off are faults.
	fewestNodes = nodeLimit / 20
	manyNodes   = nodeLimit * 2
	mostNodes   = nodeLimit * 10

	moveTime  = 400 * time.Millisecond
	clockTime = time.Second
	// An answer is late only if it is late in every one of so many tries: noise does not repeat.
	timeTries    = 3
	slightlyLate = 50 * time.Millisecond
	clearlyLate  = 250 * time.Millisecond
)

// bounded runs a search with a limit on its work. It ends early once exceeded holds, which the caller reports.
func (s *interview) bounded(limits string, exceeded func(progress) bool) (progress, error) {
	q, err := s.begin(middlegame(), limits)
	if err != nil {
		return progress{}, err
	}
	if err := q.follow(s.patience, func() bool { return exceeded(q.progress) }); err != nil || exceeded(q.progress) {
		return q.progress, err
	}
	if q.answered {
		return q.progress, q.finish(0)
	}
	if q.progress == (progress{}) {
		return q.progress, fmt.Errorf("neither a bestmove nor any progress came within %v", s.patience)
	}
	if err := q.stop(); err != nil || exceeded(q.progress) {
		return q.progress, err
	}
	return q.progress, warningf("cannot tell: had not reached %s after %v", limits, s.patience)
}

func checkDepth(s *interview) (string, error) {
	seen, err := s.bounded(fmt.Sprint("depth ", depthLimit), func(p progress) bool { return p.depth > depthLimit })
	switch {
	case err != nil:
		return "", err
	case seen.depth > depthLimit:
		return "", fmt.Errorf("ignores depth: kept searching, to depth %d with a limit of %d", seen.depth, depthLimit)
	case seen.depth == 0:
		return "", warningf("cannot tell: answered, but reported no depth")
	case seen.depth < depthLimit:
		return "", warningf("answered at depth %d with a limit of %d", seen.depth, depthLimit)
	}
	return fmt.Sprint("stopped at depth ", depthLimit), nil
}

func checkNodes(s *interview) (string, error) {
	if err := s.configure(""); err != nil { // a warm hash table would shorten the search
		return "", err
	}
	seen, err := s.bounded(fmt.Sprint("nodes ", nodeLimit), func(p progress) bool { return p.nodes > mostNodes })
	count := fmt.Sprintf("%d nodes with a limit of %d", seen.nodes, nodeLimit)
	switch {
	case err != nil:
		return "", err
	case seen.nodes > mostNodes:
		return "", fmt.Errorf("ignores nodes: kept searching, to %s", count)
	case seen.nodes == 0:
		return "", warningf("cannot tell: answered, but reported no nodes")
	case seen.nodes < fewestNodes:
		return "", fmt.Errorf("ignores nodes: answered at depth %d, after %s", seen.depth, count)
	case seen.nodes > manyNodes:
		return "", warningf("searched %s", count)
	}
	return "searched " + count, nil
}

// quickest times a search, and again if it takes longer than allowed.
func (s *interview) quickest(p position, limits string, allowed time.Duration) (least time.Duration, err error) {
	for try := 0; try == 0 || try < timeTries && least > allowed; try++ {
		q, err := s.ask(p, limits, allowed)
		if err != nil {
			return 0, err
		}
		if try == 0 || q.took < least {
			least = q.took
		}
	}
	return least.Round(time.Millisecond), nil
}

func checkMoveTime(s *interview) (string, error) {
	took, err := s.quickest(middlegame(), fmt.Sprint("movetime ", moveTime.Milliseconds()), moveTime+slightlyLate)
	used := fmt.Sprintf("took %v of %v", took, moveTime)
	switch {
	case err != nil:
		return "", err
	case took > moveTime+clearlyLate:
		return "", fmt.Errorf("overruns movetime: %s in the best of %d tries", used, timeTries)
	case took > moveTime+slightlyLate:
		return "", warningf("%s in the best of %d tries", used, timeTries)
	case took < moveTime/4:
		return "", warningf("answers early: %s", used)
	}
	return used, nil
}

// checkClock gives the opponent far more time, to expose an engine that reads the wrong clock.
func checkClock(s *interview) (string, error) {
	const plenty = 10 * time.Minute
	var longest time.Duration
	for side, format := range []string{"wtime %[1]d btime %[2]d", "wtime %[2]d btime %[1]d"} {
		limits := fmt.Sprintf(format, clockTime.Milliseconds(), plenty.Milliseconds())
		took, err := s.quickest(afterPlies(middlegamePlies-side), limits, clockTime)
		if err != nil {
			return "", err
		}
		if took > clockTime {
			return "", fmt.Errorf("loses on time: took %v with %v left, in the best of %d tries", took, clockTime, timeTries)
		}
		longest = max(longest, took)
	}
	return fmt.Sprintf("took at most %v with %v left", longest, clockTime), nil
}

func checkStop(s *interview) (string, error) {
	const thinking = 300 * time.Millisecond
	q, err := s.begin(middlegame(), "infinite")
	if err == nil {
		err = q.follow(thinking, nil)
	}
	if err == nil && !q.answered {
		if err = s.send("isready"); err == nil {
			err = q.follow(s.patience, func() bool { return q.readyok })
		}
	}
	if err != nil {
		return "", err
	}
	if q.answered {
		return "", errors.New("answered go infinite before stop")
	}
	listens := q.readyok
	if err := q.stop(); err != nil {
		return "", err
	}
	if !listens {
		return "", warningf("obeys stop, but does not answer isready while it searches")
	}
	return "ends an infinite search on stop, and answers isready during it", s.stopAtOnce()
}

// stopAtOnce sends stop on the heels of go, which is lost by an engine that clears its flag in the search thread.
// That is a race, so it is only a warning: the verdict must not depend on luck.
func (s *interview) stopAtOnce() error {
	q, err := s.begin(middlegame(), "infinite")
	if err == nil {
		err = s.send("stop")
	}
	if err == nil {
		err = q.follow(s.patience, nil)
	}
	if err != nil {
		return err
	}
	if q.answered {
		return q.finish(0)
	}
	s.discardEngine() // it may have stopped reading, to wait for the search
	return warningf("missed a stop that came right after go: no bestmove within %v", s.patience)
}
