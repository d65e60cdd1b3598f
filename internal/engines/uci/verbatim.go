package uci

import (
	"math"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// verbatimReport reads a line as a manager does that looks for its keywords as plain text. Only a line with a score
// says more than a time, and nothing counts after the variation.
func verbatimReport(line string) player.Report {
	r := player.Report{Line: line}
	if !strings.Contains(line, "info") || strings.Contains(line, "info string") {
		return r
	}
	words := strings.Fields(line)
	r.Scored = strings.Contains(line, " score ")
	if !r.Scored {
		r.Time = readVerbatim(words, line).Time
		return r
	}
	r = readVerbatim(words, line)
	r.Scored = true
	r.Main = !strings.Contains(line, " multipv ") || strings.Contains(line, " multipv 1")
	r.Score.Bound = strings.Contains(line, "lowerbound") || strings.Contains(line, "upperbound")
	return r
}

func readVerbatim(words []string, line string) player.Report {
	r := player.Report{Line: line, Problem: "Element 'score' not found"}
	for i, word := range words {
		rest := words[i+1:]
		switch word {
		case "score":
			r.Score, r.Problem = verbatimScore(rest, line)
		case "depth":
			r.Depth = int32(min(firstCount(rest), mostPlies))
		case "seldepth":
			r.SelDepth = firstCount(rest)
		case "multipv":
			r.SideLine = firstCount(rest) != 1
		case "nodes":
			r.Nodes = firstCount(rest)
		case "nps":
			r.NPS = firstCount(rest)
		case "tbhits":
			r.TableHits = firstCount(rest)
		case "hashfull":
			r.HashFull = firstCount(rest)
		case "time":
			r.Time = time.Duration(min(firstCount(rest), math.MaxInt32)) * time.Millisecond
		case "pv":
			for len(rest) > 0 && IsMove(rest[0]) {
				r.Variation = append(r.Variation, rest[0])
				rest = rest[1:]
			}
			return r
		}
	}
	return r
}

// firstCount is 0 for anything but a count.
func firstCount(words []string) int64 {
	if len(words) == 0 {
		return 0
	}
	n, err := strconv.ParseInt(words[0], 10, 64)
	if err != nil {
		return 0
	}
	return max(n, 0)
}

// verbatimScore reads the words after "score".
func verbatimScore(words []string, line string) (score game.Score, problem string) {
	if len(words) < 2 {
		return score, "Element 'score' has no type or value"
	}
	switch words[0] {
	case "cp":
		score.Kind = game.Centipawns
	case "mate":
		score.Kind = game.MateIn
	default:
		return score, "Unexpected score type: " + line
	}
	value, err := strconv.ParseInt(words[1], 10, 64)
	if err != nil {
		return game.Score{}, "Invalid score value: " + words[1]
	}
	score.Value = int32(max(-math.MaxInt32, min(value, math.MaxInt32)))
	return score, ""
}

// verbatimLines set the options in their order, with their values as they are.
func (p *Player) verbatimLines(settings []game.Setting) string {
	var lines strings.Builder
	for _, setting := range settings {
		if option, _ := p.options.Find(setting.Name); option.Type == player.Button {
			lines.WriteString("setoption name " + setting.Name + "\n")
		} else {
			lines.WriteString(setLine(setting.Name, setting.Value))
		}
	}
	return lines.String()
}

// Ping waits until the engine has dealt with all that it was sent.
func (p *Player) Ping(limit time.Duration) error { return p.engine.Ready("", limit) }
