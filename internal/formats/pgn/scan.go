package pgn

import (
	"bytes"

	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
)

// scanLine reads as much of a line as belongs to the current game, whose text has base bytes before it.
func (r *Reader) scanLine(line []byte, base int32) (used int, ended bool, err error) {
	g := &r.game
	if r.comment != 0 && bytes.HasPrefix(line, []byte(usualOpener)) {
		return 0, false, r.unclosed()
	}
	if r.comment == 0 && line[0] == '%' {
		return len(line), false, nil
	}
	at := skipSpace(line, 0)
	r.gap = r.gap || at == len(line)
	for first := at; at < len(line); at = skipSpace(line, at) {
		start := at
		switch b := line[at]; {
		case r.comment != 0 || b == '{':
			at = r.scanComment(line, at, base)
			if r.comment == 0 {
				continue
			}
			if next := r.appendedGame(line[start:]); next >= 0 {
				return start + next, false, r.unclosed()
			}
		case b == ';', b == '#' && at == first:
			at = len(line)
		case b == '(':
			at++
			r.depth++
			if r.depth == 1 {
				r.variation = r.line
			}
		case b == ')' && r.depth > 0:
			at++
			r.depth--
		case b == ')' || b == '}':
			return at, false, r.errorAt(r.line, "this %c closes nothing; remove it or add its opening bracket", b)
		case b == '[':
			if len(g.moves) > 0 || r.depth > 0 {
				return start, true, r.unclosed()
			}
			at, ended, err = r.scanTag(line, at, base)
			if err != nil {
				r.badTag = true
				return start + 1, false, err
			}
			if ended {
				return start, true, nil
			}
		case at == first && r.depth == 0 && len(g.moves) > 0 && startsGame(line[at:]):
			return start, true, nil
		default:
			at = endOfWord(line, at)
			if r.depth == 0 {
				ended, err = r.scanWord(line[start:at], base+int32(start))
				if ended || err != nil {
					return at, ended, err
				}
			}
		}
	}
	return len(line), false, nil
}

// skipSpace also passes the marks and padding that editors and joined files leave.
func skipSpace(line []byte, at int) int {
	for at < len(line) {
		switch b := line[at]; {
		case b > ' ' && b < 0xa0:
			return at
		case b == ' ' || b >= '\t' && b <= '\r' || b == 0x1a || b == 0xa0:
			at++
		case b == 0xef && bytes.HasPrefix(line[at:], []byte(textfile.BOM)):
			at += len(textfile.BOM)
		case b == 0xc2 && bytes.HasPrefix(line[at:], []byte("\u00a0")):
			at += 2
		default:
			return at
		}
	}
	return at
}

func endOfWord(line []byte, at int) int {
	for at++; at < len(line); at++ {
		switch b := line[at]; b {
		case '{', '}', '(', ')', '[', ';', '$', '*':
			return at
		default:
			if (b <= ' ' || b >= 0xa0) && skipSpace(line, at) > at {
				return at
			}
		}
	}
	return at
}

// startsGame recognises White's first move, which starts a new game in a file with neither tags nor results.
func startsGame(line []byte) bool {
	rest, numbered := bytes.CutPrefix(line, []byte("1."))
	rest = bytes.TrimSpace(rest)
	return numbered && len(rest) > 0 && rest[0] != '.'
}

// scanComment reads a comment, or the part of it that is on this line.
func (r *Reader) scanComment(line []byte, at int, base int32) int {
	moves := r.game.moves
	comment := new(span)
	if len(moves) > 0 && r.depth == 0 {
		comment = &moves[len(moves)-1].comment
	}
	if r.comment == 0 {
		r.comment = r.line
		comment.start = base + int32(at+1)
	}
	length := bytes.IndexByte(line[at:], '}')
	if length < 0 {
		return len(line)
	}
	r.comment = 0
	comment.end = base + int32(at+length)
	return at + length + 1
}

// scanTag reads a tag pair. A tag that comes again after an empty line starts the next game, and so does
// the first tag if it comes again after others.
func (r *Reader) scanTag(line []byte, at int, base int32) (next int, startsNext bool, err error) {
	g := &r.game
	nameStart := skipSpace(line, at+1)
	nameEnd := nameStart
	for nameEnd < len(line) && line[nameEnd] > '"' && line[nameEnd] != ']' && line[nameEnd] != '[' {
		nameEnd++
	}
	quote := skipSpace(line, nameEnd)
	valueEnd, next := r.closeOfTag(line, quote+1)
	if nameEnd == nameStart || next < 0 || line[quote] != '"' || len(g.tags) >= mostTags {
		return 0, false, r.errorAt(r.line, `%q is not a tag; write it as [Name "value"], with at most %d in a game`,
			text.Clip(textfile.String(bytes.TrimSpace(line[at:])), 60), mostTags)
	}
	name := line[nameStart:nameEnd]
	class := tagClass(name[0], len(name))
	if g.firstTags[class] != 0 && r.repeatsTag(name, base) {
		return 0, true, nil
	}
	r.gap = false
	g.addTag(class, tagSpans{
		span{base + int32(nameStart), base + int32(nameEnd)}, span{base + int32(quote+1), base + int32(valueEnd)}})
	return next, false, nil
}

func (r *Reader) repeatsTag(name []byte, base int32) bool {
	g := &r.game
	for i, earlier := range g.tags {
		if earlier.name.end <= base && bytes.Equal(g.slice(earlier.name), name) {
			return r.gap || i == 0 && len(g.tags) > 1
		}
	}
	return false
}

// closeOfTag finds the quote that a bracket follows, so that a value may hold quotes that were not escaped.
// An escaped quote counts only if no other does, as in a path that ends with a backslash.
func (r *Reader) closeOfTag(line []byte, at int) (quote, next int) {
	plain := endOfPlainValue(line, at)
	if plain+1 < len(line) && line[plain] == '"' && line[plain+1] == ']' {
		return plain, plain + 2
	}
	quote, next = -1, -1
	start := at
	for escaped := false; at < len(line); at++ {
		if line[at] == '"' {
			if bracket := skipSpace(line, at+1); bracket < len(line) && line[bracket] == ']' {
				quote, next = at, bracket+1
				if !escaped {
					break
				}
			}
		}
		escaped = line[at] == '\\' && !escaped
	}
	if next >= 0 && bytes.Contains(line[start:quote], r.opener()) {
		return -1, -1 // the tag was torn, and what closes it belongs to the next game
	}
	return quote, next
}
