package conduct

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/xboard"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// xboardEngine is questioned through the player that games use, since the protocol has so many dialects.
type xboardEngine struct {
	player.Player // nil after a fault
	description   *player.Description
	setup         player.Setup
	used          bool          // it has begun a game
	limits        player.Limits // of that game
}

func xboardChecks() []check {
	return []check{
		{"handshake", checkFeatures},
		{"options", checkXboardOptions},
		{"depth", checkXboardDepth},
		{"nodes", checkXboardNodes},
		{"movetime", checkXboardMoveTime},
		{"clock", checkXboardClock},
		{"stop", checkMoveNow},
		{"game", checkXboardGame},
		{"castling", movesLegallyIn(castlingPositions())},
		{"en-passant", movesLegallyIn(enPassantPositions())},
		{"promotion", movesLegallyIn(promotionPositions())},
		{"chess960", checkXboardChess960},
		{"quit", checkXboardQuit},
	}
}

func (s *interview) startXboard(rules variant.Name) (err error) {
	defer func(began time.Time) { s.starting += time.Since(began) }(time.Now())
	s.discardEngine()
	x := &s.xboard
	x.used = false
	x.Player, err = xboard.NewPlayer(s.ctx, player.Launch{Command: s.Command, Pauses: s.pauses, Earlier: x.description})
	if err != nil {
		return fail.Input(err)
	}
	description, err := x.Greet(s.Deadline)
	s.report.Engine = description.Name
	if err == nil {
		x.description = &description
		x.setup = player.Setup{Variant: rules, KeepReports: true}
		x.setup.Options, err = xboardSettings(description.Options, s.Settings)
	}
	if err == nil {
		err = x.Configure(x.setup, s.Deadline)
	}
	if errors.Is(err, player.ErrLate) {
		err = fmt.Errorf("%w; if the engine is only slow to start, raise --deadline", err)
	}
	if err != nil {
		s.sent, s.received = "xboard; protover 2", lastWords(x.Evidence())
	}
	return err
}

func xboardSettings(options player.Options, given []Setting) (settings []game.Setting, err error) {
	for _, setting := range given {
		option, err := findOption(options, setting.Name)
		if err != nil {
			return nil, err
		}
		if _, err := option.Accept(setting.Value); err != nil {
			return nil, fail.Inputf("--option: %s %w", option.Name, err)
		}
		settings = append(settings, game.Setting(setting))
	}
	return settings, nil
}

// blame keeps the evidence of a failure, and words it.
func (s *interview) blame(err error) error {
	if err == nil || s.xboard.Player == nil {
		return err
	}
	evidence := s.xboard.Evidence()
	_, commands, _ := strings.Cut(evidence.Commands, "\nnew\n")
	commands = strings.ReplaceAll(commands, "\n", "; ")
	if excess := len(commands) - longestQuote + len("..."); excess > 0 {
		commands = "..." + commands[excess:]
	}
	s.sent, s.received = commands, lastWords(evidence)
	claim, claimed := errors.AsType[*player.Claim](err)
	switch {
	case claimed && claim.Refuses != "":
		return fmt.Errorf("refuses the legal move %s", claim.Refuses)
	case claimed && !claim.Resigns:
		return fmt.Errorf("claims %q in a game that is not over", claim.Line)
	case errors.Is(err, player.ErrGone):
		return fmt.Errorf("%w: it %s", player.ErrGone, s.xboard.Departure())
	}
	return err
}

// trial is a game in which the engine moves for whichever side it is asked to.
type trial struct {
	*interview
	limits player.Limits
	board  *chess.Game
	moves  []game.Move

	reply    player.Reply
	took     time.Duration
	resigned bool
}

// newTrial starts a game, and plays the position's moves.
func (s *interview) newTrial(p position, limits player.Limits, options ...game.Setting) (*trial, error) {
	if err := s.withinBudget(); err != nil {
		return nil, err
	}
	x := &s.xboard
	// Many engines keep sd and st across new. A tournament never changes them either.
	if x.used && (x.description.SingleGame || x.limits != limits) {
		if err := s.startXboard(x.setup.Variant); err != nil {
			return nil, err
		}
	}
	x.used, x.limits = true, limits
	fen := cmp.Or(p.fen, chess.StartFEN)
	board, err := chess.NewGame(fen, p.rules)
	if err != nil {
		return nil, err
	}
	t := &trial{interview: s, limits: limits, board: board}
	for move := range strings.FieldsSeq(p.moves) {
		if err := t.play(move); err != nil {
			return nil, err
		}
	}
	err = x.NewGame(player.Game{FEN: fen, Side: board.Turn(), Limits: limits, Options: options}, s.Deadline)
	if fail.IsInput(err) {
		return nil, finding{Skipped, err.Error()}
	}
	if err == nil {
		err = t.prepare()
	}
	return t, s.blame(err)
}

func (t *trial) play(move string) error {
	if _, err := t.board.Play(move); err != nil {
		return fmt.Errorf("%.20q is not a legal move in %s", move, t.board.FEN())
	}
	t.moves = append(t.moves, game.Move{Text: move})
	return nil
}

func (t *trial) prepare() error {
	err := t.xboard.Prepare(t.moves, t.patience)
	if errors.Is(err, player.ErrLate) {
		return fmt.Errorf("no pong came within %v", t.patience)
	}
	return err
}

// ask wants one legal move, or a resignation, within the time allowed and some patience.
func (t *trial) ask(allowed time.Duration) error {
	x := &t.xboard
	asked := time.Now()
	var err error
	t.reply, err = x.Think(&t.limits, asked.Add(allowed+t.patience))
	t.took = max(0, time.Since(asked)-t.pauses.Since(asked)).Round(time.Millisecond)
	if errors.Is(err, player.ErrLate) {
		err = fmt.Errorf("no move came within %v", allowed+t.patience)
	}
	if err == nil {
		err = t.play(t.reply.Move)
	}
	if err == nil && t.board.Ending() == game.Ongoing {
		if claim := x.Moved(t.patience); claim != nil {
			err = claim
		}
	}
	if claim, claimed := errors.AsType[*player.Claim](err); claimed && claim.Resigns {
		t.resigned = true
		return nil
	}
	if err == nil && x.StaleMoves() > 0 {
		err = errors.New("sent a move that was not asked for")
	}
	return t.blame(err)
}

// askOnce plays one move of a new game.
func (s *interview) askOnce(p position, limits player.Limits, allowed time.Duration) (*trial, error) {
	t, err := s.newTrial(p, limits)
	if err != nil {
		return nil, err
	}
	return t, t.ask(allowed)
}

// findOption is for the flag --option.
func findOption(options player.Options, name string) (player.Option, error) {
	option, ok := options.Find(name)
	if !ok {
		return option, fail.Inputf("--option: the engine has no option %q; %s",
			name, text.Suggest(name, options.Names()))
	}
	return option, nil
}
