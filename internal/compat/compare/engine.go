package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"arbiter/internal/base/files"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/variant"
)

// A scripted engine is this program again. Its file finds the program and the scratch folder in the environment.
const (
	asEngine       = "scripted-engine"
	engineVariable = "COMPARE_ENGINE"
	folderVariable = "COMPARE_FOLDER"
	journalSuffix  = ".heard"
)

// serveIfEngine returns only if this process was not started as an engine.
func serveIfEngine() {
	if len(os.Args) < 3 || os.Args[1] != asEngine {
		return
	}
	var e engine
	if err := json.Unmarshal([]byte(os.Args[2]), &e.script); err != nil {
		panic(err)
	}
	journal := must(files.OpenAppend(filepath.Join(os.Getenv(folderVariable), e.Name+journalSuffix)))
	fmt.Fprintf(journal, "started with %q\n", os.Args[3:])
	if e.Fault != failsToLoad {
		e.serve(journal)
	}
	syscall.Exit(0) // under the race detector, os.Exit(0) sleeps for a second
}

type engine struct {
	script
	xboardState
	chess960 bool
	board    *chess.Game
	ply      int
	held     string // the answer to a search that waits for stop or ponderhit
	hung     bool
}

func (e *engine) serve(journal io.Writer) {
	commands := bufio.NewScanner(os.Stdin)
	for commands.Scan() && commands.Text() != "quit" {
		fmt.Fprintln(journal, commands.Text())
		if words := strings.Fields(commands.Text()); len(words) > 0 && !e.hung {
			e.obey(words)
		}
	}
}

func (e *engine) obey(words []string) {
	if e.speaksXboard {
		e.obeyXboard(words)
		return
	}
	switch words[0] {
	case "xboard":
		e.speaksXboard = true
	case "uci":
		e.greet()
	case "isready":
		fmt.Println("readyok")
	case "setoption":
		if slices.Contains(words, "UCI_Chess960") {
			e.chess960 = slices.Contains(words, "true")
		}
	case "position":
		e.setUp(words[1:])
		e.hung = e.Fault == unready && e.faultIsDue()
	case "go":
		e.search(words)
	case "stop", "ponderhit":
		fmt.Print(e.held)
		e.held = ""
	}
}

func (e *engine) greet() {
	fmt.Printf("id name Scripted %s\nid author The comparing tool\n", e.Name)
	for _, option := range e.Options {
		fmt.Println("option name " + option)
	}
	if e.Fault != neverGreets {
		fmt.Println("uciok")
	}
}

func (e *engine) setUp(words []string) {
	start, moves, _ := strings.Cut(strings.Join(words, " "), " moves")
	fen, given := strings.CutPrefix(start, "fen ")
	if !given {
		fen = variant.Standard.StartFEN()
	}
	e.board = must(chess.NewGame(fen, rulesOf(e.chess960)))
	e.ply = 0
	for _, move := range strings.Fields(moves) {
		e.play(move)
	}
}

// dice are the same whenever the position, the ply and the purpose are.
func (e *engine) dice(purpose string) dice {
	hash := fnv.New64a()
	fmt.Fprint(hash, purpose, strings.Fields(e.board.FEN())[:2])
	return newDice(hash.Sum64()^e.Seed, e.ply)
}

func (e *engine) faultIsDue() bool {
	inTime := e.ply == e.FaultPly || e.ply == e.FaultPly+1
	return e.Fault != "" && inTime && e.dice("fault").oneIn(max(1, e.FaultOneIn))
}

func (e *engine) search(command []string) {
	pondering := slices.Contains(command, "ponder")
	report, best := e.think()
	waits := pondering
	if !pondering && e.faultIsDue() {
		switch e.Fault {
		case crashes:
			syscall.Exit(3)
		case hangs:
			e.hung = true
			return
		case hangsAfterMove:
			e.hung = true
		case dawdles:
			time.Sleep(e.timeLeft(command) + 60*time.Millisecond)
		case overruns:
			waits = true
		default:
			best = e.Fault
		}
	}
	if waits {
		e.held = report + best + "\n"
	} else {
		fmt.Print(report + best + "\n")
	}
}

func (e *engine) timeLeft(command []string) time.Duration {
	clock := [...]string{"wtime", "btime"}[e.board.Turn()]
	at := max(slices.Index(command, clock), slices.Index(command, "movetime"))
	return must(time.ParseDuration(command[at+1] + "ms"))
}

// think returns the lines before the move, and the line with it.
func (e *engine) think() (report, best string) {
	d := e.dice("search")
	move := choose(d, e.board)
	if move == "" {
		return "", "bestmove 0000"
	}
	next := e.board.Clone()
	must(next.Play(move))
	reply := choose(d, next)
	best = "bestmove " + e.spell(move)
	if e.Ponders && reply != "" {
		best += " ponder " + reply
	}
	if len(e.Reports) > 0 {
		score := e.score(d)
		if e.speaksXboard {
			score = xboardScore(d, score)
		}
		words := strings.NewReplacer(
			"SCORE", score, "MOVE", move, " REPLY", strings.TrimRight(" "+reply, " "),
			"OTHER", choose(d, e.board), "|", "\n")
		report = words.Replace(pick(d, e.Reports...))
	}
	if report != "" {
		report += "\n"
	}
	return report, best
}

// choose likes mates, and then castling, promotions and captures, so that short games have some of each.
func choose(d dice, board *chess.Game) string {
	moves := slices.Sorted(slices.Values(board.Moves()))
	var lively []string
	for _, move := range moves {
		san := must(board.Clone().Play(move))
		if strings.HasSuffix(san, "#") {
			return move
		}
		if strings.ContainsAny(san, "O=x") {
			lively = append(lively, move)
		}
	}
	switch {
	case len(moves) == 0:
		return ""
	case len(lively) > 0 && d.oneIn(2):
		return pick(d, lively...)
	}
	return pick(d, moves...)
}

func (e *engine) score(d dice) string {
	switch e.Scores {
	case winning:
		return "cp " + d.number(250, 900)
	case losing:
		return "cp " + d.number(-900, -250)
	case wild:
		return pick(d, "cp 0", "cp "+d.number(-30, 30), "cp "+d.number(-1500, 1500), "mate "+d.number(-3, 3))
	}
	return "cp " + d.number(-12, 12)
}
