package conduct

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/variant"
)

const chess960Option = "UCI_Chess960"

// interview is one run of the checks, over as many engine processes as it takes.
type interview struct {
	Subject
	ctx      context.Context
	pauses   *pause.Watch
	patience time.Duration
	report   Report

	engine      *uci.Engine  // nil after a fault
	xboard      xboardEngine // in its place, for that protocol
	setup       string       // the commands that apply the settings
	unstartable bool
	began       time.Time
	starting    time.Duration // spent on starting engines

	sent, received string // the evidence, should the current check fail
}

func (s *interview) start() (err error) {
	if s.Xboard {
		return s.startXboard(variant.Standard)
	}
	defer func(began time.Time) { s.starting += time.Since(began) }(time.Now())
	if s.engine, err = uci.Start(s.ctx, player.Launch{Command: s.Command, Pauses: s.pauses}); err != nil {
		return fail.Input(err)
	}
	s.sent = "uci"
	err = s.engine.Handshake(s.Deadline)
	s.report.Engine = s.engine.Name
	if err != nil {
		err = fmt.Errorf("%w; an xboard engine needs --protocol xboard", err)
	}
	if err == nil {
		if s.setup, err = setupCommands(s.engine.Options, s.Settings); err != nil {
			return err
		}
		err = s.configure(s.setup)
	}
	if err != nil {
		s.received = lastWords(player.Evidence{Dialogue: s.engine.Dialogue(), Stderr: s.engine.Stderr()})
	}
	if errors.Is(err, player.ErrLate) {
		return fmt.Errorf("%w; if the engine is only slow to start, raise --deadline", err)
	}
	return err
}

// lastWords is the last line of the engine's error output, or else of its output.
func lastWords(evidence player.Evidence) (last string) {
	if stderr := evidence.Stderr; stderr != "" {
		return "(stderr) " + stderr[strings.LastIndexByte(stderr, '\n')+1:]
	}
	for line := range strings.SplitSeq(evidence.Dialogue, "\n") {
		if said, ok := strings.CutPrefix(line, "< "); ok {
			last = said
		}
	}
	return last
}

// setupCommands turns pondering off, as a run does, and the engine's book, since a book move says nothing about limits.
// Then it applies the settings.
func setupCommands(options player.Options, settings []Setting) (commands string, err error) {
	if book, ok := options.Find("OwnBook"); ok {
		commands = "setoption name " + book.Name + " value false\n"
	}
	if ponder, ok := options.Find("Ponder"); ok {
		commands += "setoption name " + ponder.Name + " value false\n"
	}
	for _, setting := range settings {
		option, err := findOption(options, setting.Name)
		if err != nil {
			return "", err
		}
		if strings.EqualFold(option.Name, chess960Option) {
			return "", fail.Inputf("--option: the check sets %s itself; leave it out", chess960Option)
		}
		command, err := uci.SetOption(option, setting.Value)
		if err != nil {
			return "", fail.Inputf("--option: %s %w", option.Name, err)
		}
		commands += command
	}
	return commands, nil
}

// configure sends commands that may take as long as a start, and begins a new game.
func (s *interview) configure(commands string) error {
	commands += "ucinewgame\n"
	s.sent, s.received = strings.ReplaceAll(commands, "\n", "; ")+"isready", ""
	return s.ready(commands, s.Deadline)
}

// ready waits for readyok. No search is running, so a bestmove is one too many.
func (s *interview) ready(commands string, limit time.Duration) error {
	if err := s.engine.Ready(commands, limit); err != nil {
		return err
	}
	if s.engine.StaleMoves > 0 {
		return errors.New("sent more than one bestmove for one go")
	}
	return nil
}

// send writes one line during a check.
func (s *interview) send(command string) error {
	s.sent += "; " + command
	return s.explain(s.engine.Send(command+"\n", time.Now().Add(s.patience)))
}

func (s *interview) explain(err error) error {
	if errors.Is(err, player.ErrGone) {
		return fmt.Errorf("%w: it %s", err, s.engine.Departure())
	}
	return err
}

func (s *interview) discardEngine() {
	if s.engine != nil {
		s.engine.Kill()
		s.engine = nil
	}
	if s.xboard.Player != nil {
		s.xboard.Kill()
		s.xboard.Player = nil
	}
}
