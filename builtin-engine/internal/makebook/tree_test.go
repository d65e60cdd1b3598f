package main

import (
	"slices"
	"strings"
	"testing"
)

func TestSeedDecidesTheBook(t *testing.T) {
	book := func(seed uint64) []string {
		lines, err := generate([]stage{{1, 4}, {1, 10}, {1, 20}}, seed)
		if err != nil {
			t.Fatal(err)
		}
		return lines
	}
	first := book(1)
	if len(first) != 20 || len(strings.Fields(first[0])) != 3 {
		t.Errorf("got %q, want 20 openings of 3 plies", first)
	}
	if again := book(1); !slices.Equal(first, again) {
		t.Errorf("one seed gave %q and %q", first, again)
	}
	if slices.Equal(first, book(2)) {
		t.Error("two seeds gave the same book")
	}
}

func TestTooFewOpeningsIsAnError(t *testing.T) {
	if lines, err := generate([]stage{{1, 21}}, 1); err == nil {
		t.Errorf("got %q, want an error: there are only 20 first moves", lines)
	}
}
