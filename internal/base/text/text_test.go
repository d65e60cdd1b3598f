package text_test

import (
	"testing"

	"arbiter/internal/base/text"
)

func TestNearest(t *testing.T) {
	known := []string{"elo", "Hash", "rounds", "time_control"}
	for word, want := range map[string]string{
		"hash":    "Hash",
		"round":   "rounds",
		"eol":     "elo", // so short a word is allowed one edit, which a swap must be
		"control": "time_control",
		"threads": "",
	} {
		if got := text.Nearest(word, known); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
