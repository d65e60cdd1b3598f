package scripted

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
	"time"

	"arbiter/internal/base/files"
	"arbiter/internal/rules/variant"
)

// process is the engine's side of the conversation.
type process struct {
	script   Script
	journal  *os.File
	commands chan string
	matches  []int // how many commands have had each rule's prefix

	mutex     sync.Mutex // steps may be taken aside
	position  string
	searching bool
	xboard    xboardGame
}

// must ends the engine, and the test then finds the reason in its error output.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func serve(file string) {
	encoded, err := os.ReadFile(file)
	must(err)
	var given orders
	must(json.Unmarshal(encoded, &given))
	journal, err := files.OpenAppend(given.Journal)
	must(err)
	p := &process{
		script:   given.Script,
		journal:  journal,
		commands: make(chan string),
		matches:  make([]int, len(given.Rules)),
	}
	go p.listen()
	for command := range p.commands {
		p.obey(command)
	}
}

// listen stays one command ahead, so that the journal shows a command that came while the engine was busy.
func (p *process) listen() {
	defer close(p.commands)
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		fmt.Fprintln(p.journal, "> "+lines.Text())
		p.commands <- lines.Text()
	}
}

func (p *process) obey(command string) {
	p.mutex.Lock()
	if startsWith(command, "position") {
		p.position = command
	}
	if startsWith(command, "go") {
		p.searching = true
	}
	p.mutex.Unlock()
	p.take(p.stepsFor(command), command)
}

func (p *process) stepsFor(command string) []Step {
	steps := []Step{Usual()}
	found := false
	for i, rule := range p.script.Rules {
		if !startsWith(command, rule.Prefix) {
			continue
		}
		p.matches[i]++
		if !found && (rule.Nth == 0 || rule.Nth == p.matches[i]) {
			steps = rule.Steps
			found = true
		}
	}
	return steps
}

func (p *process) take(steps []Step, command string) {
	for _, step := range steps {
		switch step.Action {
		case usual:
			p.answer(command)
		case say:
			p.say(step.Text)
		case trickle:
			writeSlowly(os.Stdout, step.Text)
		case trickleStderr:
			writeSlowly(os.Stderr, step.Text)
		case sleep:
			time.Sleep(step.Time)
		case drain:
			p.drain(step.Time)
		case aside:
			go p.take(step.Steps, command)
		case flood:
			writeForever(step.Text)
		case leaveDescendant:
			must(startDescendant())
		case hang:
			time.Sleep(time.Hour)
		case exit:
			syscall.Exit(step.Code)
		}
	}
}

func (p *process) drain(quiet time.Duration) {
	for {
		select {
		case command, open := <-p.commands:
			if !open {
				return
			}
			p.obey(command)
		case <-time.After(quiet):
			return
		}
	}
}

// answer does what a good engine does.
func (p *process) answer(command string) {
	if p.script.Xboard {
		p.answerXboard(command)
		return
	}
	word, _, _ := strings.Cut(command, " ")
	switch word {
	case "uci":
		p.say("id name Scripted")
		for _, option := range p.script.Options {
			p.say("option name " + option)
		}
		p.say("uciok")
	case "isready":
		p.say("readyok")
	case "go":
		if !startsWith(command, "go ponder") {
			p.move()
		}
	case "ponderhit", "stop":
		p.move()
	case "quit":
		syscall.Exit(0)
	}
}

func (p *process) say(line string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if startsWith(line, "bestmove") {
		p.searching = false
	}
	fmt.Fprintln(p.journal, "< "+line)
	fmt.Println(line)
}

// move ends the search, if there is one.
func (p *process) move() {
	p.mutex.Lock()
	searching, position := p.searching, p.position
	p.mutex.Unlock()
	if !searching {
		return
	}
	for _, line := range p.script.Info {
		p.say(line)
	}
	p.say("bestmove " + p.choose(position))
}

// choose returns the words after "bestmove".
func (p *process) choose(position string) string {
	start, moves, _ := strings.Cut(position, " moves ")
	played := strings.Fields(moves)
	ahead := p.script.Moves[min(len(played), len(p.script.Moves)):]
	switch len(ahead) {
	case 0:
		return firstLegalMove(start, played)
	case 1:
		return ahead[0]
	}
	return ahead[0] + " ponder " + ahead[1]
}

func firstLegalMove(start string, played []string) string {
	fen, given := strings.CutPrefix(start, "position fen ")
	if !given {
		fen = variant.Standard.StartFEN()
	}
	board, err := variant.Standard.NewBoard(fen)
	must(err)
	for _, move := range played {
		_, err := board.Play(move)
		must(err)
	}
	if moves := board.Moves(); len(moves) > 0 {
		return moves[0]
	}
	return "0000"
}

// writeSlowly pauses, so that the bytes mostly arrive in reads of their own.
func writeSlowly(file *os.File, text string) {
	for i := range len(text) {
		fmt.Fprint(file, text[i:i+1])
		time.Sleep(200 * time.Microsecond)
	}
}

func writeForever(text string) {
	block := strings.Repeat(text, 1+(32<<10)/len(text))
	for {
		_, err := os.Stdout.WriteString(block)
		must(err)
	}
}
