package pgn

import (
	"regexp"
	"strings"

	"arbiter/internal/base/text"
)

// tagPair also takes quotes and backslashes that are not escaped, as other tools write them.
var tagPair = regexp.MustCompile(`\[\s*(\w+)\s*"((?:\\.|[^\\\n])*?|.*?)"\s*\]`)

// WithTag gives a game's tag another value, and changes nothing else. A game without the tag stays as it is.
func WithTag(game, name, value string) string {
	for from := 0; ; {
		at := tagPair.FindStringSubmatchIndex(game[from:])
		if at == nil {
			return game
		}
		if game[from+at[2]:from+at[3]] == name {
			escaped := strings.ReplaceAll(strings.ReplaceAll(text.Clean(value), `\`, `\\`), `"`, `\"`)
			return game[:from+at[4]] + escaped + game[from+at[5]:]
		}
		from += at[1]
	}
}
