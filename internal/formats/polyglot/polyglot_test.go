package polyglot_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	library "github.com/corentings/chess/v2"

	"arbiter/internal/formats/polyglot"
	"arbiter/internal/rules/chess"
)

// choices looks a position up in a book that has some moves under one key.
func choices(t *testing.T, fen, last string, key uint64, moves ...uint16) string {
	t.Helper()
	var data []byte
	for _, move := range moves {
		data = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint64(data, key), move)
		data = slices.Concat(data, []byte{0, 1, 0, 0, 0, 0})
	}
	book, err := polyglot.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	position, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	found, err := book.Choices(&position, last)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, choice := range found {
		texts = append(texts, position.UCI(choice.Move))
	}
	return strings.Join(texts, " ")
}

func keyOf(t *testing.T, fen string) uint64 {
	t.Helper()
	digits, err := library.NewZobristHasher().HashPosition(fen)
	if err != nil {
		t.Fatal(err)
	}
	return library.ZobristHashToUint64(digits)
}

func TestAPinnedPawnStillCountsForTheKey(t *testing.T) {
	const plain, skipped = "4r1k1/8/8/3pP3/8/8/8/4K3 w - - 0 2", "4r1k1/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	const e5e6 = 36<<6 | 44
	for _, c := range []struct{ name, last, keyed, want string }{
		{"after a double step", "d7d5", skipped, "e5e6"},
		{"in a book that counts only legal captures", "d7d5", plain, "e5e6"},
		{"after a single step", "d6d5", skipped, ""},
	} {
		if got := choices(t, plain, c.last, keyOf(t, c.keyed), e5e6); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEntriesThatCannotBePlayedArePassedOver(t *testing.T) {
	const a1a1, e2e5, e2e4, e2e4Queen = 0, 12<<6 | 36, 12<<6 | 28, 4<<12 | 12<<6 | 28
	if got := choices(t, chess.StartFEN, "", keyOf(t, chess.StartFEN), a1a1, e2e5, e2e4Queen, e2e4); got != "e2e4" {
		t.Errorf("got %q, want e2e4", got)
	}
}
