package scripted

import (
	"strings"
	"syscall"

	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// xboardGame is the state of an engine that speaks xboard. It does not follow edit.
type xboardGame struct {
	rules  variant.Name
	board  game.Board
	plies  int
	forced bool
}

// answerXboard does what a good engine does.
func (p *process) answerXboard(command string) {
	g := &p.xboard
	word, rest, _ := strings.Cut(command, " ")
	switch word {
	case "protover":
		if p.script.Features == "" {
			p.say("Error (unknown command): protover")
		} else {
			p.say("feature " + p.script.Features + " done=1")
		}
	case "ping":
		p.say("pong " + rest)
	case "new":
		*g = xboardGame{rules: variant.Standard}
		g.setUp(variant.Standard.StartFEN())
	case "variant":
		g.rules = variant.Chess960
	case "setboard":
		g.setUp(rest)
	case "force":
		g.forced = true
	case "go":
		g.forced = false
		p.moveXboard()
	case "quit":
		syscall.Exit(0)
	default:
		if g.play(strings.TrimPrefix(command, "usermove ")) && !g.forced {
			p.moveXboard()
		}
	}
}

func (g *xboardGame) setUp(fen string) {
	var err error
	g.board, err = g.rules.NewBoard(fen)
	must(err)
}

// play tells whether the text is a legal move.
func (g *xboardGame) play(written string) bool {
	if g.board == nil {
		return false
	}
	move, err := g.board.Resolve(written)
	if err != nil {
		return false
	}
	_, err = g.board.Play(move)
	must(err)
	g.plies++
	return true
}

func (p *process) moveXboard() {
	g := &p.xboard
	move := g.board.Moves()[0]
	if g.plies < len(p.script.Moves) {
		move = p.script.Moves[g.plies]
	}
	g.play(move)
	for _, line := range p.script.Info {
		p.say(line)
	}
	styles := p.script.MoveStyles
	if len(styles) == 0 {
		styles = []string{"move "}
	}
	for _, style := range styles {
		p.say(style + move)
	}
}
