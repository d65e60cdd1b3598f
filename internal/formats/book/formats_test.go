package book_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/book"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/spec"
)

// pack writes the text so many times into an archive.
func pack(t *testing.T, format, text string, times int) string {
	var packed bytes.Buffer
	var writer io.Writer
	var closer io.Closer
	var err error
	switch format {
	case "gzip":
		w := gzip.NewWriter(&packed)
		writer, closer = w, w
	case "zstd":
		var w *zstd.Encoder
		w, err = zstd.NewWriter(&packed)
		writer, closer = w, w
	case "zip":
		w := zip.NewWriter(&packed)
		if _, err = w.Create("__MACOSX/._book"); err == nil {
			writer, err = w.Create("book")
		}
		closer = w
	}
	for i := 0; i < times && err == nil; i++ {
		_, err = io.WriteString(writer, text)
	}
	if err != nil || closer.Close() != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func fileOf(t *testing.T, content string) spec.Openings {
	return spec.Openings{Book: testkit.Write(t, t.TempDir(), "book.txt", content)}
}

func TestFormatIsRecognisedFromTheContent(t *testing.T) {
	for _, name := range []string{"opcodes.epd", "fen-black-to-move.pgn"} {
		text := testkit.Read(t, testkit.Case("books/"+name))
		want := finalFENs(t, open(t, fileOf(t, text), variant.Standard))
		utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		for i, content := range []string{pack(t, "gzip", text, 1), pack(t, "zstd", text, 1), pack(t, "zip", utf16, 1), strings.ReplaceAll(text, "\n", "\r")} {
			if got := finalFENs(t, open(t, fileOf(t, content), variant.Standard)); !slices.Equal(got, want) {
				t.Errorf("%s, form %d: got %v", name, i, got)
			}
		}
	}
}

func TestBadArchivesAreRefused(t *testing.T) {
	cut := pack(t, "gzip", testkit.Read(t, testkit.Case("books/opcodes.epd")), 1)
	cases := map[string]string{"cut short": cut[:len(cut)-9]}
	if !testkit.Race {
		cases["more than the limit of 256 MB"] = pack(t, "zstd", strings.Repeat("\n", 1<<20), 257)
	}
	for want, content := range cases {
		if _, err := book.Open(fileOf(t, content), variant.Standard); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnyGameOfAPGNBookCanBeDrawn(t *testing.T) {
	var text string
	for _, file := range "abcdefgh" {
		text += "1. " + string(file) + "3 Nf6 * 1. " + string(file) + "4\nNc6 2. Nf3 *\n"
	}
	settings := fileOf(t, text)
	settings.Plies = 2
	b := open(t, settings, variant.Standard)
	for index, want := range map[int]string{15: "h2h4 b8c6", 8: "e2e3 g8f6", 1: "a2a4 b8c6"} {
		if got, _, err := b.At(index); strings.Join(got.Moves, " ") != want {
			t.Errorf("%d: got %v, %v", index, got, err)
		}
	}
}

// The keys are the examples that the Polyglot format publishes.
func TestPolyglotLines(t *testing.T) {
	var data []byte
	for _, e := range []struct {
		key          uint64
		move, weight uint16
	}{
		{0x0756b94461c50fb0, 28<<6 | 36, 1}, // after e4 d5: e5
		{0x22a48b5a8e47ff78, 4<<6 | 12, 1},  // after e4 d5 e5 f5, with en passant: Ke2
		{0x463b96181691fc9c, 11<<6 | 27, 1}, // the start: d4, e4, and a4 with no weight
		{0x463b96181691fc9c, 12<<6 | 28, 9},
		{0x463b96181691fc9c, 8<<6 | 24, 0},
		{0x662fafb965db29d4, 53<<6 | 37, 1}, // after e4 d5 e5: f5
		{0x823c9b50fd114196, 51<<6 | 35, 1}, // after e4: d5
	} {
		data = append(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint64(data, e.key), e.move), e.weight), 0, 0, 0, 0)
	}
	b := open(t, fileOf(t, string(data)), variant.Standard)
	if got, _, err := b.At(0); b.Len != 2 || strings.Join(got.Moves, " ") != "e2e4 d7d5 e4e5 f7f5 e1e2" {
		t.Errorf("got %d openings, the first %v, %v", b.Len, got, err)
	}
	if _, err := book.Open(fileOf(t, string(data[:40])), variant.Standard); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("a truncated book: got %v", err)
	}
}

func TestPublicBooksReadWhole(t *testing.T) {
	paths, err := filepath.Glob(testkit.Public(t, "books") + "/*.zip")
	if err != nil || len(paths) == 0 || testkit.Race {
		t.Skip("needs the books, and is too slow under the race detector")
	}
	for _, path := range paths {
		rules := variant.Standard
		if strings.Contains(filepath.Base(path), "FRC") {
			if _, err := book.Open(spec.Openings{Book: path}, rules); !fail.IsInput(err) {
				t.Errorf("%s in standard chess: got %v", path, err)
			}
			rules = variant.Double
		}
		if err := open(t, spec.Openings{Book: path}, rules).Check(); err != nil {
			t.Error(err)
		}
	}
}
