package uci

import (
	"math"

	"arbiter/internal/rules/game"
)

// Scores and depths beyond these are an engine's overflow, not its opinion.
const (
	mostCentipawns = 1_000_000
	mostPlies      = 100_000
)

// Info is an engine's word on the main line.
type Info struct {
	Score game.Score
	Depth int32
}

// infoLine is what one line says. What it leaves out, or says of another line than the main one, is zero.
type infoLine struct {
	Info
	nodes int64
}

func (l infoLine) scored() bool { return l.Score.Kind != game.NoScore }

// parseInfo reads the words after "info".
func parseInfo(words []byte) infoLine {
	var line infoLine
	sideLine := false
	for {
		var word []byte
		var n int64
		var ok bool
		word, words = nextWord(words)
		switch string(word) {
		case "", "string":
			if sideLine {
				line.Info = Info{}
			}
			return line
		case "multipv":
			n, words, ok = nextNumber(words, mostPlies)
			sideLine = sideLine || !ok || n > 1
		case "depth":
			n, words, _ = nextNumber(words, mostPlies)
			line.Depth = int32(max(n, 0))
		case "nodes":
			n, words, _ = nextNumber(words, math.MaxInt64)
			line.nodes = max(n, 0)
		case "cp":
			n, words, ok = nextNumber(words, mostCentipawns)
			if ok {
				line.Score.Kind = game.Centipawns
				line.Score.Value = int32(n)
			}
		case "mate":
			n, words, ok = nextNumber(words, mostPlies)
			// "mate 0" would mean that the game is over, which is for the referee to say.
			if ok && n != 0 {
				line.Score.Kind = game.MateIn
				line.Score.Value = int32(n)
			}
		case "lowerbound", "upperbound":
			line.Score.Bound = true
		}
	}
}

// progress follows the info lines of one search. It keeps the last exact score of the main line, or failing that
// the last bound, with the depth that goes with it. Some engines give that depth on a line of its own.
type progress struct {
	Info
	nodes int64

	lastDepth    int32 // on any line so far
	depthFollows bool  // this engine gives a score first, and its depth on a later line
	awaitsDepth  bool
}

// update takes in newer lines, given oldest first. A line that says everything makes all before it needless,
// so a chatty engine costs one parsed line a move.
func (p *progress) update(lines [][]byte) {
	first := 0
	for i := len(lines) - 1; i >= 0; i-- {
		line := parseInfo(lines[i])
		if line.Score.Exact() && line.Depth > 0 && line.nodes > 0 {
			p.take(line)
			first = i + 1
			break
		}
	}
	for _, words := range lines[first:] {
		p.take(parseInfo(words))
	}
}

func (p *progress) take(line infoLine) {
	if line.nodes > 0 {
		p.nodes = line.nodes
	}
	if line.Depth > 0 {
		p.lastDepth = line.Depth
	}
	if !line.scored() {
		if p.awaitsDepth && line.Depth > 0 {
			p.Depth = line.Depth
			p.awaitsDepth = false
		}
		return
	}
	if line.Score.Bound && p.Score.Exact() {
		return
	}
	p.Info = Info{Score: line.Score, Depth: p.lastDepth}
	p.depthFollows = line.Depth == 0 && (p.depthFollows || p.lastDepth == 0)
	p.awaitsDepth = p.depthFollows
}
