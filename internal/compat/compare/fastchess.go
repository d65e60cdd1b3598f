package main

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

func fastchessProgram() program {
	return program{draw: drawFastchess, mask: maskFastchess, differences: fastchessDifferences()}
}

const displacedKing = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR b KQkq - 0 1"

// fastchessLine is a command line in the making. Its flags are shuffled at the end.
type fastchessLine struct {
	line
	dice
	kit
	flags    [][]string
	chess960 bool
	// parallel lines have nothing that ends a run early, since that would depend on which game is quicker.
	parallel bool
	// waits is set where an engine may outlast a deadline, which must then be short.
	waits bool
}

func (f *fastchessLine) flag(words ...string) { f.flags = append(f.flags, words) }

// maybe adds a flag with a chance of one in n.
func (f *fastchessLine) maybe(n int, words ...string) {
	if f.oneIn(n) {
		f.flag(words...)
	}
}

func (f *fastchessLine) boolean(key string) string {
	return key + pick(f.dice, "=true", "=true", "=false")
}

func drawFastchess(d dice, k kit) line {
	f := &fastchessLine{dice: d, kit: k, chess960: d.oneIn(8), parallel: d.oneIn(10), waits: d.oneIn(10)}
	f.Timed = f.waits || f.parallel
	if d.oneIn(40) {
		f.quick()
	} else {
		f.engines()
	}
	f.schedule()
	f.book()
	f.adjudication()
	f.files()
	f.printing()
	f.maybe(40, pick(d, []string{"-debug"}, []string{"-bogus"}, []string{"-rounds", "ten"}, []string{"-pgnout", "x"},
		[]string{"-each", "proto=xboard"}, []string{"-variant", "atomic"}, []string{"-config", "file=none.json"})...)
	d.Shuffle(len(f.flags), func(i, j int) { f.flags[i], f.flags[j] = f.flags[j], f.flags[i] })
	f.add(slices.Concat(f.flags...)...)
	f.resumption()
	return f.line
}

func (f *fastchessLine) schedule() {
	if f.has("-quick") {
		return
	}
	rounds := f.number(1, 3)
	f.flag(pick(f.dice, []string{"-rounds", rounds}, []string{"-rounds", rounds, "-games", f.number(1, 2)},
		[]string{"-repeat", "-rounds", rounds}, []string{"-rounds", "1", "-games", "3"},
		[]string{"-games", "5", "-repeat"}, []string{"-repeat", "1", "-rounds", "3"})...)
	f.maybe(10, "-noswap")
	f.maybe(5, "-reverse")
	f.maybe(3, "-tournament", pick(f.dice, "gauntlet", "gauntlet", "roundrobin"))
	f.maybe(4, "-seeds", f.number(1, 4))
	f.maybe(10, "-wait", f.number(0, 5))
	if f.oneIn(15) {
		f.flag("-use-affinity")
		f.Timed = true // it needs processors to spare
	}
	if f.parallel {
		f.flag("-concurrency", "2", "-force-concurrency", "-recover")
		return
	}
	if f.oneIn(15) {
		f.flag("-concurrency", strconv.Itoa(1-runtime.NumCPU())) // all threads but these, which leaves one
		f.Timed = true
	} else {
		f.maybe(5, "-concurrency", "1")
	}
	if !f.oneIn(3) {
		f.flag("-recover")
	}
	f.maybe(12, "-strict")
	model := pick(f.dice, "normalized", "logistic", "bayesian")
	test := []string{"-sprt", "elo0=" + f.number(-100, 0), "elo1=" + f.number(5, 200)}
	test = append(test, "alpha="+pick(f.dice, "0.05", "0.4"), "beta="+pick(f.dice, "0.1", "0.45"))
	f.maybe(5, append(test, f.some(2, "model="+model)...)...)
}

func (f *fastchessLine) book() {
	f.flag("-srand", fmt.Sprint(f.Uint64()))
	if f.has("-quick") {
		return
	}
	if f.chess960 {
		f.flag("-variant", "fischerandom")
	} else {
		f.maybe(8, "-variant", "standard")
		if f.oneIn(6) {
			return
		}
	}
	size := pick(f.dice, 1, 1, 2, 3, 7)
	format, text := "epd", f.epdBook(size, f.chess960)
	if f.oneIn(2) {
		format, text = "pgn", f.pgnBook(size, f.chess960)
	} else if !f.chess960 && f.oneIn(3) {
		text += pick(f.dice, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1",
			"rnbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq e3", displacedKing,
			"7k/5Q2/6K1/8/8/8/8/8 b - - 0 70", "8/8/8/8/8/5k2/7q/7K w - - 100 90",
			"4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 7 33; id \"counters\";") + "\n"
	}
	if f.oneIn(8) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	f.flag(append([]string{"-openings", "file=" + f.addFile("book."+format, text)}, f.some(2, "format="+format,
		"order="+pick(f.dice, "random", "random", "sequential"), "plies="+f.number(-1, 6), "start="+f.number(1, 9),
		"policy=round")...)...)
}

func (f *fastchessLine) adjudication() {
	// One line in ten lets the rules alone end its games.
	if !f.oneIn(10) || f.waits {
		f.flag("-maxmoves", f.number(1, 16))
	}
	f.maybe(3, append([]string{"-draw", "score=" + f.number(0, 40)},
		f.some(2, "movenumber="+f.number(0, 12), "movecount="+f.number(1, 3))...)...)
	f.maybe(3, append([]string{"-resign", "movecount=" + f.number(1, 3)},
		f.some(2, "score="+f.number(0, 600), f.boolean("twosided"))...)...)
	if f.syzygy != "" && f.oneIn(4) {
		f.flag("-tb", f.syzygy)
		f.maybe(3, "-tbpieces", pick(f.dice, "0", "3", "4", "6"))
		f.maybe(3, "-tbignore50")
		f.maybe(3, "-tbadjudicate", pick(f.dice, "BOTH", "WIN_LOSS", "DRAW"))
	}
}

func (f *fastchessLine) files() {
	if !f.oneIn(12) {
		f.flag(append([]string{"-pgnout", "file=games.pgn"}, f.some(5,
			f.boolean("append"), f.boolean("min"), f.boolean("nodes"), f.boolean("seldepth"), f.boolean("nps"),
			f.boolean("hashfull"), f.boolean("tbhits"), f.boolean("pv"), f.boolean("timeleft"), f.boolean("latency"),
			"notation="+pick(f.dice, "san", "lan", "uci"), "match_line=^info string .*",
			"match_line="+pick(f.dice, "chatter", "^bestmove", "depth [23] s"))...)...)
	}
	if f.oneIn(8) {
		f.addFile("games.pgn", "[Event \"Earlier\"]\n\n*\n\n")
	}
	f.maybe(4, append([]string{"-epdout", "file=ends.epd"}, f.some(2, f.boolean("append"))...)...)
	f.maybe(5, append([]string{"-event"}, f.some(2, "Batch 0: new", "vs", "base")...)...)
	f.maybe(5, "-site", "example.org/tests/1")
	f.maybe(5, "-crc32", f.boolean("pgn"))
	f.maybe(6, "-autosaveinterval", f.number(0, 3))
	f.maybe(10, "-config", "outname=state.json")
	f.maybe(8, append([]string{"-log", "file=log.txt"}, f.some(2, f.boolean("append"), f.boolean("realtime"),
		f.boolean("engine"), "compress=false", "level="+pick(f.dice, "trace", "info", "warn", "err", "fatal"))...)...)
}

func (f *fastchessLine) printing() {
	f.maybe(3, "-output", "format="+pick(f.dice, "cutechess", "cutechess", "fastchess"))
	f.maybe(4, "-report", f.boolean("penta"))
	f.maybe(2, "-ratinginterval", f.number(0, 3))
	f.maybe(4, "-scoreinterval", f.number(0, 3))
	f.maybe(3, "-testEnv")
	f.maybe(4, "-check-mate-pvs")
	f.maybe(8, "-show-latency")
}

// resumption sometimes goes on from the state file, with more rounds.
func (f *fastchessLine) resumption() {
	if !f.oneIn(8) || f.parallel || f.waits {
		return
	}
	state := "config.json"
	if f.has("outname=") {
		state = "state.json"
	}
	if f.oneIn(6) {
		f.Then = slices.Concat(f.Args, []string{"-config", "file=" + state, "discard=true"})
		return
	}
	f.Then = append([]string{"-config", "file=" + state}, f.some(4, f.boolean("stats"), "outname=later.json")...)
	f.Then = append(f.Then, "-rounds", "4")
}
