package main

import (
	"fmt"
	"strings"
)

// cutechessLine is a command line for cutechess-cli while it is drawn.
type cutechessLine struct {
	line
	dice
	kit
	format            string
	engines           int
	chess960, hasBook bool
	ownBooks          bool
	// oneByOne is set where the order in which games end would change more than the order of the output.
	oneByOne, needsPGN bool
	// needsVariety is set where a match could stay level for ever, which the real program would go on with.
	needsVariety bool
	breaks       bool // an engine may crash or stall
	listed       []map[string]any
}

func drawCutechess(d dice, k kit) line {
	c := &cutechessLine{dice: d, kit: k}
	c.drawSchedule()
	c.drawOpenings()
	c.drawEngines()
	c.drawAdjudication()
	c.drawOutput()
	if !c.oneByOne && d.oneIn(2) {
		c.add("-concurrency", d.number(1, 3))
	}
	if d.oneIn(50) {
		mistake := pick(d, "-frobnicate", "-tbpieces 2", "-wait -1", "-engine name=bare", "-bookmode tape")
		c.add(strings.Fields(mistake)...)
	}
	return c.line
}

func (c *cutechessLine) drawSchedule() {
	c.format = pick(c.dice, "", "", "round-robin", "gauntlet", "knockout", "pyramid")
	c.engines = pick(c.dice, 2, 2, 2, 3, 3, 4)
	if c.format != "" {
		c.add("-tournament", c.format)
	}
	if c.format == "knockout" {
		c.engines = c.between(2, 6)
		c.oneByOne = true
	} else if c.engines < 4 && !c.oneIn(3) {
		c.add("-rounds", c.number(1, 5-c.engines))
	}
	if !c.oneIn(3) {
		games := c.between(1, max(2, 6-c.engines))
		c.add("-games", fmt.Sprint(games))
		c.needsVariety = c.format == "knockout" && games%2 == 0
	}
	if c.oneIn(2) {
		c.add("-repeat")
		c.add(c.some(3, c.number(1, 4))...)
	}
	if c.oneIn(2) {
		c.add("-seeds", c.number(0, c.engines+1))
	}
	c.add(c.some(4, "-noswap", "-reverse")...)
	c.add("-srand", fmt.Sprint(c.Uint32()))
	if c.oneIn(10) {
		c.add("-wait", c.number(0, 5))
	}
	c.chess960 = c.oneIn(6)
	if c.chess960 {
		c.add("-variant", "fischerandom")
	} else if c.oneIn(8) {
		c.add("-variant", "standard")
	}
}

func (c *cutechessLine) drawOpenings() {
	c.ownBooks = !c.chess960 && !c.needsVariety && c.oneIn(6)
	c.hasBook = !c.oneIn(4) && !c.ownBooks || c.needsVariety
	if !c.hasBook {
		c.oneByOne = c.oneByOne || c.chess960 // whose positions are drawn as games start
		return
	}
	size := c.between(1, 9)
	if c.needsVariety {
		size += 30
	}
	if c.oneIn(2) {
		c.add("-openings", "file="+c.addFile("book.epd", c.epdBook(size, c.chess960)), "format=epd")
	} else {
		c.add("-openings", "file="+c.addFile("book.pgn", c.pgnBook(size, c.chess960)))
		c.add(c.some(2, "format=pgn")...)
	}
	c.add(c.some(2, "order="+pick(c.dice, "random", "random", "sequential"))...)
	c.add(c.some(3, "plies="+c.number(1, 6), "start="+c.number(1, size+2))...)
	if !c.needsVariety {
		c.add(c.some(2, "policy="+pick(c.dice, "default", "encounter", "round"))...)
	}
}

func (c *cutechessLine) drawAdjudication() {
	if c.format == "knockout" {
		c.add("-maxmoves", "60", "-resign", "movecount=1", "score=1")
		return
	}
	if c.engines > 2 || !c.oneIn(6) {
		c.add("-maxmoves", pick(c.dice, c.number(0, 8), c.number(6, 16), c.number(6, 16), "40"))
	}
	if c.oneIn(2) {
		c.add("-draw", "movenumber="+c.number(0, 8), "movecount="+c.number(0, 3), "score="+c.number(0, 40))
	}
	if c.oneIn(2) {
		c.add("-resign", "movecount="+c.number(0, 4), "score="+pick(c.dice, "0", "100", "300", "600"))
		c.add(c.some(2, "twosided="+pick(c.dice, "true", "true", "false"))...)
	}
	if c.syzygy != "" && c.hasBook && c.oneIn(4) {
		c.oneByOne, c.needsPGN = true, true
		c.add("-tb", c.syzygy)
		c.add(c.some(3, "-tbignore50")...)
		if c.oneIn(3) {
			c.add("-tbpieces", c.number(3, 6))
		}
	}
	if c.engines == 2 && c.oneIn(3) {
		c.oneByOne = true
		risk := pick(c.dice, "0.05", "0.3", "0.45")
		c.add("-sprt", "elo0="+c.number(-100, 0), "elo1="+c.number(5, 300), "alpha="+risk, "beta="+risk)
	}
}

func (c *cutechessLine) drawOutput() {
	if c.needsPGN || !c.oneIn(12) {
		c.add("-pgnout", "out.pgn")
		c.add(c.some(7, "min", "fi")...)
	}
	for _, flag := range c.some(4, "-epdout out.epd", "-event Spring Open", "-site Here") {
		c.add(strings.SplitN(flag, " ", 2)...)
	}
	for _, flag := range c.some(5, "-ratinginterval", "-outcomeinterval") {
		c.oneByOne = true
		c.add(flag, c.number(0, 3))
	}
	if c.oneIn(2) {
		c.add("-resultformat", pick(c.dice, "minimal", "small", "short", "concise", "default", "with-points", "wide",
			"wide2", "wide3", "wide3", "per-color", "ordo", "term", "draws", "Name, Points,LOS,wElo,Luck,TC",
			"Rank,RegulW,RegulL,OtherW,DCount,wDScore,bDScore,Terminations"))
	}
	if c.oneIn(25) {
		c.add("-debug", "all")
	}
}
