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

// fastchessDifferences has those that take out the least first. After the last six, the programs play other games,
// or count them otherwise, so only what comes before is compared.
func fastchessDifferences() []difference {
	return []difference{
		{"a refusal has our own words", excuseRefusal},
		{"-strict trips no assertion", excuseAbort},
		{"the log has our own words", excuseLog},
		{"a time is not cut short by a millisecond", excuseRounding},
		{"a crashed engine is not called unresponsive", excuseUnresponsive},
		{"the game that stops a run is kept", excuseKeptGame},
		{"a block names the options of a restarted engine", excuseHeader},
		{"the order of the Player blocks", excuseLapseOrder},
		{"all engines are started before the first game", excuseEarlyCheck},
		{"a resumed run goes on exactly", excuseResumption},
		{"pairs are counted rightly under -noswap", excuseNoSwap},
		{"colours alternate under -games 1", excuseColours},
		{"a king off its square has no castling rights", excuseKing},
		{"each pairing has a new opening", excuseOpenings},
	}
}

func excuseRefusal(_ line, real, ours outcome) {
	refused := func(o outcome) bool {
		return strings.HasPrefix(o[exitPart], "exit status 1") && !strings.Contains(o[stdoutPart], "Finished match")
	}
	if refused(real) && refused(ours) {
		ours[stdoutPart] = real[stdoutPart]
	}
}

// excuseAbort is for a build of fastchess with assertions, which then never gets to its last lines or its state file.
func excuseAbort(l line, real, ours outcome) {
	if !l.has("-strict") || !strings.HasPrefix(real[exitPart], "signal: aborted") {
		return
	}
	stopped := regexp.MustCompile(`(?s)(\nPlayer: .*|Tournament was interrupted.*|Loading config file.*)$`)
	for _, o := range []outcome{real, ours} {
		o[stdoutPart] = stopped.ReplaceAllString(o[stdoutPart], "")
		maps.DeleteFunc(o, func(part, _ string) bool {
			return part == exitPart || strings.HasSuffix(part, ".json") || l.Then != nil && part != stdoutPart
		})
	}
}

func excuseLog(_ line, real, ours outcome) {
	ours.rewrite("log.txt", func(string) string { return real["log.txt"] })
}

// excuseRounding is for the one time in the command lines that fastchess gets wrong.
func excuseRounding(_ line, real, _ outcome) {
	real.replace(".pgn", `"60\+0\.599"`, `"60+0.6"`)
	real.replace(".json", `"increment": 599,`, `"increment": 600,`)
	real.replace(journalSuffix, `inc 599\b`, "inc 600")
}

func excuseUnresponsive(l line, real, ours outcome) {
	const warning = `^Warning; Engine .* is not responsive\n`
	stalls := strings.Contains(real[stdoutPart]+ours[stdoutPart], "connection stalls")
	if !stalls && !strings.Contains(ours[stdoutPart], "not responsive") && hasFault(l, crashes) {
		real.replace(stdoutPart, warning, "")
	}
	real.replace(stdoutPart, `(?:`+warning+`)+((?:File .*\n|Game .*\n)?Finished game .*disconnects\})`, "$1")
}

func hasFault(l line, fault string) bool {
	return strings.Contains(fmt.Sprint(l.Files), `"Fault":"`+fault+`"`)
}

func excuseKeptGame(l line, _, ours outcome) {
	if !strings.Contains(ours[stdoutPart], "no recover option") {
		return
	}
	ours.replace(stdoutPart, `^File .*\n(Game \d+ stalled)`, "$1")
	ends := regexp.MustCompile(`(?m)^Finished game .*`).FindAllString(ours[stdoutPart], -1)
	broken := regexp.MustCompile(`(disconnects|stalls)\}$`)
	// The last items of a file are those of the last games.
	without := func(items []string) (kept string) {
		for i, item := range items {
			if at := len(ends) - len(items) + i; at < 0 || !broken.MatchString(ends[at]) {
				kept += item
			}
		}
		return kept
	}
	ours.rewrite("games.pgn", func(text string) string { return without(pgnGames(text)) })
	ours.rewrite("ends.epd", func(text string) string { return without(lines(text)) })
	if before, given := l.Files["games.pgn"]; given && ours["games.pgn"] == before {
		delete(ours, "games.pgn")
	}
}

// excuseHeader is for the block after a crash or a stall, when fastchess has a new process that it has not yet asked.
func excuseHeader(_ line, real, ours outcome) {
	afterFault := regexp.MustCompile(`(disconnects|stalls)\}\n(.*\n)*?(Started game|Finished match)`)
	options := regexp.MustCompile(`(?m)^(Results of .*?), [^,]*(?:t|NULL), [^,]*(?:MB|NULL)`)
	if !strings.Contains(real[stdoutPart], "NULL") || real[stdoutPart] == ours[stdoutPart] {
		return
	}
	for _, o := range []outcome{real, ours} {
		o[stdoutPart] = afterFault.ReplaceAllStringFunc(o[stdoutPart], func(text string) string {
			return options.ReplaceAllString(text, "$1, OPTIONS")
		})
	}
}

func excuseLapseOrder(_ line, real, ours outcome) {
	block := regexp.MustCompile(`(?m)^Player: .*\n.*\n.*\n`)
	realBlocks, ourBlocks := block.FindAllString(real[stdoutPart], -1), block.FindAllString(ours[stdoutPart], -1)
	if slices.Equal(slices.Sorted(slices.Values(realBlocks)), slices.Sorted(slices.Values(ourBlocks))) {
		ours[stdoutPart] = block.ReplaceAllStringFunc(ours[stdoutPart], func(string) (next string) {
			next, realBlocks = realBlocks[0], realBlocks[1:]
			return next
		})
	}
}

// excuseEarlyCheck is for an engine that fails but is not in the first game, or is not the only one to fail.
func excuseEarlyCheck(l line, real, ours outcome) {
	failing := 0
	for name, text := range l.Files {
		if hasFault(line{Files: map[string]string{name: text}}, failsToLoad) || strings.Contains(text, neverGreets) {
			failing++
		}
	}
	if l.has("cmd=./missing") {
		failing++
	}
	named := strings.Contains(ours[stdoutPart], "engine startup failure")
	if named && failing > 0 && (failing > 1 || !strings.Contains(ours[stdoutPart], "Started game")) {
		clear(real)
		clear(ours)
	}
}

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
