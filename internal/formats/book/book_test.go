package book_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/book"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/spec"
)

func open(t *testing.T, settings spec.Openings, rules variant.Name) *book.Book {
	t.Helper()
	b, err := book.Open(settings, rules)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func finalFENs(t *testing.T, b *book.Book) (fens []string) {
	t.Helper()
	for i := range b.Len {
		_, board, err := b.At(i)
		if err != nil {
			t.Fatal(err)
		}
		fens = append(fens, board.FEN())
	}
	return fens
}

func TestBooksAsPeopleSaveThem(t *testing.T) {
	for _, row := range testkit.Table(t, "books/expected.tsv") {
		name, want := row["file"], row["fens_or_error_line"]
		settings, rules := spec.Openings{Book: testkit.Case("books/" + name)}, variant.Standard
		if strings.HasPrefix(name, "chess960") {
			if _, err := book.Open(settings, rules); !fail.IsInput(err) || !strings.Contains(err.Error(), "variant to chess960") {
				t.Errorf("%s in standard chess: got %v", name, err)
			}
			rules = variant.Chess960
		}
		if row["status"] == "ok" {
			if got := strings.Join(finalFENs(t, open(t, settings, rules)), "|"); got != want {
				t.Errorf("%s:\n got %s\nwant %s", name, got, want)
			}
		} else if _, err := book.Open(settings, rules); !fail.IsInput(err) || !strings.Contains(err.Error(), strings.TrimSuffix(name+":"+want, "0")) {
			t.Errorf("%s: got %v, want an error at line %s", name, err, want)
		}
	}
}

// numbered makes a book whose openings differ in their move numbers, from 1.
func numbered(t *testing.T, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "4k3/p7/8/8/8/8/P7/4K3 w - - 0 %d\n\n", i+1)
	}
	return testkit.Write(t, t.TempDir(), "book.epd", text.String())
}

func draws(t *testing.T, b *book.Book, count int, seed uint64) (numbers []string) {
	for n := range count {
		opening, err := b.Draw(n, seed)
		if err != nil {
			t.Fatal(err)
		}
		numbers = append(numbers, strings.Fields(opening.FEN)[5])
	}
	return numbers
}

func TestRandomOrderUsesEveryOpeningBeforeAnyAgain(t *testing.T) {
	for _, count := range []int{1, 2, 5, 64, 65, 300} {
		b := open(t, spec.Openings{Book: numbered(t, count), Random: true}, variant.Standard)
		drawn, distinct := draws(t, b, count+1, 9), map[string]bool{}
		for _, number := range drawn[:count] {
			distinct[number] = true
		}
		if len(distinct) != count || drawn[count] != drawn[0] {
			t.Errorf("%d openings: got %v", count, drawn)
		}
	}
}

// Stored runs resume by this order.
func TestOrderIsFixedBySeedAndStart(t *testing.T) {
	path := numbered(t, 100)
	random := open(t, spec.Openings{Book: path, Random: true}, variant.Standard)
	got := fmt.Sprint(draws(t, random, 4, 1), draws(t, random, 4, 2), draws(t, open(t, spec.Openings{Book: path, Start: 99}, variant.Standard), 3, 1))
	if want := "[47 46 1 21] [98 81 52 96] [99 100 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestABookThatChangesInUseIsRefused(t *testing.T) {
	path := numbered(t, 3)
	b := open(t, spec.Openings{Book: path}, variant.Standard)
	if err := os.Truncate(path, 10); err != nil {
		t.Fatal(err)
	}
	if _, err := b.Draw(1, 0); err == nil || !strings.Contains(err.Error(), "changed") {
		t.Errorf("got %v", err)
	}
}

func FuzzBook(f *testing.F) {
	for _, name := range []string{"opcodes.epd", "bom.epd", "annotated.pgn"} {
		f.Add(testkit.Read(f, testkit.Case("books/"+name)))
	}
	f.Add("\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\x1c\x00\x01\x00\x00\x00\x00")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := book.Open(spec.Openings{Book: testkit.Write(t, t.TempDir(), "book", text)}, variant.Standard)
		if err != nil {
			if !fail.IsInput(err) {
				t.Fatal(err)
			}
			return
		}
		defer b.Close()
		if len(finalFENs(t, b)) == 0 {
			t.Fatal("an empty book was accepted")
		}
	})
}
