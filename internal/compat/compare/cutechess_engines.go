package main

import (
	"encoding/json"
	"slices"
	"strings"
)

// clockBesideMoveTime is given only together with st.
const clockBesideMoveTime = "tc=77"

func (c *cutechessLine) drawEngines() {
	clocks := []string{"50+0.5", "40/100", "3/1:30+1.001", "0/60", "hg100", "90"}
	shared := "tc=" + pick(c.dice, clocks...)
	sharesClock := c.oneIn(2)
	withStockfish := c.stockfish != "" && c.oneIn(4)
	sharedBook := c.ownBooks && c.oneIn(2)
	for i := range c.engines {
		var keys []string
		if withStockfish && i < 2 {
			keys = c.stockfishKeys()
		} else {
			keys = c.scriptedKeys(i)
		}
		timed := slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, "st=") })
		switch {
		case timed:
		case sharesClock:
			keys = append(keys, shared)
		default:
			keys = append(keys, c.limits(keys, clocks)...)
		}
		if c.ownBooks && !sharedBook && !c.oneIn(3) {
			book := c.addFile("own.bin", c.polyglotBook(pick(c.dice, 1, 1, 3)))
			keys = append(keys, "book="+book, "bookdepth="+c.number(1, 4))
		}
		c.add("-engine")
		c.add(keys...)
	}
	var each []string
	if sharesClock && !c.Timed && c.oneIn(2) {
		each = append(each, "tc="+pick(c.dice, clocks...))
	}
	c.drawEach(each, sharedBook)
	if c.listed != nil {
		c.addFile("engines.json", string(must(json.Marshal(c.listed))))
	}
	if c.breaks && c.oneIn(3) {
		c.oneByOne = true
	} else if c.breaks || c.oneIn(5) {
		c.add("-recover")
	}
}

func (c *cutechessLine) limits(keys, clocks []string) []string {
	speaksXboard := slices.Contains(keys, "proto=xboard")
	switch c.IntN(4) {
	case 0:
		return append([]string{"st=" + pick(c.dice, "20", "30.5")}, c.some(8, clockBesideMoveTime)...)
	case 1:
		if !speaksXboard {
			return []string{"tc=inf", "nodes=" + c.number(100, 400)}
		}
	case 2:
		return []string{"tc=inf", "depth=" + c.number(2, 5)}
	}
	return []string{"tc=" + pick(c.dice, clocks...)}
}

func (c *cutechessLine) drawEach(each []string, sharedBook bool) {
	if sharedBook {
		each = append(each, "book="+c.addFile("own.bin", c.polyglotBook(3)))
		each = append(each, c.some(2, "bookdepth="+c.number(1, 3))...)
	}
	if c.ownBooks { // a difference in their choices is found in the PGN
		c.oneByOne, c.needsPGN = true, true
	}
	if c.ownBooks && c.oneIn(3) || c.oneIn(12) {
		c.add("-bookmode", pick(c.dice, "ram", "disk"))
	}
	if c.Timed {
		each = append(each, "tscale=0.2")
	}
	each = append(each, c.some(8, "timemargin="+c.number(0, 200), "option.Hash="+c.number(1, 4))...)
	if len(each) > 0 {
		c.add("-each")
		c.add(each...)
	}
}

func (c *cutechessLine) stockfishKeys() []string {
	keys := []string{"cmd=" + c.stockfish, "proto=uci", "nodes=" + c.number(100, 600), "option.Hash=1"}
	keys = append(keys, c.some(2, "name=fish"+c.number(1, 9))...)
	return append(keys, c.some(5, "trust", "option.MultiPV=2", "option.UCI_ShowWDL=true", "whitepov")...)
}

func (c *cutechessLine) scriptedKeys(index int) []string {
	s := c.soundScript(string(rune('a' + index)))
	keys := []string{"proto=uci"}
	if c.oneIn(6) && !c.chess960 {
		keys = c.makeXboard(&s)
	} else {
		keys = append(keys, c.makeUCI(&s)...)
	}
	if c.format == "knockout" { // in which a draw is played again
		s.Scores = wild
		s.Reports = []string{s.Reports[len(s.Reports)-1]}
	}
	if c.needsVariety {
		s.FaultOneIn = 3
	}
	command := c.addEngine(s)
	keys = append(keys, c.some(8, "trust", "whitepov", "restart="+pick(c.dice, "on", "off", "auto"), "dir=.",
		"arg=one", "arg=two words", `initstr=hello\nagain`, "stderr="+s.Name+".err", "debug")...)
	if c.oneIn(7) {
		return append([]string{"conf=" + c.list(s, command)}, keys...)
	}
	if !c.oneIn(5) {
		keys = append(keys, "name="+pick(c.dice, s.Name, s.Name, s.Name, "Engine "+s.Name, "twin"))
	}
	return append([]string{"cmd=" + command}, keys...)
}

func (c *cutechessLine) makeUCI(s *script) (keys []string) {
	s.Options = []string{
		"Hash type spin default 16 min 1 max 64", "UCI_Chess960 type check default false",
		"Free type spin default 0 min 0 max 0", "Net File type filename default a.nn", "Sharp type check default false",
		"Style type combo default Solid var Solid var Wild", "Clear type button", "Note type string default x",
		"UCI_Elo type spin default 2000 min 1000 max 3000", "UCI_AnalyseMode type check default false",
	}
	s.Options = append(s.Options, c.some(4, "UCI_Opponent type string default", "Ponder type check default true")...)
	s.Spelling = pick(c.dice, "", "", "", inSAN, withMarks)
	if c.oneIn(3) {
		for _, option := range c.some(4, "Free=-77", "Net File=b.nn", "Sharp=true", "Sharp=True", "Style=Wild",
			"Style=wild", "Clear=true", "Note=two words", "UCI_Elo=1500", "UCI_AnalyseMode=true", "hash=2", "Hash=999",
			"Hash=2.5", "Missing=1", "Ponder=true") {
			keys = append(keys, "option."+option)
		}
	}
	if !c.oneIn(4) {
		return append(keys, c.some(4, "ponder")...)
	}
	c.spoil(s, crashes, crashes, crashes, crashes, "bestmove a1a1", "bestmove 0000", "bestmove (none)", "bestmove",
		"bestmove e2-e4", hangs, overruns, unready, failsToLoad)
	c.breaks = c.breaks || slices.Contains([]string{crashes, hangs, unready}, s.Fault)
	if slices.Contains([]string{hangs, overruns, unready}, s.Fault) {
		c.Timed = true
		s.FaultOneIn = 3
		s.FaultPly = c.between(9, 10) // past the book, whose positions the two programs send differently
		keys = append(keys, "st=0.8")
	}
	return keys
}

func (c *cutechessLine) makeXboard(s *script) []string {
	s.Ponders = false
	s.Reports = append(c.some(4, "", "0 0 0 0 MOVE", "3 SCORE 1 50", "4& SCORE 1 50 MOVE!", "# chatter"),
		"5 SCORE 1 50 MOVE REPLY")
	s.Spelling = pick(c.dice, "", inSAN)
	if c.oneIn(2) {
		c.spoil(s, crashes, "resign", "move a1a1", "1-0 {I say so}", "0-1", "1/2-1/2 {by repetition}|"+thenMoves,
			"Illegal move: "+lastMove)
		c.breaks = c.breaks || s.Fault == crashes
		s.FaultPly = c.between(1, 9)
		if strings.HasSuffix(s.Fault, thenMoves) { // the difference is found in the PGN
			c.oneByOne, c.needsPGN = true, true
		}
	}
	return append([]string{"proto=xboard"}, c.some(3, "option.memory=8", "option.Depth=3", "trust")...)
}

// list enters an engine in engines.json, and returns its name there.
func (c *cutechessLine) list(s script, command string) string {
	name := "Listed " + s.Name
	entry := map[string]any{"name": name, "command": command, "protocol": "uci", "workingDirectory": "."}
	entry["options"] = []map[string]any{
		{"name": "Note", "value": "listed"},
		{"name": "Free", "type": "spin", "value": c.between(1, 9), "default": 0, "min": 0, "max": 0},
		{"name": "Clear", "type": "button"},
	}
	for _, key := range c.some(3, "whitepov", "validateClaims", "debug") {
		entry[key] = c.oneIn(2)
	}
	if c.oneIn(3) {
		entry["initStrings"] = []string{"listed"}
	}
	c.listed = append(c.listed, entry)
	return name
}
