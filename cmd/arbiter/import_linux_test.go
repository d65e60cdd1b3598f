package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"testing"
)

func TestImportReadsStreams(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(2, "import", "/dev/zero").says("check that it is PGN")

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	member, err := archive.Create("x.pgn")
	f.must(err)
	_, err = io.WriteString(member, aBeatsB)
	f.must(errors.Join(err, archive.Close()))
	f.fifo("pipe")
	importing := f.start("import", "pipe")
	f.must(os.WriteFile(f.path("pipe"), packed.Bytes(), 0o600))
	importing.wait(0).prints("Imported 1 game")
}
