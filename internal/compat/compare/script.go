package main

import (
	"encoding/json"
	"fmt"
	"strings"
)

// script says how a scripted engine behaves. What it does in a search depends only on the script and the
// position, so neither restarts nor concurrency change its games.
type script struct {
	Name    string // of its file and journal, and in "id name"
	Seed    uint64
	Options []string `json:",omitempty"` // declarations, without "option name "
	Scores  string   `json:",omitempty"` // one of the moods
	// Reports are what it may say before a move; each search takes one. A report's lines are parted by "|".
	// SCORE, MOVE and REPLY stand for the score with its kind, the move, and a legal answer to it.
	// OTHER stands for another legal move.
	Reports  []string `json:",omitempty"`
	Ponders  bool     `json:",omitempty"` // it names a move to ponder on
	Spelling string   `json:",omitempty"` // of its moves; empty for that of UCI
	// Fault strikes in one game of FaultOneIn, at the engine's first move after FaultPly plies of "position".
	Fault      string `json:",omitempty"`
	FaultPly   int    `json:",omitempty"`
	FaultOneIn int    `json:",omitempty"`
}

// The moods, which give an engine its scores.
const (
	level   = "level"
	winning = "winning"
	losing  = "losing"
	wild    = "wild" // of any size and sign, and mates
)

// The faults. Any other text is said in place of the bestmove line.
const (
	crashes        = "crash"
	hangs          = "hang"    // it answers only quit from then on
	overruns       = "overrun" // it moves only when it is told to stop
	unready        = "unready" // it hangs between position and readyok
	hangsAfterMove = "hang after the move"
	dawdles        = "dawdle" // it moves 60 ms after its time is up
	failsToLoad    = "exit at once"
	neverGreets    = "no uciok"
)

const plainReport = "info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"

func oddReports() []string {
	return []string{
		"",
		"info string thinking",
		"info score SCORE",
		"info depth 4 nodes 9 pv MOVE",
		"info depth 0 score SCORE pv MOVE",
		"info depth 3 score SCORE lowerbound nodes 7 pv MOVE",
		"info depth 3 score SCORE nodes 7 pv MOVE|info depth 4 score cp 777 upperbound nodes 8 pv MOVE",
		"info depth 3 multipv 1 score SCORE pv MOVE|info depth 3 multipv 2 score cp -555 pv OTHER",
		"info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY",
		"info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2",
		"info depth 2 score SCORE pv MOVE|info string note one|info string note two",
		"info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999",
		"info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE",
		"info  depth 2  score SCORE  pv  MOVE ",
		"debugging chatter|info depth 2 score SCORE pv MOVE",
		"info depth 2 score SCORE pv OTHER",
		"info depth 2 score SCORE pv MOVE a1a1",
	}
}

// soundScript is an engine that never fails, though it may report oddly.
func (d dice) soundScript(name string) script {
	s := script{
		Name:    name,
		Seed:    uint64(d.Uint32()),
		Scores:  pick(d, level, level, winning, losing, wild),
		Reports: []string{plainReport},
		Ponders: d.oneIn(2),
	}
	if d.oneIn(3) {
		s.Reports = append(d.some(6, oddReports()...), plainReport)
	}
	return s
}

// spoil gives a script one of the faults.
func (d dice) spoil(s *script, faults ...string) {
	s.Fault = pick(d, faults...)
	s.FaultPly = d.between(0, 9)
	s.FaultOneIn = d.between(1, 3)
}

// addEngine adds the file that runs a script, and returns its command.
// The engine writes what it hears to the journal NAME.heard, which is part of the outcome.
func (l *line) addEngine(s script) string {
	quoted := strings.ReplaceAll(string(must(json.Marshal(s))), "'", `'\''`)
	text := fmt.Sprintf("#!/bin/sh\nexec \"$%s\" %s '%s' \"$@\"\n", engineVariable, asEngine, quoted)
	return "./" + l.addFile(s.Name, text)
}
