package pgn_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
)

// describe reads all games and writes each as White, moves, result and reason.
func describe(text string) (string, error) {
	reader := pgn.NewReader(bufio.NewReaderSize(strings.NewReader(text), 16), "x.pgn")
	var games []string
	for {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return strings.Join(games, "; "), nil
		} else if err != nil {
			return "", err
		}
		if !strings.HasPrefix(text[g.Offset:], string(g.Text)) {
			return "", fmt.Errorf("%q is not at offset %d", g.Text, g.Offset)
		}
		result, err := g.Result()
		if err != nil {
			return "", err
		}
		record, _, err := g.Record(result, new(pgn.ScoreReader))
		if err != nil {
			return "", err
		}
		words := []string{g.Tag("White")}
		for _, move := range record.Moves {
			words = append(words, move.Text)
		}
		games = append(games, strings.TrimSpace(fmt.Sprint(strings.Join(words, " "), " ", result, " ", record.Reason)))
	}
}

func TestReader(t *testing.T) {
	for text, want := range map[string]string{
		"[White \"a \\\"b\\\" \\\\\"]\r\n\r\n1.f3 e5 2.g4?? Qh4# 0-1\r\n":                        `a "b" \ f2f3 e7e5 g2g4 d8h4 0-1 checkmate`,
		`[Site "C:\"]` + "\n" + `[Round "1"] [White "say "hi""] 1. e4 {White loses on time} 0-1`: `say "hi" e2e4 0-1 time-forfeit`,
		"1. e4 (1. d4 {)} (1. c4) 1-0) 1... e5 $1 +- ; 0-1\n2. ♘f3 ½-½":                          "e2e4 e7e5 g1f3 1/2-1/2 unknown",
		"1. e4 e5\n\n1. d4 * 1. c4 1-0":                                                          "e2e4 e7e5 * unknown; d2d4 * unknown; c2c4 1-0 unknown",
		"[White \"a\"]\n\n[Result \"1-0\"]\n\n\ufeff[White \"B\xe9\"]\n%x\n*\n":                  "a 1-0 unknown; Bé * unknown",
		"{a note}\n[Termination \"adjudication\"]\n1/2-1/2 {after}":                              "1/2-1/2 adjudicated-draw",
	} {
		if got, err := describe(text); got != want {
			t.Errorf("%q:\n got %q, %v\nwant %q", text, got, err, want)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4\ne4 *":                               `x.pgn:2: illegal move "e4"`,
		"1. Nf3 a6 2. d3 a5\n\n3. Nd2 *":            "x.pgn:3: ambiguous move",
		"\n1. e4 {open\n\n[Event \"b\"]\n1. d4 {}*": "x.pgn:2: the comment",
		"1. e4 (1. d4\n[Event \"b\"]":               "x.pgn:1: the variation",
		"[Event \"a\"]\n[White \"b]\n":              "x.pgn:2: ",
		"\n[Result \"1-0\"]\n\n0-1":                 "x.pgn:2: the Result tag says 1-0",
		"[Result \"2-0\"]\n":                        "must be 1-0",
		"1. f3 e5 2. g4 Qh4 1-0":                    "White is checkmated",
		"[Result \"1-0\"]\n[PlyCount \"9\"]\n1. e4": "cut short",
		"[Variant \"Atomic\"]\n1. e4 *":             `unknown variant "Atomic"`,
		"hello world":                               `"hello" is not a move`,
	} {
		if _, err := describe(text); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(testkit.Read(f, testkit.Case("books/annotated.pgn")))
	f.Add("[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"] 1. 0-0 {book} 1-0")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := describe(text); err != nil && !fail.IsInput(err) {
			t.Fatal(err)
		}
	})
}

func FuzzForeignTextStaysText(f *testing.F) {
	f.Add(`a"] [Result "0-1`, "} 0-1 {")
	f.Fuzz(func(t *testing.T, name, comment string) {
		var w pgn.Writer
		w.Begin([]pgn.Tag{{Name: "White", Value: name}}, game.White, 1)
		w.Move("e4")
		w.Comment([]byte(pgn.CommentText(comment)))
		if got, err := describe(w.End(game.WhiteWins)); !strings.Contains(got, "e2e4 1-0 ") {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}
