package pgn

// takePlainTags reads on through a game's tags for as long as they are written as programs write them, straight
// from the source's buffer. It is only a quicker scanLine: most lines of a large file of results are such tags.
func (r *Reader) takePlainTags() {
	g := &r.game
	if len(g.tags) == 0 || len(g.moves) > 0 || r.gap || r.comment != 0 || r.depth > 0 {
		return
	}
	buffered, _ := r.source.Peek(min(r.source.Buffered(), max(0, largestGame-len(g.Text)))) // that much is there
	used := 0
	for len(g.tags) < mostTags {
		line := buffered[used:]
		nameEnd, valueEnd, length := splitPlainTag(line)
		if length == 0 {
			break
		}
		class := tagClass(line[1], nameEnd-1)
		if g.firstTags[class] == 1 { // it may start the next game
			break
		}
		base := int32(len(g.Text) + used)
		name := span{base + 1, base + int32(nameEnd)}
		g.addTag(class, tagSpans{name, span{name.end + 2, base + int32(valueEnd)}})
		used += length
		r.line++
	}
	g.Text = append(g.Text, buffered[:used]...)
	r.offset += int64(used)
	_, _ = r.source.Discard(used)
}

// splitPlainTag measures a whole line of the form [Name "value"]. The length is 0 if the text starts with no such line.
func splitPlainTag(text []byte) (nameEnd, valueEnd, length int) {
	if len(text) == 0 || text[0] != '[' {
		return 0, 0, 0
	}
	nameEnd = 1
	for nameEnd < len(text) && text[nameEnd]|0x20 >= 'a' && text[nameEnd]|0x20 <= 'z' {
		nameEnd++
	}
	if nameEnd == 1 || !startsWith(text[nameEnd:], ` "`) {
		return 0, 0, 0
	}
	valueEnd = endOfPlainValue(text, nameEnd+2)
	switch {
	case startsWith(text[valueEnd:], "\"]\n"):
		length = valueEnd + 3
	case startsWith(text[valueEnd:], "\"]\r\n"):
		length = valueEnd + 4
	}
	return nameEnd, valueEnd, length
}

func startsWith(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// endOfPlainValue finds the first quote, backslash or line end.
func endOfPlainValue(text []byte, at int) int {
	for at < len(text) && text[at] != '"' && text[at] != '\\' && text[at] != '\n' {
		at++
	}
	return at
}
