package textfile_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
)

const limit = 1 << 20

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// open reads a file to its end through Open.
func open(path string) (text string, verbatim bool, err error) {
	file, err := textfile.Open(path, limit)
	if err != nil {
		return "", false, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return string(data), file.Verbatim, err
}

func gzipped(t *testing.T, content string) string {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := io.WriteString(writer, content)
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// zipped makes an archive whose files each hold their own name.
func zipped(t *testing.T, names ...string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		member, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(member, name)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// spellings are ways to save the two lines "aé" and "b".
var spellings = map[string]string{
	"UTF-8":                  "aé\nb\n",
	"UTF-8 with a mark":      "\ufeffaé\nb\n",
	"joined files":           "\ufeffaé\n\ufeffb\n",
	"Latin-1":                "a\xe9\nb\n",
	"Latin-1 with returns":   "a\xe9\rb\r",
	"Windows line ends":      "aé\r\nb\r\n",
	"doubled returns":        "aé\r\r\nb\r\r\n",
	"DOS end of file":        "aé\r\nb\r\n\x1a",
	"UTF-16LE with a mark":   "\xff\xfea\x00\xe9\x00\n\x00b\x00\n\x00",
	"UTF-16BE with a mark":   "\xfe\xff\x00a\x00\xe9\x00\n\x00b\x00\n",
	"UTF-16LE":               "a\x00\xe9\x00\n\x00b\x00\n\x00",
	"UTF-16BE, with returns": "\x00a\x00\xe9\x00\r\x00b\x00\r",
}

func TestReadAllGivesOneTextForEverySpelling(t *testing.T) {
	for name, content := range spellings {
		if got, err := textfile.ReadAll(write(t, content), limit); got != "aé\nb\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadAllRefusesALargeFile(t *testing.T) {
	path := write(t, strings.Repeat("x", 2048))
	if _, err := textfile.ReadAll(path, 2048); err != nil {
		t.Errorf("at the limit: got %v", err)
	}
	_, err := textfile.ReadAll(path, 1024)
	if !fail.IsInput(err) || !strings.Contains(err.Error(), "limit of 1 KB") {
		t.Errorf("over the limit: got %v", err)
	}
}

func TestStringFallsBackOnWindows1252(t *testing.T) {
	for data, want := range map[string]string{"Réti €": "Réti €", "R\xe9ti \x80": "Réti €", "\x81": "\ufffd"} {
		if got := textfile.String([]byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestOpenUnpacksAndDecodes(t *testing.T) {
	zstandard, err := zstd.NewWriter(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, content, want string
		verbatim            bool
	}{
		{"empty", "", "", true},
		{"UTF-8 keeps its mark", "\ufeffa\r\n", "\ufeffa\r\n", true},
		{"binary", "\x01\r\x00\x00", "\x01\r\x00\x00", true},
		{"returns", "a\xe9\rb", "a\xe9\nb", false},
		{"UTF-16", spellings["UTF-16BE with a mark"], "aé\nb\n", false},
		{"UTF-16 in gzip", gzipped(t, spellings["UTF-16LE"]), "aé\nb\n", false},
		{"Zstandard", string(zstandard.EncodeAll([]byte("a\n"), nil)), "a\n", false},
		{"zip with litter", zipped(t, "README.txt", "__MACOSX/._book.epd", "book.epd"), "book.epd", false},
	} {
		got, verbatim, err := open(write(t, c.content))
		if got != c.want || verbatim != c.verbatim || err != nil {
			t.Errorf("%s: got %q, verbatim %t, %v; want %q, %t", c.name, got, verbatim, err, c.want, c.verbatim)
		}
	}
}

func TestOpenSaysWhatIsWrongWithAnArchive(t *testing.T) {
	for want, content := range map[string]string{
		"cut short":     gzipped(t, "some text")[:15],
		"limit of 1 MB": gzipped(t, strings.Repeat("x", limit+1)),
		"holds 2 files": zipped(t, "a.epd", "b.epd"),
		"are not read":  "\xfd7zXZ\x00",
	} {
		if _, _, err := open(write(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range spellings {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		path := write(t, content)
		text, err := textfile.ReadAll(path, int64(3*len(content)))
		if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Errorf("ReadAll gave %q, %v; want UTF-8 with plain line feeds", text, err)
		}
		text, verbatim, _ := open(path) // it may look like a damaged archive
		if verbatim && text != content {
			t.Errorf("Open calls %q verbatim", text)
		}
	})
}
