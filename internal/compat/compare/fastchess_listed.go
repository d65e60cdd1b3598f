package main

import (
	"fmt"
	"maps"
	"math"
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
		{"the last digit of an LLR", excuseLastDigit},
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

// excuseLastDigit allows one unit in the last place of an LLR and of its percentage.
func excuseLastDigit(_ line, real, ours outcome) {
	ratio := regexp.MustCompile(`(?m)^(?:LLR:|SPRT: llr) (-?\d+)\.(\d\d) \((-?\d+)\.(\d)%\)`)
	near := func(a, b string) bool { return math.Abs(float64(must(strconv.Atoi(a))-must(strconv.Atoi(b)))) <= 1 }
	wanted := ratio.FindAllStringSubmatch(real[stdoutPart], -1)
	ours[stdoutPart] = ratio.ReplaceAllStringFunc(ours[stdoutPart], func(text string) string {
		if len(wanted) == 0 {
			return text
		}
		got, want := ratio.FindStringSubmatch(text), wanted[0]
		wanted = wanted[1:]
		if near(got[1]+got[2], want[1]+want[2]) && near(got[3]+got[4], want[3]+want[4]) {
			return want[0]
		}
		return text
	})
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
