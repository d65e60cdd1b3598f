package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/game"
)

const (
	// maxMillis is a year. Longer times are cut to it, which keeps durations from overflowing.
	maxMillis    = 365 * 24 * 60 * 60 * 1000
	maxMovesToGo = 1000
)

// cutAt splits the words around the first that equals the keyword.
func cutAt(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

// parsePosition reads the arguments of position. The FEN is empty for startpos.
func parsePosition(args []string) (fen string, moves []string, err error) {
	start, moves := cutAt(args, "moves")
	switch {
	case len(start) == 1 && start[0] == "startpos":
		return "", moves, nil
	case len(start) > 1 && start[0] == "fen":
		return strings.Join(start[1:], " "), moves, nil
	}
	return "", nil, errors.New("write position startpos or position fen FEN, then optionally moves and the moves")
}

// goRequest is what a go command asks for.
type goRequest struct {
	depth     int
	nodes     uint64
	moveTime  time.Duration
	clocks    [2]search.Clock
	timed     bool
	movesToGo int
	infinite  bool
	ponder    bool
	only      []string
}

// parseGo reads the arguments of go. With the first fault it returns the rest of the request,
// or a search of one ply if no limit is left.
func parseGo(args []string) (request goRequest, fault error) {
	for i := 0; i < len(args); i++ {
		switch args[i] {
		case "infinite":
			request.infinite = true
			continue
		case "ponder":
			request.ponder = true
			continue
		case "searchmoves":
			// No keyword holds a digit, and every move does.
			for ; i+1 < len(args) && strings.ContainsAny(args[i+1], "0123456789"); i++ {
				request.only = append(request.only, args[i+1])
			}
			continue
		}
		name := args[i]
		value := ""
		if i+1 < len(args) {
			value = args[i+1]
		}
		if n, err := strconv.ParseInt(value, 10, 64); err == nil && request.set(name, n) {
			i++
		} else if fault == nil {
			fault = fmt.Errorf("go ignores %.20q; it takes infinite, ponder, searchmoves, or whole numbers after "+
				"depth, mate, nodes, movetime, wtime, btime, winc, binc and movestogo", name)
		}
	}
	if fault != nil && !request.infinite && request.limits(game.White, 0) == (search.Limits{}) {
		request.depth = 1
	}
	return request, fault
}

// set tells whether it knows the name. A limit below the least possible one counts as that.
func (r *goRequest) set(name string, n int64) bool {
	duration := time.Duration(min(max(n, 0), maxMillis)) * time.Millisecond
	switch name {
	case "depth":
		r.depth = int(min(max(n, 1), search.MaxDepth))
	case "mate":
		r.depth = 2*int(min(max(n, 1), search.MaxDepth/2-4)) + 8 // reductions hide a mate for some plies
	case "nodes":
		r.nodes = uint64(max(n, 1))
	case "movetime":
		r.moveTime = max(duration, time.Millisecond)
	case "wtime":
		r.clocks[game.White].Remaining = duration
		r.timed = true
	case "btime":
		r.clocks[game.Black].Remaining = duration
		r.timed = true
	case "winc":
		r.clocks[game.White].Increment = duration
	case "binc":
		r.clocks[game.Black].Increment = duration
	case "movestogo":
		r.movesToGo = int(min(max(n, 0), maxMovesToGo))
	default:
		return false
	}
	return true
}

func (r *goRequest) limits(turn game.Color, overhead time.Duration) search.Limits {
	limits := search.Limits{Depth: r.depth, Nodes: r.nodes}
	if r.timed {
		clock := r.clocks[turn]
		clock.MovesToGo = r.movesToGo
		limits.Soft, limits.Hard = clock.Allot(overhead)
	}
	if r.moveTime != 0 {
		fixed := search.AllotFixed(r.moveTime, overhead)
		limits.Hard = min(fixed, cmp.Or(limits.Hard, fixed))
	}
	return limits
}
