package main

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestToYAMLNamesWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, words(fastPair+"-rounds 1 -recover -pgnout file=x.pgn nodes=true")...)
	for line, lost := range map[string][]string{
		fastPair + "-pgnout file=x.pgn append=false -epdout file=x.epd -site ${HOME} -report penta=false -db x.db": {
			"-pgnout append=false: ", "-epdout file=x.epd: ", "-site ${HOME}: ", "-report penta=false: ", "-db x.db: "},
		fastPair + "-each option.hash=2":     {"Engines.1.Options.1.Value: "},
		"fastchess -config file=config.json": {"first game", "recover true in", "pgn.track_nodes true in"},
		cutePair + "-pgnout x.pgn fi -recover -sprt elo0=0 elo1=5 alpha=.1 beta=.1": {
			"-pgnout fi: ", "-recover: ", "may stop at another game"},
	} {
		p := f.run(0, words(line, "-to-yaml")...).says(lost...)
		var comment string
		for _, found := range matches(`^# .*\n`, p.stdout.String()) {
			comment += found[0]
		}
		contains(t, comment, lost...)
	}
}

func TestToYAMLWritesNoConfigThatRunRefuses(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("bad.epd", "no position\n")
	for line, reason := range map[string]string{
		fastPair + "-each depth=5000":           "depth",
		fastPair + "-rounds 999999999":          "rounds",
		fastPair + "-openings file=missing.epd": "missing.epd",
		fastPair + "-pgnout file=missing/x.pgn": "missing",
		cutePair + "-openings file=bad.epd":     "bad.epd",
		cutePair + "-tb missing":                "missing",
		cutePair + "-games 200000":              "games",
	} {
		p := f.run(1, words(line, "-to-yaml")...).says(reason)
		if out := p.stdout.String(); out != "" {
			t.Errorf("%s printed %q", line, out)
		}
	}
}

// drawLine takes one choice from each group, whose choices are parted by "|".
func drawLine(random *rand.Rand, groups ...string) string {
	var line []string
	for _, group := range groups {
		choices := strings.Split(group, "|")
		line = append(line, choices[random.IntN(len(choices))])
	}
	return strings.Join(line, " ")
}

func TestToYAMLKeepsABookOfNoPlies(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("book.pgn", "[Event \"?\"]\n\n1. a3 a6 *\n")
	line := "fastchess -engine cmd=builtin name=a -engine cmd=builtin name=b -each nodes=30 -rounds 1 -maxmoves 2 " +
		"-openings file=book.pgn format=pgn plies=0 -to-yaml"
	f.write("t.yaml", f.run(0, words(line)...).prints("plies: none").stdout.String())
	f.run(0, "run", "t.yaml")
	if got := f.games()[0].BookPlies; got != 0 {
		t.Errorf("got %d book plies", got)
	}
}

func TestToYAMLGivesTheSameGamesOnDrawnLines(t *testing.T) {
	t.Parallel()
	const linesOfEachMode = 6
	const third = "-engine cmd=builtin name=c nodes=60"
	both := []string{
		"-engine cmd=builtin name=a depth=2|-engine cmd=builtin name=a nodes=150 restart=on",
		"-engine cmd=builtin name=b depth=1|-engine cmd=builtin name=b plies=3 nodes=90 option.Hash=2",
		"||" + third + "|" + third + " -tournament gauntlet|" + third + " -tournament gauntlet -seeds 2",
		"-rounds 1|-rounds 2", "-games 1|-games 2|-games 2 -repeat", "||-noswap", "|-reverse", "-srand 3|-srand 12345",
		"-openings file=book.epd", "|order=random|order=sequential", "|start=5|start=127", "|plies=1",
		"-maxmoves 6|-maxmoves 14", "|-draw movenumber=4 movecount=2 score=30", "|-event Final",
		"|-resign movecount=1 score=60|-resign movecount=2 score=40 twosided=true",
	}
	for _, mode := range [][]string{
		{"fastchess", "|-concurrency 2 -force-concurrency", "|-check-mate-pvs", "|-variant fischerandom"},
		{"cutechess-cli -each proto=uci tc=inf", "|whitepov", "|-concurrency 2", "|-variant fischerandom"},
	} {
		for seed := range uint64(linesOfEachMode) {
			line := drawLine(rand.New(rand.NewPCG(seed, uint64(len(mode[0])))), append(mode, both...)...)
			t.Run(fmt.Sprint(words(line)[0], seed), func(t *testing.T) {
				t.Parallel()
				f := newFolder(t)
				f.writeBook()
				written := f.run(0, words(line, "-to-yaml")...)
				if notes := written.stderr.String(); notes != "" {
					t.Errorf("%s lost settings: %s", line, notes)
				}
				f.write("t.yaml", written.stdout.String())
				f.run(0, words(line, "-db", "peer.db")...)
				f.run(0, "run", "t.yaml")
				if games := f.games(); games == nil || !reflect.DeepEqual(games, f.games("--db", "peer.db")) {
					t.Errorf("%s: the games differ under\n%s", line, f.read("t.yaml"))
				}
			})
		}
	}
}
