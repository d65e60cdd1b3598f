package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
)

// series is a PGN of games between two names, in which the first wins (W), draws (D) or loses (L).
func series(first, second, results string) (pgn string) {
	written := map[rune]string{'W': "1-0", 'D': "1/2-1/2", 'L': "0-1"}
	for _, result := range results {
		pgn += fmt.Sprintf("[White %q]\n[Black %q]\n[Result %q]\n\n%[3]s\n\n", first, second, written[result])
	}
	return pgn
}

// wantGames compares a list's players and their games, given as "a:4 b:2".
func (f *folder) wantGames(list map[string]ratedEngine, want string) {
	f.Helper()
	var got []string
	for _, name := range slices.Sorted(maps.Keys(list)) {
		got = append(got, fmt.Sprintf("%s:%d", name, list[name].Games))
	}
	if strings.Join(got, " ") != want {
		f.Errorf("got %s, want %s", got, want)
	}
}

func TestAListFileSaysWhoIsWho(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("keep/games/1.pgn", series("a1", "b", "WWL")+series("bad", "b", "WWWWD")+series("rare", "c", "WL"))
	f.write("keep/games/2.pgn", series("a2", "b", "W")+series("B", "c", "WLD"))
	const file = "name: Blitz\npgn: games/*.pgn\naliases: {a1: a2, a2: a, b: [B]}\nexclude: [bad, gone]\n" +
		"anchors: {B: 2000}\nmin_games: 4\n"
	f.write("keep/l.yaml", file)
	list := f.ratings("--list", "keep/l.yaml")
	f.wantGames(list, "a:4 b:7 c:5")
	if got := *list["a"].Elo; math.Abs(got-2000-400*math.Log10(3)) > 0.001 {
		t.Errorf("a is rated %v", got)
	}
	p := f.run(0, "ratings", "--list", "keep/l.yaml").says(`l.yaml:4: "gone" has no game`)
	p.prints("Blitz\n", " 2190.8", "fewer than 4 games: 1 engine", "5 games of excluded")
	if strings.Contains(p.stdout.String(), "+2") {
		t.Errorf("a plus sign in\n%s", &p.stdout)
	}

	f.write("more.pgn", series("a1", "c", "D"))
	list = f.ratings(words("--list keep/l.yaml --pgn more.pgn --anchor b=100 --merge rare=a1")...)
	f.wantGames(list, "a:7 b:7 c:6")
	if *list["b"].Elo != 100 {
		t.Errorf("the flag's anchor became %v", *list["b"].Elo)
	}
	f.run(0, words("ratings --list keep/l.yaml --merge c=b --pgn keep/games/2.pgn")...).
		says("left out 3 games between", "2.pgn is named twice")
	f.run(2, words("ratings --list keep/l.yaml --anchor bad=1")...).says("is excluded")
	f.run(2, words("ratings --list keep/l.yaml -o keep/games/1.pgn")...)
	f.write("keep/l.yaml", strings.Replace(file, "B: 2000", "a1: 1, a: 2", 1))
	f.run(2, "ratings", "--list", "keep/l.yaml").says("l.yaml:5", "two ratings")
	f.write("keep/l.yaml", strings.Replace(file, "B: 2000", "rarer: 1", 1))
	f.run(2, "ratings", "--list", "keep/l.yaml").says("l.yaml:5", `did you mean "rare"`)
}

func TestANameInRunsAndInPGNCanBeAnchored(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.run(0, "run", "list.yaml")
	f.write("old.pgn", series("a", "x", "WDL"))
	f.wantGames(f.ratings(words("1 --pgn old.pgn --anchor a=2000")...), "a:7 b:4 x:3")
	f.run(0, "import", "old.pgn")
	f.wantGames(f.ratings("--anchor", "a=2000"), "a:7 b:4 x:3")
	f.run(0, "init", "list", "-o", "l.yaml").says("ratings --list l.yaml")
	f.wantGames(f.ratings("--list", "l.yaml"), "a:7 b:4 x:3")
	if apart := f.ratings("--anchor", "a@pgn=2000"); len(apart) != 4 || *apart["a@pgn"].Elo != 2000 {
		t.Errorf("got %v", apart)
	}
}

func TestAListOfRunsThatReplacedAnEngine(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60", "c:90")
	f.run(0, "run", "list.yaml")
	f.field("a:30", "b:61", "c:90")
	f.run(0, "run", "list.yaml")
	old := "b@" + f.query("SELECT substr(build, 1, 8) FROM engines WHERE run = 1 AND name = 'b'")
	for content, want := range map[string]string{
		"runs: list@latest":                     "a:8 b:8 c:8",
		"runs: [1]":                             "a:8 b:8 c:8",
		"runs: list\nmerge_builds: [b]":         "a:12 b:16 c:12",
		"runs: all\naliases: {" + old + ": b0}": "a:12 b:8 b0:8 c:12",
		"exclude: " + old + "\nanchors: {b: 1}": "a:8 b:8 c:8",
		"exclude: b":                            "a:4 c:4",
	} {
		f.write("l.yaml", content)
		f.wantGames(f.ratings("--list", "l.yaml"), want)
	}
	f.run(2, "ratings", "--anchor", "b=1").says("several builds", old+" (from run 1)", "--merge b")
	f.write("l.yaml", "\nruns: [lsit]")
	f.run(2, "ratings", "--list", "l.yaml").says("l.yaml:2", `did you mean "list"`)
}

func TestAListAsAPage(t *testing.T) {
	t.Parallel()
	const name = "<script>x</script>"
	f := newFolder(t)
	f.write("x.pgn", series(name, "b", "WWWDDL")+series("<i>", "b", "D"))
	f.write("l.yaml", "name: <u>\npgn: x.pgn\nmin_games: 2\nanchors: {b: 2000}")
	f.run(0, words("ratings --list l.yaml --format html -o l.html")...)
	page := f.read("l.html")
	contains(t, page, "<h1>&lt;u&gt;</h1>", "<b>2120.4</b>",
		`<a href="#e1">&lt;script&gt;x&lt;/script&gt;</a><td>2120.4<td>6<td>1<td>2<td>3<td>33.3%`,
		"&lt;i&gt;<td>-<td>1<td>0<td>1<td>0")
	for _, banned := range []string{"<script", "<i>", "<u>", "<link", "src="} {
		if strings.Contains(page, banned) {
			t.Errorf("the page has %s", banned)
		}
	}
}
