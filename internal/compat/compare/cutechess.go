package main

import (
	"regexp"
	"slices"
	"strings"
)

const (
	cutechessPGN = "out.pgn"
	cutechessEPD = "out.epd"
)

func cutechessProgram() program {
	return program{draw: drawCutechess, mask: maskCutechess, differences: []difference{
		{"an engine that cannot start", excuseFailedStart},
		{"\"Indexing\" before a refusal", func(_ line, real, ours outcome) {
			if ours[exitPart] == "exit status 1\n" && ours[stdoutPart] == "" {
				real.replace(stdoutPart, `^Indexing opening suite\.\.\.\n`, "")
			}
		}},
		{"a tablebase win after quiet moves", excuseLateTableWin},
		{"a choice among book moves", excuseBookChoice},
		{"st together with tc", func(l line, real, ours outcome) {
			if l.has(clockBesideMoveTime) {
				real.replace(journalSuffix, `movetime \d+`, "movetime N")
				ours.replace(journalSuffix, `movetime \d+`, "movetime N")
			}
		}},
		{"a claim just before a move", excuseEarlyClaim},
		{"the number in \"Terminating process\"", excuseProcessNumbers},
		{"a second engine of one name in UCI_Opponent", func(_ line, _, ours outcome) {
			ours.replace(journalSuffix, `^(setoption name UCI_Opponent .*)_\d$`, "$1")
		}},
		{"the order of commands to engines", excuseDialogue},
		{"the traffic that -debug prints", excuseTraffic},
		{"the wording on stderr", excuseStderr},
	}}
}

func maskCutechess(l line, o outcome) {
	o.rewrite(cutechessPGN, unwrap)
	o.replace(cutechessPGN, `^\[(Date|GameDuration|GameStartTime|GameEndTime) "[-:. 0-9TUC]+"\]$`, "[$1]")
	o.replace(cutechessPGN, `^\[(ECO|Opening|Variation) ".*\n`, "")
	o.replace(cutechessPGN, `(/\d+) [\d.]+s\b`, "$1 TIME")
	// Whether a move with no depth has a comment depends on its time.
	o.replace(cutechessPGN, ` \{[\d.]+s\}`, "")
	o.replace(cutechessPGN, `\{[\d.]+s, `, "{")
	o.replace(journalSuffix, `\b([wb]time|time|otim|ping|pong) \d+`, "$1 N")
	if playsSideBySide(l) {
		o.rewrite(stdoutPart, inAnyOrder)
		o.rewrite(cutechessEPD, sortLines)
	}
}

func playsSideBySide(l line) bool {
	at := slices.Index(l.Args, "-concurrency")
	return at >= 0 && l.Args[at+1] != "1"
}

// unwrap joins the lines of moves, since times decide where they break. It marks a line that breaks too soon or late.
func unwrap(text string) string {
	const widest = 80
	firstPart := regexp.MustCompile(`^(\d+\.+ )?\S+( \{[^}]*\})?`)
	all := strings.Split(text, "\n")
	var joined strings.Builder
	for i, line := range all {
		isMoves := func(line string) bool { return line != "" && line[0] != '[' }
		goesOn := isMoves(line) && i+1 < len(all) && isMoves(all[i+1])
		tooLong := isMoves(line) && len(line) > widest && firstPart.FindString(line) != line
		tooShort := goesOn && len(line)+len(" ")+len(firstPart.FindString(all[i+1])) <= widest
		if tooLong || tooShort {
			joined.WriteString("BADLY BROKEN ")
		}
		joined.WriteString(line)
		if goesOn {
			joined.WriteString(" ")
		} else {
			joined.WriteString("\n")
		}
	}
	return joined.String()
}

// inAnyOrder sorts what is printed while games run side by side. Of the running scores, it keeps the count.
func inAnyOrder(stdout string) string {
	last := strings.LastIndex(stdout, "\nFinished game")
	if last < 0 {
		return stdout
	}
	last += strings.Index(stdout[last+1:], "\n") + len("\n\n")
	running := regexp.MustCompile(`(?m)^(Score of .*): .*\] `).ReplaceAllString(stdout[:last], "$1 after ")
	return sortLines(running) + stdout[last:]
}
