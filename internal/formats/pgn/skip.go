package pgn

import (
	"bytes"
	"errors"
	"io"
)

// A program that is killed leaves a game torn at any byte, and adds the next one right there when it starts again.

const usualOpener = `[Event "`

// Skip passes over the rest of a game for which Next gave an error, so that Next can go on with the one after.
// It fails if the source has failed, or if no game follows within the length of one.
func (r *Reader) Skip() error {
	if r.failure != nil {
		return r.failure
	}
	opener := r.opener()
	inTags := r.badTag
	start := r.Offset()
	for line := r.line; r.Offset()-start <= largestGame; {
		startsTag := looksLikeTag(r.rest)
		if startsTag && !inTags {
			return nil
		}
		if at := bytes.Index(r.rest, opener); at >= 0 {
			r.rest = r.rest[at:]
			return nil
		}
		if r.line > line && !bytes.HasPrefix(r.rest, []byte("[")) {
			inTags = false
		}
		r.rest = nil
		if err := r.readLine(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return r.failed(err)
		}
	}
	return r.errorAt(r.game.Line, "no game starts in the %d MB after this line; check that it is PGN", largestGame>>20)
}

// opener is how the next game is likely to start: as this one does.
func (r *Reader) opener() []byte {
	g := &r.game
	if len(g.tags) == 0 || int(g.tags[0].name.end) > len(g.Text) {
		return []byte(usualOpener)
	}
	return []byte("[" + string(g.slice(g.tags[0].name)) + ` "`)
}

// appendedGame is where the next game starts in the rest of a line that a comment takes up; -1 if none does.
func (r *Reader) appendedGame(comment []byte) int {
	if !bytes.HasSuffix(bytes.TrimSpace(comment), []byte(`"]`)) {
		return -1
	}
	return bytes.Index(comment, r.opener())
}

// looksLikeTag is false for a command of a wrapped comment, such as [%clk 0:01:00].
func looksLikeTag(line []byte) bool {
	rest, opened := bytes.CutPrefix(line[skipSpace(line, 0):], []byte("["))
	name, _, quoted := bytes.Cut(rest, []byte(` "`))
	return opened && quoted && len(name) > 0 && !bytes.ContainsAny(name, "% []")
}
