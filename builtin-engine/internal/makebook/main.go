// Makebook writes the bundled opening book. From the top of the repository, in about two minutes:
//
//	go run ./builtin-engine/internal/makebook -o internal/formats/book/bundled/openings.txt.gz
//
// It grows a tree from the start position, one ply at a time. In each position the bundled engine scores
// the moves, and up to seven that are close to the best become candidates. Quiet moves against the rules of
// development are left out: a king walk, a move to the first rank, a second move of a piece that is not
// attacked, a knight to the edge, a piece before an unmoved centre pawn. Transpositions are merged, and a
// random sample of the candidates goes on to the next ply. A candidate of the last ply becomes an opening if
// it is not check, and a deeper search scores it within 50 centipawns and does not begin with a capture.
//
// Searches have fixed depths, so the same seed and engine version give the same openings. The bundled book
// was made by version 1 of the engine, and stays as it is, since stored runs resume by it.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
)

func main() {
	path := flag.String("o", "openings.txt.gz", "the file to write")
	seed := flag.Uint64("seed", 1, "the seed of the random choices")
	flag.Parse()
	if err := write(*path, bundledPlan, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "makebook:", err)
		os.Exit(1)
	}
}

func write(path string, plan []stage, seed uint64) error {
	lines, err := generate(plan, seed)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(w, strings.Join(lines, "\n"))
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
