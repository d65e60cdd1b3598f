package pgn_test

import (
	"testing"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

func TestWithTagTakesOtherToolsTags(t *testing.T) {
	for before, want := range map[string]string{
		`[White "a "b" c"][Black "d"]`:  `[White "x"][Black "d"]`,
		"[White \"c\\\"]\n[Black \"\"]": "[White \"x\"]\n[Black \"\"]",
		`[WhiteElo "1"] [ White  "a" ]`: `[WhiteElo "1"] [ White  "x" ]`,
		`[Black "White"]`:               `[Black "White"]`,
	} {
		if got := pgn.WithTag(before, "White", "x"); got != want {
			t.Errorf("%s: got %s, want %s", before, got, want)
		}
	}
}

// FuzzWithTag wants the text that would have been written with the new value.
func FuzzWithTag(f *testing.F) {
	f.Add(`[White "x"]`, `a"]b\`, `"$1\`)
	f.Add("", "", "\xff\n")
	written := func(event, white string) string {
		var w pgn.Writer
		w.Begin([]pgn.Tag{{Name: "Event", Value: event}, {Name: "White", Value: white}}, game.White, 1)
		return w.End(game.Draw)
	}
	f.Fuzz(func(t *testing.T, event, old, name string) {
		if got, want := pgn.WithTag(written(event, old), "White", name), written(event, name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
