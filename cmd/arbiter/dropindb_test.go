package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	fastPair = "fastchess -engine cmd=builtin name=a depth=2 -engine cmd=builtin name=b depth=1 -each option.Hash=1 " +
		"-resign movecount=1 score=150 -maxmoves 25 -srand 1 -force-concurrency "
	cutePair = "cutechess-cli -engine cmd=builtin name=a depth=2 -engine cmd=builtin name=b depth=1 " +
		"-each option.Hash=1 proto=uci tc=inf -resign movecount=1 score=150 -maxmoves 25 "
	wideTest = "-db arbiter.db -sprt elo0=0 elo1=100 alpha=0.1 beta=0.1 "
	farTest  = wideTest + "elo0=400 elo1=600" // soon fails, in whatever order the games end
	fromBook = " -openings file=book.epd "
)

// wantStoredAsPrinted compares the latest run's test with the last that a mode printed, and returns its verdict.
func (f *folder) wantStoredAsPrinted(mode *process) string {
	f.Helper()
	out := mode.stdout.String()
	last := func(pattern string) string {
		found := matches(pattern, out)
		if found == nil {
			return ""
		}
		return found[len(found)-1][1]
	}
	llr, err := strconv.ParseFloat(last(`(?:LLR:|llr) (\S+)`), 64)
	if err != nil {
		f.Fatalf("no LLR in\n%s", out)
	}
	verdict := cmp.Or(last(`(H[01]) was accepted`), "undecided")
	games := number(last(`^(?:Games:|Score of .*\]) (\d+)`))
	var listed []struct {
		Status, Verdict string
		LLR             float64
	}
	f.run(0, "list", "--json").decode(&listed)
	var standings struct {
		SPRT struct {
			Verdict     string
			LLR         float64
			Games       int
			Pentanomial []int
		}
	}
	f.run(0, "standings", "--format", "json").decode(&standings)
	const rounding = 0.00501
	run, test := listed[len(listed)-1], standings.SPRT
	if run.Status != "finished" || run.Verdict != verdict || math.Abs(run.LLR-llr) > rounding {
		f.Errorf("list has %+v after\n%s", run, out)
	}
	pairs := strings.ReplaceAll(last(`Ptnml\(0-2\): \[(.*)\]`), ",", "")
	if test.Verdict != verdict || test.LLR != run.LLR || test.Games != games ||
		fmt.Sprint(test.Pentanomial) != "["+pairs+"]" {
		f.Errorf("standings has %+v after\n%s", test, out)
	}
	f.run(0, "verify")
	return verdict
}

func TestADropInStoresTheTestThatItPrinted(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		line    string
		decided bool
	}{
		"pairs":      {fastPair + farTest + fromBook + "-rounds 60 -concurrency 3", true},
		"games":      {fastPair + wideTest + "model=logistic" + fromBook + "-rounds 60 -report penta=false", true},
		"no swap":    {fastPair + wideTest + fromBook + "-rounds 3 -noswap", false},
		"bayesian":   {fastPair + wideTest + "model=bayesian" + fromBook + "-rounds 3", false},
		"no loss":    {fastPair + wideTest + "model=bayesian -rounds 9 -games 1 -noswap", false},
		"as cute":    {fastPair + farTest + fromBook + "-rounds 60 -output format=cutechess", true},
		"repeats":    {fastPair + wideTest + "-rounds 60", true},
		"cute":       {cutePair + farTest + fromBook + "-rounds 60 -games 2 -repeat -concurrency 3", true},
		"cute short": {cutePair + wideTest + "-games 3", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.writeBook()
			if got := f.wantStoredAsPrinted(f.run(0, words(c.line)...)); (got != "undecided") != c.decided {
				t.Errorf("the verdict is %s", got)
			}
			if name == "repeats" {
				f.run(0, "standings").prints(" accepted: ", "WARNING: The test takes")
			}
		})
	}
}

func TestAResumedDropInStoresTheTestThatItPrinted(t *testing.T) {
	t.Parallel()
	const resume = "fastchess -config file=config.json -db arbiter.db "
	for name, firstDB := range map[string]string{"same database": "arbiter.db", "other database": "other.db"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.writeBook()
			f.run(0, words(fastPair+wideTest+fromBook+"-rounds 2 -db "+firstDB)...)
			f.wantStoredAsPrinted(f.run(0, words(resume+"-rounds 3 -sprt elo1=120")...).prints(", 1t, 1MB, book.epd)"))
			stale := f.read("config.json")
			decided := f.run(0, words(resume+"-rounds 60")...).prints("was accepted")
			f.wantStoredAsPrinted(decided)
			games := len(f.games())
			f.wantStoredAsPrinted(f.run(0, words(resume)...))
			f.write("config.json", stale) // as a kill may leave it
			f.wantStoredAsPrinted(f.run(0, words(resume+"-rounds 60")...))
			if got := len(f.games()); got != games {
				t.Errorf("a decided test went on from %d games to %d", games, got)
			}
			said := strings.Contains(f.run(0, "standings").stdout.String(), "4 games from a state file")
			if said != (firstDB == "other.db") {
				t.Errorf("the remark on the state file's games: got %t", said)
			}
			f.run(0, "import", "arbiter.db", "--db", "copy.db")
			f.run(0, "standings", "--db", "copy.db").prints(" accepted: ")
		})
	}
}

func TestANativeRunLeavesADropInsTestAlone(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, words(fastPair+wideTest+"-rounds 1")...)
	f.write("t.yaml", f.run(0, words(fastPair+"-rounds 2 -to-yaml")...).stdout.String())
	f.run(0, "run", "t.yaml").says("run 1 is the SPRT of a drop-in mode")
	if got := len(f.games("1")); got != 2 {
		t.Errorf("the test has %d games, want 2", got)
	}
}

func TestADropInsGamesCountOnceBesideItsPGN(t *testing.T) {
	t.Parallel()
	// With no book and no swap, the games are alike in all but their tags.
	for name, line := range map[string]string{
		"fastchess":     fastPair + "-rounds 2 -noswap -pgnout file=x.pgn",
		"fastchess min": fastPair + "-rounds 2 -noswap -concurrency 2 -pgnout file=x.pgn min=true notation=uci",
		"fastchess lan": fastPair + fromBook + "-rounds 2 -pgnout file=x.pgn notation=lan pv=true",
		"cutechess":     cutePair + "-games 4 -noswap -concurrency 2 -pgnout x.pgn",
		"cutechess min": cutePair + "-games 4 -noswap -pgnout x.pgn min",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.writeBook()
			wantGames := func(want int, args ...string) {
				t.Helper()
				var list struct{ Games int }
				f.run(0, slices.Concat([]string{"ratings", "--format", "json"}, args)...).decode(&list)
				if list.Games != want {
					t.Errorf("ratings %q has %d games, want %d", args, list.Games, want)
				}
			}
			f.run(0, words(line+" -db arbiter.db")...)
			wantGames(4, "1", "--pgn", "x.pgn")
			f.run(0, "import", "x.pgn").prints("Imported nothing")
			f.run(0, "rename", "--engine", "a", "c")
			wantGames(4, "1", "--pgn", "x.pgn")
			f.run(0, "import", "x.pgn").prints("Imported nothing")
		})
	}
}
