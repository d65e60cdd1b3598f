package main

import "strings"

func (f *fastchessLine) quick() {
	book := f.addFile("quick.epd", f.epdBook(3, false))
	first := f.addEngine(f.script("alpha"))
	second := pick(f.dice, first, f.addEngine(f.script("beta")))
	f.add("-quick", "cmd="+first, "cmd="+second, "book="+book)
	f.flag("-rounds", "2", "-concurrency", "1")
}

func (f *fastchessLine) engines() {
	names := []string{"alpha", "beta", "gamma", "delta"}[:pick(f.dice, 2, 2, 2, 2, 2, 3, 3, 4)]
	withStockfish := f.stockfish != "" && !f.parallel && !f.waits && f.oneIn(5)
	limits := [][]string{
		{"tc=60"}, {"tc=40/1:30+0.5"}, {"tc=3/100s"}, {"tc=50+0.125"}, {"tc=inf/70+1"}, {"st=20"}, {"tc=60+0.6"},
		{"nodes=400"}, {"depth=3"}, {"plies=2"}, {"tc=inf", "nodes=300"}, {"tc=100+1", "depth=2"},
	}
	if f.waits {
		limits = [][]string{{"tc=0.5"}, {"st=0.25"}}
		f.flag("-ping-ms", "700")
	} else {
		f.maybe(6, "-ping-ms", pick(f.dice, "0", "30000"))
	}
	f.maybe(8, "-ucinewgame-ms", "30000")
	shared := f.oneIn(2)
	for i, name := range names {
		words := []string{"-engine"}
		if withStockfish && (i == 0 || f.oneIn(2)) {
			words = append(words, "cmd="+f.stockfish, "nodes="+f.number(200, 1500), "option.Hash=1")
			words = append(words, f.some(4, "option.MultiPV=2", "option.UCI_ShowWDL=true")...)
		} else {
			words = append(words, f.scripted(name)...)
		}
		if !shared {
			words = append(words, pick(f.dice, limits...)...)
		}
		words = append(words, f.some(2, "name="+pick(f.dice, strings.ToUpper(name), name+" 1.0", "same"))...)
		words = append(words, f.some(8, "restart=on", "proto=uci", "timemargin=50", "dir=.")...)
		f.add(words...)
	}
	if shared {
		f.flag(append([]string{"-each"}, pick(f.dice, limits...)...)...)
	}
	f.maybe(4, "-each", pick(f.dice, "option.Threads=1", "option.Hash=2", "timemargin=20", "restart=off", "proto=uci"))
}

func (f *fastchessLine) script(name string) script {
	s := f.soundScript(name)
	s.Options = append(f.some(2, "Threads type spin default 1 min 1 max 8", "Ponder type check default false"),
		"Hash type spin default 16 min 1 max 64", "Rate type spin default 1 min 0 max 3",
		"Gain type spin default 0.5 min 0.0 max 2.5", "Style type combo default Calm var Calm var Very Wild",
		"Clear Hash type button", "Net File type string default <empty>", "Learn type check default false")
	if f.chess960 {
		s.Options = append(s.Options, "UCI_Chess960 type check default false")
	}
	if f.oneIn(6) {
		s.Reports = append(s.Reports, pick(f.dice, "info depth 1 pv MOVE score cp 0", "info depth 2 score cp x",
			"info depth 2 score SCORE multipv 12 pv OTHER", "info depth 3 score centipawns 4", "info depth 1 score cp"))
	}
	return s
}

// scripted returns the keys of a scripted engine.
func (f *fastchessLine) scripted(name string) []string {
	s := f.script(name)
	switch {
	case f.waits && f.oneIn(2):
		f.spoil(&s, hangs, overruns, unready, hangsAfterMove, dawdles)
		s.FaultOneIn++
	case f.oneIn(4):
		f.spoil(&s, crashes, crashes, "bestmove a1a1", "bestmove e2e9", "bestmove (none)", "bestmove", "bestmove 0000")
	case f.oneIn(40) && !f.parallel:
		s.Fault = pick(f.dice, failsToLoad, neverGreets)
		if s.Fault == neverGreets {
			f.Timed = true
			f.flag("-startup-ms", "2000")
		}
	}
	words := []string{"cmd=" + f.addEngine(s)}
	if f.oneIn(80) && !f.parallel {
		words = []string{"cmd=./missing"}
	}
	words = append(words, f.some(8, pick(f.dice, "args=--one two", `args=--path "a b"`))...)
	return append(words, f.some(10,
		"option.Hash="+pick(f.dice, "8", "8", "-16", "8.5", "many"),
		"option.Rate="+pick(f.dice, "0.75", "3.9", "4"),
		"option.Gain="+pick(f.dice, "0.75", "2", "2.6", "x"),
		"option.Style="+pick(f.dice, "Calm", "calm", "Wild", "Very Wild"),
		"option.Clear Hash="+pick(f.dice, "true", "false"),
		"option.Net File=my net.nnue",
		"option.Learn="+pick(f.dice, "true", "True"),
		pick(f.dice, "option.Threads=1", "option.hash=4", "option.Ponder=true"))...)
}
