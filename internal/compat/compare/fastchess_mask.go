package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"
)

func maskFastchess(l line, o outcome) {
	delete(o, stderrPart) // fastchess has all of its output on stdout, and Arbiter's own warnings go here
	maskChecksums(o)
	o.replace(stdoutPart, `^Total Time: [\d:]+`, "Total Time: TIME")
	o.replace(stdoutPart, `run: .* -config`, "run: PROGRAM -config")
	o.replace(".pgn", `^\[(Date|GameDuration|GameStartTime|GameEndTime) ".+"\]$`, "[$1]")
	o.replace(".pgn", `^\[(ECO|Opening) ".+"\]\n`, "")
	// These have more digits at some times than at others, which moves the ends of lines.
	timedWidths := l.has("timeleft=true") || l.has("latency=true") || l.has("nps=true") && usesStockfish(l)
	if timedWidths || strings.Contains(o["games.pgn"], "ms overrun") {
		o.replace(".pgn", `([^\]\n])\n([^\n])`, "$1 $2")
	}
	o.replace("", `\(\d+ms overrun\)`, "(N overrun)")
	o.replace(".pgn", `-?\d+\.\d{3}s\b`, "TIME")
	if usesStockfish(l) {
		o.replace("", `\b(nps[ =]|time )\d+`, "${1}N")
	}
	o.rewrite(journalSuffix, essentials)
	// An engine that never searched has played no part, and -strict may stop one just before or after a command.
	maps.DeleteFunc(o, func(part, text string) bool {
		return strings.HasSuffix(part, journalSuffix) && (l.has("-strict") || !strings.Contains(text, "position "))
	})
	o.rewrite(".json", sharedState)
	if l.has("-force-concurrency") {
		maskOrder(o)
	}
}

func usesStockfish(l line) bool { return l.has("cmd=/") }

// maskChecksums keeps whether each is that of the file up to the end of a game. The sums cover the times.
func maskChecksums(o outcome) {
	sofar := ""
	for _, game := range pgnGames(o["games.pgn"]) {
		sofar += game
		o.replace(stdoutPart, fmt.Sprintf(`CRC32: %#x$`, crc32.ChecksumIEEE([]byte(sofar))), "CRC32: RIGHT")
	}
	if strings.Count(o[stdoutPart], "Finished match") > 1 { // a second run may have emptied the file
		first, second, _ := strings.Cut(o[stdoutPart], "Finished match")
		first = regexp.MustCompile(`CRC32: 0x\w+`).ReplaceAllString(first, "CRC32: RIGHT")
		o[stdoutPart] = first + "Finished match" + second
	}
}

// essentials are the lines of a journal that can change an engine's moves, each once. Options keep their order.
func essentials(journal string) string {
	var options, others []string
	for _, line := range lines(regexp.MustCompile(`([wb]time) \d+`).ReplaceAllString(journal, "$1 N")) {
		switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); word {
		case "setoption":
			if !slices.Contains(options, line) {
				options = append(options, line)
			}
		case "go":
			limits := regexp.MustCompile(`\w+ \w+`).FindAllString(rest, -1)
			others = append(others, "go "+strings.Join(slices.Sorted(slices.Values(limits)), " ")+"\n")
		case "position", "started":
			others = append(others, line)
		}
	}
	slices.Sort(others)
	return strings.Join(slices.Concat(options, slices.Compact(others)), "")
}

// sharedState is a state file without what Arbiter adds to it, and with its keys in order.
func sharedState(text string) string {
	var state map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	if decoder.Decode(&state) != nil {
		return text
	}
	delete(state, "arbiter")
	if tables, ok := state["tb_adjudication"].(map[string]any); ok {
		delete(tables, "only")
	}
	return string(must(json.MarshalIndent(state, "", " "))) + "\n"
}

// maskOrder leaves what does not depend on which of two games is quicker: the lines of games, and the last figures.
func maskOrder(o outcome) {
	o.rewrite(".pgn", func(text string) string {
		return strings.Join(slices.Sorted(slices.Values(pgnGames(text))), "")
	})
	o.rewrite(".epd", sortLines)
	ofGames := regexp.MustCompile(`^(Started game|Finished game|Warning;|Infos?;|Position;|Moves;|File )`)
	var games, last []string
	for _, line := range lines(o[stdoutPart]) {
		switch {
		case strings.HasPrefix(line, "Finished game"):
			games = append(games, line)
			last = nil
		case ofGames.MatchString(line):
			games = append(games, line)
		case !strings.HasPrefix(line, "Score of"):
			last = append(last, line)
		}
	}
	o[stdoutPart] = sortLines(strings.Join(games, "")) + strings.Join(last, "")
}
