package uci

import (
	"context"
	"slices"
	"strconv"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// Player plays games over UCI. The contract of its methods is that of [player.Player].
type Player struct {
	engine      *Engine
	setup       player.Setup
	games       int            // that have begun
	options     player.Index   // those that it declares
	gameOptions []game.Setting // those of the last game alone

	position []byte // the position command, which grows with the game
	plies    int    // in position
	request  []byte // reused for each write
	sent     history

	search        search
	stopListening func() // not nil while it ponders
}

// NewPlayer runs an engine, which is killed when the context ends.
func NewPlayer(ctx context.Context, launch player.Launch) (player.Player, error) {
	engine, err := Start(ctx, launch)
	if err != nil {
		return nil, err
	}
	return &Player{engine: engine}, nil
}

// Greet makes the handshake.
func (p *Player) Greet(limit time.Duration) (player.Description, error) {
	err := p.engine.Handshake(limit)
	p.options = p.engine.Options.Index()
	return p.engine.Description, err
}

// NewGame sends the game's options and ucinewgame.
func (p *Player) NewGame(start player.Game, limit time.Duration) error {
	undo, set, err := p.gameOptionLines(start.Options)
	if err != nil {
		return err
	}
	again := ""
	if p.setup.ResendOptions && p.games > 0 {
		again = p.sent.setup
	}
	p.games++
	p.gameOptions = slices.Clone(start.Options) // the caller may reuse them for the next game
	p.sent.beginGame(set)
	p.plies = 0
	if p.setup.Variant == variant.Standard && start.FEN == variant.Standard.StartFEN() {
		p.position = append(p.position[:0], "position startpos"...)
	} else {
		p.position = append(p.position[:0], "position fen "+start.FEN...)
	}
	return p.engine.Ready(again+undo+set+"ucinewgame\n", limit)
}

// Prepare sends position and isready.
func (p *Player) Prepare(moves []game.Move, limit time.Duration) error {
	return p.sendPosition(moves, "", limit)
}

// sendPosition adds the expected move, if there is one, to this command alone.
func (p *Player) sendPosition(moves []game.Move, expected string, limit time.Duration) error {
	for ; p.plies < len(moves); p.plies++ {
		p.position = appendMove(p.position, p.plies, moves[p.plies].Text)
	}
	p.request = append(p.request[:0], p.position...)
	if expected != "" {
		p.request = appendMove(p.request, p.plies, expected)
	}
	p.request = append(p.request, "\nisready\n"...)
	deadline := time.Now().Add(limit)
	if err := p.engine.Write(p.request, deadline); err != nil {
		return err
	}
	p.sent.position(len(p.position), expected)
	return p.engine.awaitReady(deadline)
}

func appendMove(command []byte, pliesBefore int, move string) []byte {
	if pliesBefore == 0 {
		command = append(command, " moves"...)
	}
	command = append(command, ' ')
	return append(command, move...)
}

// Think sends go.
func (p *Player) Think(limits *player.Limits, deadline time.Time) (player.Reply, error) {
	if err := p.sendGo("go", limits, deadline); err != nil {
		return player.Reply{}, err
	}
	return p.Await(deadline)
}

func (p *Player) sendGo(command string, limits *player.Limits, deadline time.Time) error {
	p.search.begin()
	p.request = appendGo(p.request[:0], command, limits)
	if err := p.engine.Write(p.request, deadline); err != nil {
		return err
	}
	p.sent.search(p.request)
	return nil
}

func appendGo(line []byte, command string, limits *player.Limits) []byte {
	white, black := limits.Clocks[game.White], limits.Clocks[game.Black]
	line = append(line, command...)
	line = appendLimit(line, " wtime ", timeLeft(white))
	line = appendLimit(line, " btime ", timeLeft(black))
	line = appendLimit(line, " winc ", white.Increment.Milliseconds())
	line = appendLimit(line, " binc ", black.Increment.Milliseconds())
	line = appendLimit(line, " movestogo ", int64(limits.MovesToGo))
	line = appendLimit(line, " movetime ", limits.MoveTime.Milliseconds())
	line = appendLimit(line, " nodes ", limits.Nodes)
	line = appendLimit(line, " depth ", int64(limits.Depth))
	return append(line, '\n')
}

// timeLeft is at least 1 on a clock, since engines take less to mean that there is none.
func timeLeft(clock player.Clock) int64 {
	if !clock.Running {
		return 0
	}
	return max(1, clock.Remaining.Milliseconds())
}

func appendLimit(line []byte, name string, value int64) []byte {
	if value == 0 {
		return line
	}
	line = append(line, name...)
	return strconv.AppendInt(line, value, 10)
}

// Ponder sends go ponder, and listens in the background.
func (p *Player) Ponder(moves []game.Move, expected string, limits *player.Limits, limit time.Duration) error {
	if err := p.sendPosition(moves, expected, limit); err != nil {
		return err
	}
	if err := p.sendGo("go ponder", limits, time.Now().Add(limit)); err != nil {
		return err
	}
	p.stopListening = p.engine.Listen(p.absorb)
	return nil
}

// PonderHit sends ponderhit.
func (p *Player) PonderHit(deadline time.Time) (player.Reply, error) {
	p.endListening()
	if p.setup.TakeLatest && !p.search.answered {
		p.search.progress = progress{} // only what it says on its own time counts
	}
	p.sent.ponderEnd = "ponderhit\n"
	return p.interrupt("ponderhit\n", deadline)
}

// Stop sends stop.
func (p *Player) Stop(deadline time.Time) error {
	if !p.sent.pending {
		_, err := p.interrupt("stop\n", deadline)
		return err
	}
	// It was never asked for a move, so the sign of life is the readyok that it owes.
	if err := p.engine.Send("stop\n", deadline); err != nil {
		return err
	}
	return p.engine.awaitReady(deadline)
}

func (p *Player) interrupt(command string, deadline time.Time) (player.Reply, error) {
	pondering := p.stopListening != nil
	p.endListening()
	if err := p.engine.Send(command, deadline); err != nil {
		return player.Reply{}, err
	}
	if pondering {
		p.sent.ponderEnd = command // a stop after the time is up is no part of the fault
	}
	return p.Await(deadline)
}

func (p *Player) endListening() {
	if p.stopListening != nil {
		p.stopListening()
		p.stopListening = nil
	}
}

// Moved returns nil, since UCI has no claims.
func (p *Player) Moved(time.Duration) *player.Claim { return nil }

// HasResigned is false, since UCI has no word for it.
func (p *Player) HasResigned() bool { return false }

// EndGame does nothing, since UCI has no word for it.
func (p *Player) EndGame(game.Verdict) {}

// KeptWaiting asks the system.
func (p *Player) KeptWaiting(notBefore time.Time) time.Duration {
	return p.engine.KeptWaiting(notBefore)
}

// StaleMoves counts the bestmove lines that answered no question.
func (p *Player) StaleMoves() int { return p.engine.StaleMoves }

// Evidence describes the conversation so far.
func (p *Player) Evidence() player.Evidence {
	p.endListening()
	return player.Evidence{
		Commands: p.sent.commands(p.position),
		Dialogue: p.engine.Dialogue(),
		Stderr:   p.engine.Stderr(),
		Exit:     p.engine.Exit(),
	}
}

// Departure says how the engine went.
func (p *Player) Departure() string { return p.engine.Departure() }

// Quit sends quit.
func (p *Player) Quit(limit time.Duration) bool {
	p.endListening()
	return p.engine.Quit(limit)
}

// Kill ends the engine at once.
func (p *Player) Kill() {
	p.endListening()
	p.engine.Kill()
}
