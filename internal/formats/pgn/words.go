package pgn

import (
	"bytes"
	"cmp"

	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/rules/game"
)

// scanWord sorts a word of the main line into result, annotation, move number and move.
func (r *Reader) scanWord(word []byte, offset int32) (ended bool, err error) {
	g := &r.game
	if result, ok := parseResult(word); ok {
		g.Marker = result
		return !g.isEmpty(), nil
	}
	move := withoutNumber(word)
	switch {
	case len(move) == 0 || move[0] == '$' || string(move) == "e.p.":
	case looksLikeMove(move) || r.noteNullMove(move):
		if len(g.moves) == mostPlies {
			return false, r.errorAt(g.Line, "this game has more than the limit of %d plies; remove it", mostPlies)
		}
		start := offset + int32(len(word)-len(move))
		g.moves = append(g.moves, moveSpans{text: span{start, start + int32(len(move))}})
		g.Marker = ""
	case len(bytes.Trim(move, "!?+-=/#±∓∞⩲⩱")) > 0:
		return false, r.errorAt(r.line, "%q is not a move; correct it, or put text in {braces}",
			text.Clip(textfile.String(word), 40))
	}
	return false, nil
}

// noteNullMove tells whether a word is a pass, which is a move to the reader, though no board will play it.
func (r *Reader) noteNullMove(word []byte) bool {
	switch string(word) {
	case "--", "Z0", "@@@@", "null", "pass":
		r.game.NullMoveLine = cmp.Or(r.game.NullMoveLine, r.line)
		return true
	}
	return false
}

// withoutNumber drops a move number, with the dots or the ellipsis after it.
func withoutNumber(word []byte) []byte {
	const ellipsisStart = 0xe2
	rest := word
	for len(rest) > 0 && isDigit(rest[0]) {
		rest = rest[1:]
	}
	hadDigits := len(rest) < len(word)
	if len(rest) == 0 || rest[0] == '.' || hadDigits && rest[0] == ellipsisStart {
		return bytes.TrimLeft(rest, ".…")
	}
	return word
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func looksLikeMove(word []byte) bool {
	const longest = 80
	if len(word) < 2 || len(word) > longest || word[0] < '-' {
		return false
	}
	for _, b := range word {
		if isDigit(b) && b != '0' {
			return true
		}
	}
	return looksLikeCastling(word)
}

func looksLikeCastling(word []byte) bool {
	if word[0] == '0' {
		return true
	}
	startsWithO := word[0] == 'O' || word[0] == 'o'
	return startsWithO && word[len(word)-1] < 'p' && !bytes.ContainsAny(word, "abcdefghijklmn")
}

func parseResult(word []byte) (game.Result, bool) {
	switch string(word) {
	case "1-0", "1–0", "1:0":
		return game.WhiteWins, true
	case "0-1", "0–1", "0:1":
		return game.BlackWins, true
	case "1/2-1/2", "1/2–1/2", "½-½", "½–½", "\xbd-\xbd", "1/2", "0.5-0.5":
		return game.Draw, true
	case "*":
		return game.Unfinished, true
	}
	return "", false
}
