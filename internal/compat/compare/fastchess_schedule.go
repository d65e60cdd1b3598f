package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// fastchessRun is the shape of a line's first run.
type fastchessRun struct {
	Engines []struct{}
	Games   int
	Pairs   bool `json:"report_penta"`
	Type    int
	Seeds   int `json:"gauntlet_seeds"`
	Opening struct{ File string }
}

func runOf(o outcome) (run fastchessRun) {
	for _, name := range []string{"config.json", "state.json"} {
		_ = json.Unmarshal([]byte(o[name]), &run) // there is only one of them, or none after a refusal
	}
	return run
}

func (r fastchessRun) pairings() int {
	seeds := len(r.Engines) - 1
	if r.Type == 1 {
		seeds = min(seeds, r.Seeds)
	}
	return seeds*len(r.Engines) - seeds*(seeds+1)/2
}

// excuseResumption is for a second run after a first that leaves fastchess with less than it needs to go on.
func excuseResumption(l line, real, ours outcome) {
	first, _, resumed := strings.Cut(real[stdoutPart], "Loading config file")
	run := runOf(real)
	if !resumed || run.Games == 0 {
		return
	}
	games := strings.Count(first, "Finished game")
	afresh := l.has("stats=false") || l.has("discard=true")
	lost := len(run.Engines) > 2 || games%run.Games != 0 || strings.Contains(first, "was accepted")
	forgotten := l.has("-strict") || l.has("-testEnv") || l.has("-tbadjudicate")
	if lost && !afresh || forgotten {
		keepBefore(l, "Loading config file", games, real, ours)
	}
}

// excuseNoSwap takes out the figures. With a test they also decide when the run ends.
func excuseNoSwap(l line, real, ours outcome) {
	if !l.has("-noswap") || !runOf(real).Pairs {
		return
	}
	for _, o := range []outcome{real, ours} {
		o.replace(stdoutPart, `^(Elo:|LOS:|Games:|Ptnml|LLR:|  +\d+ ).*`, "FIGURES")
		o.replace(".json", `"(wins|losses|draws|penta_..)": \d+`, `"$1": 0`)
	}
	if l.has("-sprt") && !maps.Equal(real, ours) {
		keepBefore(l, "--------", 2, real, ours)
	}
}

// excuseColours starts at the second round, where fastchess repeats the colours of an even number of pairings.
func excuseColours(l line, real, ours outcome) {
	run := runOf(real)
	if pairings := run.pairings(); run.Games == 1 && pairings%2 == 0 && !l.has("-noswap") {
		keepGames(l, min(pairings, gamesWithSameOpenings(l, real)), real, ours)
	}
}

// excuseKing starts at the first game from such a position. Without a PGN it cannot tell which that is.
func excuseKing(l line, real, ours outcome) {
	if !strings.Contains(l.Files["book.epd"], displacedKing) {
		return
	}
	games := pgnGames(strings.TrimPrefix(real["games.pgn"], l.Files["games.pgn"]))
	men := strings.Fields(displacedKing)[0]
	before := slices.IndexFunc(games, func(game string) bool { return strings.Contains(game, men) })
	if before < 0 && l.has("-pgnout") && l.Then == nil {
		before = len(games) // it may be the one that stopped the run
	}
	keepGames(l, max(0, before), real, ours)
}

func excuseOpenings(l line, real, ours outcome) {
	keepGames(l, gamesWithSameOpenings(l, real), real, ours)
}

// gamesWithSameOpenings ends where fastchess, which keeps one opening for each round, takes its first again.
func gamesWithSameOpenings(l line, real outcome) int {
	const all = 1 << 30
	run := runOf(real)
	planned := regexp.MustCompile(`Started game \d+ of (\d+)`).FindStringSubmatch(real[stdoutPart])
	if planned == nil || run.pairings() < 2 {
		return all
	}
	book := l.Files[run.Opening.File]
	size := len(lines(book))
	if strings.HasSuffix(run.Opening.File, ".pgn") {
		size = strings.Count(book, "[Event ")
	}
	rounds := must(strconv.Atoi(planned[1])) / run.pairings() / run.Games
	if size <= rounds {
		return all
	}
	return rounds * run.Games
}

// keepGames keeps what comes before the start of the game after so many, if there is one.
func keepGames(l line, games int, real, ours outcome) {
	next := fmt.Sprintf("Started game %d of", games+1)
	if strings.Contains(real[stdoutPart], next) {
		keepBefore(l, next, games, real, ours)
	}
}

// keepBefore keeps stdout up to some words, and so many games of the PGN.
func keepBefore(l line, words string, games int, both ...outcome) {
	gamesInRound := runOf(both[0]).Games
	state := cmp.Or(both[0]["config.json"], both[0]["state.json"]) // both get the real one, for runOf
	for _, o := range both {
		stdout, _, _ := strings.Cut(o[stdoutPart], words)
		pgn := pgnGames(strings.TrimPrefix(o["games.pgn"], l.Files["games.pgn"]))
		switch {
		case l.has("-force-concurrency"): // its games are sorted, and its lines tell nothing of their order
			stdout = ""
			pgn = slices.DeleteFunc(pgn, func(game string) bool { return roundOf(game)*gamesInRound > games })
		case l.Then != nil && (l.has("append=false") || !l.has("-recover")): // the second run may have replaced them
			pgn = nil
		}
		clear(o)
		o["config.json"] = state
		o[stdoutPart] = stdout
		o["games.pgn"] = strings.Join(pgn[:min(games, len(pgn))], "")
	}
}

func roundOf(game string) (round int) {
	_, rest, _ := strings.Cut(game, `[Round "`)
	_, _ = fmt.Sscanf(rest, "%d", &round) // the game that was in the file before has none
	return round
}
