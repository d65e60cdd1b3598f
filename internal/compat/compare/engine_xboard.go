package main

import (
	"fmt"
	"strconv"
	"strings"
	"syscall"

	"arbiter/internal/rules/chess"
)

// What may stand in the fault of an xboard engine.
const (
	lastMove  = "LAST" // the last one that it was sent
	thenMoves = "MOVE" // its usual answer
)

// xboardState is what a scripted engine keeps once it has been told "xboard".
type xboardState struct {
	speaksXboard, forced bool
	last                 string
}

func (e *engine) obeyXboard(words []string) {
	switch words[0] {
	case "protover":
		fmt.Printf("feature myname=\"Scripted %s\" ping=1 setboard=1 usermove=1 memory=1 sigint=0\n", e.Name)
		fmt.Println(`feature option="Depth -spin 1 1 9" done=1`)
	case "ping":
		fmt.Println("pong", words[1])
	case "new":
		e.setUp([]string{"startpos"})
		e.forced = false
	case "setboard":
		e.board = must(chess.NewGame(strings.Join(words[1:], " "), chess.Standard))
		e.ply = 0
	case "force", "result":
		e.forced = true
	case "usermove":
		e.last = words[1]
		e.play(e.last)
		if !e.forced {
			e.answerXboard()
		}
	case "go":
		e.forced = false
		e.answerXboard()
	}
}

func (e *engine) answerXboard() {
	report, best := e.think()
	move := strings.TrimPrefix(best, "bestmove ")
	answer := "move " + move
	if e.faultIsDue() {
		if e.Fault == crashes {
			syscall.Exit(3)
		}
		answer = strings.NewReplacer(lastMove, e.last, thenMoves, answer, "|", "\n").Replace(e.Fault)
	}
	fmt.Print(report + answer + "\n")
	e.play(move)
}

// xboardScore takes a score as UCI has it. A mate is written in one of three ways.
func xboardScore(d dice, score string) string {
	kind, number, _ := strings.Cut(score, " ")
	moves := must(strconv.Atoi(number))
	if kind != "mate" || moves == 0 {
		return number
	}
	size := max(moves, -moves)
	return strconv.Itoa(moves / size * pick(d, 100_000+size, 30_000-size, 32_768-size))
}
