// Package engine is the bundled UCI engine. It plays standard chess, Chess960 and Infinite Chess. On one thread, at
// a fixed depth or node count its moves depend only on the commands since ucinewgame.
package engine

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"arbiter/builtin-engine/internal/search"
)

// Version changes whenever the engine's play changes.
const Version = "2"

// maxLine is several times the position command of the longest possible game.
const maxLine = 1 << 20

var errLongLine = fmt.Errorf("a command may have at most %d bytes", maxLine)

// Run speaks UCI until quit or the end of the input, and fails only if reading or writing does.
// A command that cannot be followed is answered with an info string.
//
// Commands take effect in order. During a search, isready, stop, ponderhit and quit act at once. A command that
// needs the searcher, like the end of the input, waits for a limited search and stops an infinite one.
func Run(in io.Reader, out io.Writer) error {
	s := &dialogue{out: newOutput(out), settings: defaultSettings(), searcher: newSearcher(defaultSettings().variant)}
	readErr := s.serve(bufio.NewReader(in))
	s.settle()
	if err := s.out.flush(); err != nil {
		return fmt.Errorf("writing a UCI reply: %w", err)
	}
	if readErr != nil {
		return fmt.Errorf("reading a UCI command: %w", readErr)
	}
	return nil
}

// dialogue is one conversation with a manager.
type dialogue struct {
	out      *output
	settings settings
	searcher searcher
	running  *task // nil once the last search has been waited for
}

// task is a search on its own goroutine.
type task struct {
	infinite bool
	hit      chan struct{} // closes at ponderhit; nil unless it ponders
	cancel   context.CancelFunc
	finished chan struct{}
}

func (s *dialogue) serve(in *bufio.Reader) error {
	for s.out.flush() == nil {
		line, err := readLine(in)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			s.out.complain(err)
			continue
		case err != nil:
			return err
		}
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		if words[0] == "quit" {
			break
		}
		if err := s.execute(words[0], words[1:]); err != nil {
			s.out.complain(err)
		}
	}
	s.stop()
	return nil
}

// readLine skips the whole of a line that is too long.
func readLine(in *bufio.Reader) (string, error) {
	var line []byte
	for {
		part, more, err := in.ReadLine()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		switch {
		case more:
		case len(line) > maxLine:
			return "", errLongLine
		default:
			return string(line), nil
		}
	}
}

func (s *dialogue) execute(command string, args []string) error {
	switch command {
	case "uci":
		s.identify()
	case "isready":
		if s.running == nil {
			s.searcher.prepare(s.settings)
		}
		s.out.line("readyok")
	case "setoption":
		s.settle()
		return s.setOption(args)
	case "ucinewgame":
		s.settle()
		s.searcher.newGame()
	case "position":
		s.settle()
		return s.setPosition(args)
	case "go":
		s.settle()
		s.start(args)
	case "stop":
		s.stop()
	case "ponderhit":
		if t := s.running; t != nil && t.hit != nil {
			close(t.hit)
			t.hit = nil
		}
	case "bench":
		s.settle()
		return s.bench(args)
	case "debug": // valid UCI that asks nothing of this engine
	default:
		return fmt.Errorf("unknown command %.40q; "+
			"use uci, isready, setoption, ucinewgame, position, go, stop, ponderhit, bench or quit", command)
	}
	return nil
}

func (s *dialogue) identify() {
	s.out.line("id name Arbiter " + Version)
	s.out.line("id author the Arbiter project")
	defaults := defaultSettings()
	for _, o := range defaults.options() {
		s.out.line("option name " + o.name() + " " + o.declaration())
	}
	s.out.line("uciok")
}

func (s *dialogue) setOption(args []string) error {
	before := s.settings.variant
	err := s.settings.set(args)
	if s.settings.variant != before {
		s.searcher = newSearcher(s.settings.variant)
	}
	return err
}

func (s *dialogue) setPosition(args []string) error {
	fen, moves, err := parsePosition(args)
	if err == nil {
		err = s.searcher.setPosition(fen, moves, s.settings)
	}
	if err != nil {
		return fmt.Errorf("position unchanged: %w", err)
	}
	return nil
}

// start answers even a faulty go with a move, since the manager waits for one.
func (s *dialogue) start(args []string) {
	request, err := parseGo(args)
	if err != nil {
		s.out.complain(err)
	}
	o := order{
		Limits: request.limits(s.searcher.turn(), s.settings.moveOverhead()),
		only:   s.legalOf(request.only),
		lines:  s.settings.lines,
	}
	s.searcher.prepare(s.settings)
	ctx, cancel := context.WithCancel(context.Background())
	unlimited := o.Limits == search.Limits{} && s.settings.level == topLevel
	t := &task{infinite: request.infinite || unlimited, cancel: cancel, finished: make(chan struct{})}
	if request.ponder {
		t.hit = make(chan struct{})
		o.PonderHit = t.hit
	}
	o.weaken(s.settings.level, s.searcher)
	s.running = t
	ponders := s.settings.ponder
	go func() {
		defer close(t.finished)
		best := s.searcher.search(ctx, o, s.out.progress)
		s.out.progress(best)
		if t.infinite || request.ponder {
			_ = s.out.flush() // the error stays, and ends the command loop
			release := o.PonderHit
			if t.infinite {
				release = nil
			}
			select {
			case <-ctx.Done():
			case <-release:
			}
		}
		s.out.bestMove(best, ponders)
	}()
}

// legalOf keeps those of searchmoves that can be played.
func (s *dialogue) legalOf(wanted []string) (moves []string) {
	if len(wanted) == 0 {
		return nil
	}
	legal := s.searcher.moves()
	for _, move := range wanted {
		if slices.Contains(legal, move) {
			moves = append(moves, move)
		} else {
			s.out.complain(fmt.Errorf("searchmoves ignores the illegal move %.50q", move))
		}
	}
	return moves
}

// settle returns once no search runs.
func (s *dialogue) settle() {
	if s.running == nil {
		return
	}
	if s.running.infinite || s.running.hit != nil {
		s.running.cancel()
	}
	<-s.running.finished
	s.running.cancel()
	s.running = nil
}

func (s *dialogue) stop() {
	if s.running != nil {
		s.running.cancel()
	}
	s.settle()
}
