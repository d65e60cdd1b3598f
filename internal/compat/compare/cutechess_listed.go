package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// excuseFailedStart allows that we play nothing and exit 1, where the real program plays up to that engine's game.
func excuseFailedStart(l line, real, ours outcome) {
	fails := func(file string) bool { return strings.Contains(file, failsToLoad) }
	if !slices.ContainsFunc(slices.Collect(maps.Values(l.Files)), fails) {
		return
	}
	if ours[exitPart] == "exit status 1\n" && !strings.Contains(ours[stdoutPart], "Started game") {
		clear(real)
		clear(ours)
	}
}

// cutAtFirstDifference drops the first game that differs and all that follows from it, if that game is excused.
func cutAtFirstDifference(real, ours outcome, excused func(realGame, ourGame string) bool) {
	realGames, ourGames := pgnGames(real[cutechessPGN]), pgnGames(ours[cutechessPGN])
	same := 0
	for same < min(len(realGames), len(ourGames)) && realGames[same] == ourGames[same] {
		same++
	}
	if same == min(len(realGames), len(ourGames)) || !excused(realGames[same], ourGames[same]) {
		return
	}
	for _, o := range []outcome{real, ours} {
		o[cutechessPGN] = strings.Join(realGames[:same], "")
		started := regexp.MustCompile(fmt.Sprintf(`(?s)(Started game %d of [^\n]*\n).*`, same+1))
		o[stdoutPart] = started.ReplaceAllString(o[stdoutPart], "$1")
		o.rewrite(cutechessEPD, func(text string) string { return strings.Join(lines(text)[:same], "") })
		maps.DeleteFunc(o, func(part, _ string) bool {
			return strings.HasSuffix(part, journalSuffix) || strings.HasSuffix(part, ".err")
		})
	}
}

// bareMoves are a game's moves and their numbers.
func bareMoves(game string) string {
	_, moves, _ := strings.Cut(game, "\n\n")
	words := strings.Fields(regexp.MustCompile(`\{[^}]*\}`).ReplaceAllString(moves, ""))
	return strings.Join(words[:len(words)-1], " ")
}

// excuseLateTableWin allows that we play on where only the tables of distances say that a win comes in time.
func excuseLateTableWin(l line, real, ours outcome) {
	if l.has("-tbignore50") {
		return
	}
	cutAtFirstDifference(real, ours, func(realGame, ourGame string) bool {
		moves := strings.Fields(bareMoves(realGame))
		lastWasQuiet := len(moves) > 0 && regexp.MustCompile(`^[KQRBN][^x]+$`).MatchString(moves[len(moves)-1])
		byTable := strings.Contains(real[stdoutPart], ": SyzygyTB}")
		return byTable && lastWasQuiet && strings.HasPrefix(bareMoves(ourGame), bareMoves(realGame))
	})
}

// excuseBookChoice allows other moves from books that the engines do not share, or that are read from disk.
func excuseBookChoice(l line, real, ours outcome) {
	hasOwnBook := slices.Index(l.Args, "book=own.bin")
	shared := l.has("-each") && hasOwnBook > slices.Index(l.Args, "-each")
	if hasOwnBook < 0 || shared && !l.has("disk") {
		return
	}
	cutAtFirstDifference(real, ours, func(realGame, ourGame string) bool {
		opening := func(game string) []string {
			moves := strings.Fields(regexp.MustCompile(`\d+\. `).ReplaceAllString(bareMoves(game), ""))
			return moves[:min(len(moves), polyglotPlies)]
		}
		return !slices.Equal(opening(realGame), opening(ourGame))
	})
}

// excuseEarlyClaim allows that we play the one move that follows a claim of a draw.
func excuseEarlyClaim(l line, real, ours outcome) {
	if !strings.Contains(fmt.Sprint(l.Files), "{by repetition}") {
		return
	}
	cutAtFirstDifference(real, ours, func(realGame, ourGame string) bool {
		byClaim := regexp.MustCompile(`Invalid result claim|By repetition`).MatchString(real[stdoutPart])
		rest, goesOn := strings.CutPrefix(bareMoves(ourGame), bareMoves(realGame))
		return byClaim && goesOn && regexp.MustCompile(`^ ?(\d+\.+ )?\S+$`).MatchString(rest)
	})
}

func excuseProcessNumbers(l line, real, ours outcome) {
	if !playsSideBySide(l) {
		return
	}
	for _, o := range []outcome{real, ours} {
		o.replace(stdoutPart, `^(Terminating process of engine .*)\(\d+\)$`, "$1")
	}
}

// excuseDialogue reduces each journal to what bears on play.
func excuseDialogue(l line, real, ours outcome) {
	for _, o := range []outcome{real, ours} {
		for part, journal := range o {
			name, isJournal := strings.CutSuffix(part, journalSuffix)
			if !isJournal {
				continue
			}
			o[part] = gist(journal, l.has("ponder"))
			if !strings.Contains(journal, "\nucinewgame\n") && !strings.Contains(journal, "\nnew\n") {
				delete(o, part) // we start every engine to check it, even one whose turn never comes
				delete(o, name+".err")
			}
		}
	}
	// We send no position to an engine whose game ends before its first move.
	for part, heard := range real {
		unneeded := func(command string) bool {
			return strings.HasPrefix(command, "position ") && !strings.Contains(ours[part], command)
		}
		if strings.HasSuffix(part, journalSuffix) {
			real[part] = strings.Join(slices.DeleteFunc(lines(heard), unneeded), "")
		}
	}
}

// gist is the arguments, the settings, the start positions and the limits of each search, in order of the alphabet.
// Where engines ponder, how many searches there are depends on time.
func gist(journal string, pondering bool) string {
	var kept, searches []string
	for _, command := range lines(journal) {
		words := strings.Fields(command)
		switch words[0] {
		case "started", "setoption", "option", "memory", "sd", "hello", "again", "listed", "debug":
			kept = append(kept, command)
		case "setboard": // we set the move number by which the engine counts toward a period
			kept = append(kept, fmt.Sprintln(words[:len(words)-1]))
		case "position":
			start, _, _ := strings.Cut(strings.TrimSpace(command), " moves")
			kept = append(kept, start+"\n")
		case "go":
			// The real program gives a time of 0, or the time for a move, for an opponent that has no clock.
			limits := regexp.MustCompile(`(inc|movestogo|movetime|nodes|depth) \d+`).FindAllString(command, -1)
			if len(words) > 1 && !pondering {
				searches = append(searches, fmt.Sprintln("go", slices.Sorted(slices.Values(limits))))
			}
		}
	}
	slices.Sort(kept)
	slices.Sort(searches)
	return strings.Join(slices.Concat(slices.Compact(kept), searches), "")
}

func excuseTraffic(l line, real, ours outcome) {
	if l.has("-debug") {
		real.replace(stdoutPart, `^(\d+ [<>].*\(\d+\): .*|otim \d+)\n`, "")
		ours.replace(stdoutPart, `^\d+ [<>!].*\(\d+\): .*\n`, "")
	}
}

func excuseStderr(_ line, real, ours outcome) {
	if real[stderrPart] != ours[stderrPart] {
		delete(real, stderrPart)
		delete(ours, stderrPart)
	}
}
