package textfile

import (
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASourceIgnoresWhatIsAddedLater(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte("early"), 0o600); err != nil {
		t.Fatal(err)
	}
	source, err := OpenSource(path)
	if err != nil {
		t.Fatal(err)
	}
	defer source.Close()
	for range 2 {
		file, err := source.Text(1 << 20)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(file); string(got) != "early" {
			t.Errorf("got %q, %v", got, err)
		}
		if err := os.WriteFile(path, []byte("early and late"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASpoolCopiesWhatIsReadUpToItsLimit(t *testing.T) {
	for stream, want := range map[string]error{"12345678": nil, "123456789": errLongStream} {
		kept, err := newSpool(strings.NewReader(stream), 8)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := kept.ReadAt(make([]byte, 3), 0); err != nil || kept.Size() != 3 {
			t.Errorf("after 3 bytes it has %d, %v", kept.Size(), err)
		}
		got, err := io.ReadAll(io.NewSectionReader(kept, 0, math.MaxInt64))
		if !errors.Is(err, want) || err == nil && string(got) != stream {
			t.Errorf("%s: got %q, %v", stream, got, err)
		}
		kept.(*spool).close()
	}
}
