package cutechess

import (
	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// processes numbers the engines' processes as cutechess-cli does when it plays one game at a time.
// It starts both anew for each pairing, and one after it has broken down or is to restart.
type processes struct {
	started int
	running map[int]int // numbers by engine
}

func (p *processes) begin(players [2]int) {
	for engine := range p.running {
		if engine != players[game.White] && engine != players[game.Black] {
			p.running = nil
		}
	}
	if p.running == nil {
		p.running = map[int]int{}
	}
	for _, engine := range players {
		if number, found := p.running[engine]; !found || number == ended {
			p.running[engine] = p.started
			p.started++
		}
	}
}

// ended stands for the number of an engine that is in the pairing, but has no process.
const ended = -1

func (p *processes) end(record *game.Record, engines []spec.Engine) {
	for side, engine := range record.Players {
		_, inPairing := p.running[engine]
		brokeDown := dropin.Breaks(record) && record.Fault.Side == game.Color(side)
		if inPairing && (brokeDown || engines[engine].Restart) {
			p.running[engine] = ended
		}
	}
}

// number is the engine's place in the list, if games side by side have left it without one.
func (p *processes) number(engine int) int {
	if number, found := p.running[engine]; found && number != ended {
		return number
	}
	return engine
}
