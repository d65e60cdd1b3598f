package pgn_test

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

func recordOf(t *testing.T, text string, scores *pgn.ScoreReader) *game.Record {
	t.Helper()
	g, err := pgn.NewReader(bufio.NewReader(strings.NewReader(text)), "x.pgn").Next()
	if err != nil {
		t.Fatal(err)
	}
	result, err := g.Result()
	if err != nil {
		t.Fatal(err)
	}
	record, rules, err := g.Record(result, scores)
	if err != nil {
		t.Fatal(err)
	}
	record.Variant = string(rules)
	record.PGN = text
	return record
}

// commented is a game with a move for each of some comments, which are separated by |.
func commented(comments string) string {
	moves := strings.Fields("e4 e5 Nf3 Nc6 Bb5 a6")
	var text strings.Builder
	for ply, comment := range strings.Split(comments, "|") {
		fmt.Fprintf(&text, "%s {%s} ", moves[ply%len(moves)], comment)
	}
	return text.String() + "1-0"
}

// scoresOf writes each move's score from the mover's side.
func scoresOf(r *game.Record) string {
	var words []string
	for _, move := range r.Moves {
		switch {
		case move.Book && move.Score.Kind == game.NoScore:
			words = append(words, "book")
		case move.Score.Kind == game.NoScore:
			words = append(words, "-")
		case move.Score.Kind == game.MateIn:
			words = append(words, fmt.Sprint("#", move.Score.Value))
		default:
			words = append(words, fmt.Sprint(move.Score.Value))
		}
	}
	return strings.Join(words, " ")
}

var scoreCases = []struct {
	name, named, comments, want string
	warns                       bool
}{
	{name: "cutechess", comments: "book|-0.20/9 0.51s|+M5/12 1.2s|-M4/11 0s, White wins", want: "book -20 #3 #-2"},
	{name: "two optimists", comments: "+2.00/9 0.5s|+2.00/9 0.5s|+2.00/9 0.5s", want: "200 200 200"},
	{name: "a real search of one ply", comments: "0.00/1 0s|+0.10/1 0.001s", want: "0 10"},
	{name: "fastchess", comments: "+0.20/9 0.100s, n=5, pv=\"e2e4\"|0.00/0 0.100s", want: "20 -"},
	{name: "c-chess-cli", comments: "0/1 0ms|-24/9 12ms|M3/9 4ms|-M2/9 1ms", want: "0 -24 #3 #-2"},
	{name: "Arena", comments: "(e2-e4\ne7-e5) +0.30/11 2|(e7e5) -M3/9 1 Black resigns", want: "30 #-3"},
	{name: "Banksia", comments: "+0.3/12 1.1; C20|-0.25/12 900 4000 10/900/90|M3/9 5 60", want: "30 -25 #3"},
	{name: "ChessBase", comments: "B/0 0|1.80/17 9|#4/18 14 (Nc3)|#3/9 1", want: "book -180 #4 #-3"},
	{name: "ChessBase, Black ahead", comments: "-1.50/17 9|-1.60/17 9", want: "-150 160"},
	{name: "a decimal comma", comments: "0,35/18 12|0,40/17 9", want: "35 -40"},
	{name: "ChessBase commands", comments: "[%eval 0,0]|[%eval 31,20]|[%eval 32760,9]", want: "book -31 -"},
	{name: "CCRL", comments: "+0.00/1 0s|+0.00/1 0s|(Nf3) +M3/20 9s|-299.96/9 3s", want: "book book #3 -"},
	{name: "one side leaves its book first", comments: "+0.30/9 9s|+0.00/1 0s|+0.00/1 0s", want: "30 book -"},
	{name: "the end of the book", comments: "|Both last book move 0s|+0.30/9 9s", want: "book book 30"},
	{name: "TCEC", comments: "book, mb=+0+0,|d=9, pv=e5 Nf3, wv=0.25,|wv=M5,|wv=M4,", want: "book -25 #3 #-2"},
	{name: "early TCEC", comments: "ev=0.00, d=1, mt=00:00:00, n=0, wv=0.00,|d=9, wv=-0.10,", want: "book 10"},
	{name: "lichess", comments: "[%eval 0.3]} {Good.|Bad.} {[%eval 1] [%clk 0:03:00]|[%eval #-2]", want: "30 -100 #-2"},
	{name: "scores alone", comments: "+1.30|1.40|+1.50", want: "130 -140 150"},
	{name: "a variation's scores", comments: "+0.30/9 0.5s} (d4 {+9.00/9 0.5s}) {fine", want: "30"},
	{name: "prose", comments: "1/2 point|2.5/3 so far|3.5/4|1/2-1/2|2.50|1/2", want: "- - - - - -"},
	{name: "a tally", comments: "3.50/4 so far||", want: "- - -"},
	{name: "a tally and a year", comments: "+0.30/9 0.5s|4/5 1972|+0.40/9 0.5s", want: "30 - 40"},
	{name: "prose among scores", comments: "+0.30/9 0.5s|1/2|+0.40/9 0.5s", want: "30 - 40"},
	{name: "signs that belie the style", comments: "+1.50/9 2|+1.60/9 2|+1.70/9 2", want: "- - -", warns: true},
	{name: "no style, and level", comments: "0.10/9|0.05/9", want: "- -", warns: true},
	{name: "an unknown unit", comments: "+31/9 2|-24/9 2", want: "- -", warns: true},
	{name: "an unknown unit in a command", comments: "[%eval 31]|[%eval 24]", want: "- -", warns: true},
	{name: "a named view", named: "white-pawns", comments: "+1.50/9 2|+1.60/9 2", want: "150 -160"},
	{name: "a named unit", named: "mover-centipawns", comments: "+31/9 2|-24/9 2", want: "31 -24"},
	{name: "another tool's syntax", named: "arena", comments: "[%eval 0.3]|[%eval 0.3]", want: "30 -30"},
	{name: "none", named: "none", comments: "book|+0.30/9 0.5s", want: "book -"},
}

func TestScoresAreReadByTheirConvention(t *testing.T) {
	for _, c := range scoreCases {
		scores := &pgn.ScoreReader{Named: c.named}
		got := scoresOf(recordOf(t, commented(c.comments), scores))
		if warnings := scores.Warnings("x.pgn"); got != c.want || (len(warnings) > 0) != c.warns {
			t.Errorf("%s: got %s with the warnings %q, want %s", c.name, got, warnings, c.want)
		}
	}
}

func TestAFileThatBeliesItsStyleIsNoLongerTrusted(t *testing.T) {
	scores := new(pgn.ScoreReader)
	for _, c := range []struct{ comments, want string }{
		{"+1.50/9 2|+1.60/9 2", "- -"},
		{"+0.10/9 2|+0.10/9 2", "- -"},
		{"+1.50/9 2|-1.60/9 2", "150 -160"},
	} {
		if got := scoresOf(recordOf(t, commented(c.comments), scores)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.comments, got, c.want)
		}
	}
	if got := fmt.Sprint(scores.Warnings("x.pgn")); !strings.Contains(got, "2 games (the first at x.pgn:1)") {
		t.Errorf("got the warnings %s", got)
	}
}

func TestDepthTimeClockAndNodes(t *testing.T) {
	for comment, want := range map[string]string{
		"+0.31/12 1.5s, tl=9.250s, latency=0.001s, n=77": "12 1.5s 9.25s 77 false",
		"31/12 1500ms":       "12 1.5s 0s 0 false",
		"+0.31/12 1500 77":   "12 1.5s 0s 77 false",
		"(e4) +0.31/12 1:02": "12 1m2s 0s 0 false",
		"d=12, sd=30, mt=1500, tl=60000, n=77, wv=0.31,":  "12 1.5s 1m0s 77 false",
		"d=12, mt=00:01:02, tl=02:00:30, s=9 kN/s, n=77,": "12 1m2s 2h0m30s 77 false",
		"[%eval 0.31,12] [%emt 0:00:02] [%clk 0:01:00.5]": "12 2s 1m0.5s 0 false",
		"+0.31/12 0s":   "12 0s 0s 0 true",
		"+0.31/12":      "12 0s 0s 0 false",
		"0.25s":         "0 250ms 0s 0 false",
		"1960s":         "0 0s 0s 0 false",
		"1960s theory":  "0 0s 0s 0 false",
		"1/2 point, 3s": "0 0s 0s 0 false",
	} {
		m := recordOf(t, commented(comment), new(pgn.ScoreReader)).Moves[0]
		if got := fmt.Sprint(m.Depth, m.Elapsed, m.Left, m.Nodes, m.Instant); got != want {
			t.Errorf("%s: got %s, want %s", comment, got, want)
		}
	}
}

func FuzzComments(f *testing.F) {
	for _, c := range scoreCases {
		first, second, _ := strings.Cut(c.comments, "|")
		f.Add(first, second)
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		text := fmt.Sprintf("e4 {%s} e5 {%s} 1-0", pgn.CommentText(first), pgn.CommentText(second))
		record := recordOf(t, text, new(pgn.ScoreReader))
		for _, m := range record.Moves {
			if m.Depth < 0 || m.Elapsed < 0 || m.Left < 0 || m.Nodes < 0 {
				t.Errorf("a negative figure: %+v", m)
			}
		}
		strict, err := pgn.NewStrictFormatter().Format(record)
		if err != nil || len(recordOf(t, strict, new(pgn.ScoreReader)).Moves) != 2 {
			t.Errorf("its strict form is %q, %v", strict, err)
		}
	})
}
