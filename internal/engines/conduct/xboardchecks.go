package conduct

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// xboardMoveTime is the least that the command st can say.
const xboardMoveTime = time.Second

// quick has two limits, so that an engine that ignores one is not blamed again.
func quick() player.Limits { return player.Limits{Depth: 3, MoveTime: 200 * time.Millisecond} }

// outOfBook is a middlegame that no engine's own book has.
func outOfBook(side game.Color) position {
	p := position{moves: "a2a3 h7h6 h2h3 a7a6 e2e3 e7e6 b1c3 g8f6 b2b3 b7b6"}
	if side == game.Black {
		p.moves += " g1e2"
	}
	return p
}

func checkFeatures(s *interview) (string, error) {
	d := s.xboard.description
	var flaws []string
	if d.Terse {
		flaws = append(flaws, "sent no feature done=1, so each start takes seconds")
	}
	if d.SingleGame {
		flaws = append(flaws, "lacks ping or declines reuse, so each game needs a new process")
	}
	if d.Name == "" {
		flaws = append(flaws, "sent no feature myname")
	}
	if len(flaws) > 0 {
		s.sent = "xboard; protover 2"
		return "", warningf("%s", strings.Join(flaws, "; "))
	}
	return d.Name, nil
}

// checkXboardOptions sets options to their defaults. It leaves out buttons and strings, which may write files.
func checkXboardOptions(s *interview) (string, error) {
	options := s.xboard.description.Options
	var defaults []game.Setting
	var flaws []string
	for _, option := range options {
		if option.Type == player.Button || option.Type == player.String || option.Default == "" {
			continue
		}
		if _, err := option.Accept(option.Default); err != nil {
			flaws = append(flaws, fmt.Sprintf("%s has a bad default: it %v", option.Name, err))
		} else {
			defaults = append(defaults, game.Setting{Name: option.Name, Value: option.Default})
		}
	}
	if _, err := s.newTrial(position{}, quick(), slices.Concat(defaults, s.xboard.setup.Options)...); err != nil {
		return "", err
	}
	if len(flaws) > 0 {
		return "", warningf("%s", strings.Join(flaws, "; "))
	}
	return "offers " + text.Count(len(options), "option") + ", and accepts the defaults", nil
}

// checkXboardDepth only warns of the depth that an engine reports, since many count it in their own way.
func checkXboardDepth(s *interview) (string, error) {
	t, err := s.askOnce(outOfBook(game.White), player.Limits{Depth: depthLimit}, 0)
	switch {
	case err != nil:
		return "", err
	case t.reply.Depth == 0:
		return "", s.blame(warningf("cannot tell: answered, but reported no depth"))
	case t.reply.Depth != depthLimit:
		return "", s.blame(warningf("answered at depth %d with a limit of %d", t.reply.Depth, depthLimit))
	}
	return fmt.Sprint("stopped at depth ", depthLimit), nil
}

func checkXboardNodes(s *interview) (string, error) {
	limits := player.Limits{Nodes: nodeLimit}
	if s.xboard.CheckLimits(&limits) != nil {
		return "", finding{Skipped, "the engine does not offer nps"}
	}
	t, err := s.askOnce(outOfBook(game.White), limits, 0)
	if err != nil {
		return "", err
	}
	count := fmt.Sprintf("%d nodes with a limit of %d", t.reply.Nodes, nodeLimit)
	switch {
	case t.reply.Nodes > mostNodes:
		return "", s.blame(fmt.Errorf("ignores nps: kept searching, to %s", count))
	case t.reply.Nodes == 0:
		return "", s.blame(warningf("cannot tell: answered, but reported no nodes"))
	case t.reply.Nodes < fewestNodes || t.reply.Nodes > manyNodes:
		return "", s.blame(warningf("searched %s", count))
	}
	return "searched " + count, nil
}

// quickestMove times a move, and again if it takes longer than allowed.
func (s *interview) quickestMove(side game.Color, limits player.Limits, allowed time.Duration) (time.Duration, error) {
	var times []time.Duration
	for len(times) == 0 || len(times) < timeTries && slices.Min(times) > allowed {
		t, err := s.askOnce(outOfBook(side), limits, allowed)
		if err != nil {
			return 0, err
		}
		times = append(times, t.took)
	}
	return slices.Min(times), nil
}

func checkXboardMoveTime(s *interview) (string, error) {
	took, err := s.quickestMove(game.White, player.Limits{MoveTime: xboardMoveTime}, xboardMoveTime+slightlyLate)
	used := fmt.Sprintf("took %v of %v", took, xboardMoveTime)
	switch {
	case err != nil:
		return "", err
	case took > xboardMoveTime+clearlyLate:
		return "", s.blame(fmt.Errorf("overruns st: %s in the best of %d tries", used, timeTries))
	case took > xboardMoveTime+slightlyLate:
		return "", s.blame(warningf("%s in the best of %d tries", used, timeTries))
	}
	return used, nil
}

// checkXboardClock gives the opponent far more time, to expose an engine that reads the wrong clock.
func checkXboardClock(s *interview) (string, error) {
	var longest time.Duration
	for _, side := range []game.Color{game.White, game.Black} {
		var limits player.Limits
		limits.Clocks[side] = player.Clock{Running: true, Remaining: clockTime}
		limits.Clocks[side.Other()] = player.Clock{Running: true, Remaining: 10 * time.Minute}
		took, err := s.quickestMove(side, limits, clockTime)
		if err != nil {
			return "", err
		}
		if took > clockTime {
			const format = "loses on time: took %v with %v left, in the best of %d tries"
			return "", s.blame(fmt.Errorf(format, took, clockTime, timeTries))
		}
		longest = max(longest, took)
	}
	return fmt.Sprintf("took at most %v with %v left", longest, clockTime), nil
}

// checkMoveNow only warns, since the protocol lets an engine ignore "?".
func checkMoveNow(s *interview) (string, error) {
	const thinking = 300 * time.Millisecond
	t, err := s.newTrial(outOfBook(game.White), player.Limits{MoveTime: time.Minute})
	if err != nil {
		return "", err
	}
	_, err = s.xboard.Think(&t.limits, time.Now().Add(thinking))
	if err == nil {
		return "", s.blame(warningf("cannot tell: moved at once, with a minute to think"))
	}
	if !errors.Is(err, player.ErrLate) {
		return "", s.blame(err)
	}
	err = s.xboard.Stop(time.Now().Add(s.patience))
	if errors.Is(err, player.ErrLate) {
		defer s.discardEngine() // it is still thinking
		return "", s.blame(warningf("did not move within %v of ?", s.patience))
	}
	return "moves when it is sent ?", s.blame(err)
}

// checkXboardGame has the engine take in a game with castling and checks, and then play both sides of another.
func checkXboardGame(s *interview) (string, error) {
	const plies = 20
	if _, err := s.askOnce(position{moves: miniature}, quick(), 0); err != nil {
		return "", err
	}
	t, err := s.newTrial(middlegame(), quick())
	if err != nil {
		return "", err
	}
	played := 0
	for ; played < plies && !t.resigned && t.board.Ending() == game.Ongoing; played++ {
		if err := t.prepare(); err != nil {
			return "", s.blame(err)
		}
		if err := t.ask(0); err != nil {
			return "", err
		}
	}
	return "takes in a game, and plays on legally for " + text.Count(played, "turn"), nil
}

func movesLegallyIn(positions []position) func(*interview) (string, error) {
	return func(s *interview) (string, error) {
		for _, p := range positions {
			if _, err := s.askOnce(p, quick(), 0); err != nil {
				return "", err
			}
		}
		return "legal moves in " + text.Count(len(positions), "position"), nil
	}
}

func checkXboardChess960(s *interview) (string, error) {
	if err := s.xboard.CheckVariant(variant.Chess960); err != nil {
		return "", finding{Skipped, err.Error()}
	}
	defer s.discardEngine() // the next check is of standard chess
	if err := s.startXboard(variant.Chess960); err != nil {
		return "", err
	}
	return movesLegallyIn(chess960Positions())(s)
}

func checkXboardQuit(s *interview) (string, error) {
	s.sent = "quit"
	if !s.xboard.Quit(s.patience) {
		return "", fmt.Errorf("was still running %v after quit", s.patience)
	}
	return judgeExit(s.xboard.Evidence().Exit)
}
