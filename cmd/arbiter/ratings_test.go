package main

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"math"
	"reflect"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

func (f *folder) ratings(args ...string) map[string]ratedEngine {
	f.Helper()
	var list struct{ Ratings []ratedEngine }
	f.run(0, append([]string{"ratings", "--format", "json"}, args...)...).decode(&list)
	byName := map[string]ratedEngine{}
	for _, row := range list.Ratings {
		byName[row.Engine] = row
	}
	return byName
}

func TestRatingsFromPGNAndFromItsImportAgreeWithOrdo(t *testing.T) {
	t.Parallel()
	f, pool := newFolder(t), testkit.Case("stats/pool.pgn")
	f.run(0, "import", pool).prints("3000 games")
	for _, list := range []map[string]ratedEngine{f.ratings("--pgn", pool, "--white-advantage"), f.ratings("--white-advantage")} {
		if got := list["Engine11"]; math.Abs(*got.Elo-368.421) > 0.01 || math.Abs(*got.EloError-68.83) > 0.01 || got.Games != 90 || got.Points != 77 {
			t.Errorf("got %+v, %v, %v", got, *got.Elo, *got.EloError)
		}
	}
	if got := *f.ratings("--anchor", "Engine02=3000")["Engine11"].Elo; math.Abs(got-3171.024) > 0.01 {
		t.Errorf("anchored: got %v", got)
	}
	f.run(2, "ratings", "--anchor", "Engine2=3000").says("not in the pool", "did you mean")
}

func TestPoolsThatOrdoRefuses(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, "ratings", "--pgn", testkit.Case("stats/tiny-perfect.pgn")).prints("won every game", ">")
	f.run(0, "ratings", "--pgn", testkit.Case("stats/tiny-disconnected.pgn"), "--format", "markdown").prints("group 1", "group 2")
}

func TestBuildsThatShareANameAreDifferentPlayers(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml", "--set", "rounds=1")
	f.run(0, "run", "trio.yaml", "--set", "rounds=1", "--set", "engines.a.options.Hash=2")
	if apart, merged := f.ratings(), f.ratings("--merge", "a"); len(apart) != 4 || apart["b"].Games != 8 || merged["a"].Games != 8 {
		t.Errorf("got %v and %v", apart, merged)
	}
	f.run(2, "ratings", "--merge", "z")
}

func TestImportKeepsGamesAndPairsAndAddsNothingTwice(t *testing.T) {
	t.Parallel()
	source, f := newFolder(t), newFolder(t)
	source.write("trio.yaml", trio)
	source.run(0, "run", "trio.yaml")
	source.run(0, "import", "games.pgn").prints("Imported nothing")
	text := source.run(0, "export").stdout.String()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write([]byte(strings.ReplaceAll(text, "\n", "\r\n"))); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	f.write("all.gz", packed.String())
	f.write("all.pgn", text)
	f.write("broken.pgn", text+"[White \"a\"]\n[Black \"b\"]\n\n1. e5 1-0\n")
	f.write("cut.pgn", text[:strings.LastIndex(text, "{book}")])
	f.run(2, "import", "all.pgn", "broken.pgn").says("broken.pgn:", `illegal move "e5"`)
	f.run(2, "import", "cut.pgn").says("cut short")
	f.run(0, "list").prints("no runs")
	f.run(0, "import", "all.gz").prints("18 games")
	f.run(0, "import", "all.pgn", source.path("games.pgn")).prints("Imported nothing")
	if got, want := f.games(), source.games(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if got, want := f.ratings("--pgn", "all.gz"), source.ratings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAFileThatHasGrownAddsOnlyItsNewGames(t *testing.T) {
	t.Parallel()
	const win = "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n\n1-0\n\n"
	f := newFolder(t)
	f.write("x.pgn", win+win+"[White \"a\"]\n[Black \"b\"]\n\n*\n\n")
	f.run(0, "import", "x.pgn").prints("2 games").says("skipped 1 unfinished game")
	f.write("x.pgn", f.read("x.pgn")+win)
	f.run(0, "import", "x.pgn").prints("Imported 1 game", "already had 2")
}

func TestNamesStayTextInEveryFormat(t *testing.T) {
	t.Parallel()
	const name = `=1+1,"x"|<b>;`
	f := newFolder(t)
	f.write("x.pgn", "[White \"=1+1,\\\"x\\\"|<b>;\"]\n[Black \"b\x1b\"]\n\n1. e4 1-0\n"+strings.Repeat("[White \"b\x1b\"]\n[Black \"c\"]\n\n1/2-1/2\n", 2))
	f.run(0, "import", "x.pgn")
	for _, command := range []string{"standings", "ratings", "export"} {
		rows, err := csv.NewReader(strings.NewReader(f.run(0, command, "--format", "csv").stdout.String())).ReadAll()
		if err != nil || !strings.Contains(strings.Join(rows[1], "\t"), "'"+name) {
			t.Errorf("%s: got %q, %v", command, rows, err)
		}
	}
	f.run(0, "standings", "--format", "markdown").prints(`\|&lt;b&gt;`, "Crosstable")
	f.run(0, "standings").prints("b?", "1/2", "+0 =2 -0")
	f.run(0, "standings", "--format", "json").prints(`"sonneborn_berger": 1,`)
	f.run(0, "export", "--format", "epd").prints(`4P3/8/PPPP1PPP/RNBQKBNR b KQkq - hmvc 0; fmvn 1; id "1"; c0 "=1+1,'x'|<b>, vs b?"`)
}
