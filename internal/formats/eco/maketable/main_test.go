package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheEmbeddedListIsTheLibrarys(t *testing.T) {
	want, err := makeTable()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../openings.txt")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("openings.txt is out of date; run go generate ./internal/formats/eco")
	}
}
