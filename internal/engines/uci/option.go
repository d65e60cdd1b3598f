package uci

import (
	"slices"
	"strings"

	"arbiter/internal/engines/player"
)

// The options to which UCI itself gives a meaning.
const (
	ponderOption   = "Ponder"
	chess960Option = "UCI_Chess960"
	variantOption  = "UCI_Variant"
)

// filenameType is no part of UCI, but some engines declare a path so.
const filenameType = "filename"

// parseOption reads the words after "option". Names and values may hold spaces, and even the keywords.
func parseOption(line string) (o player.Option, ok bool) {
	words := strings.Fields(line)
	types := []string{player.Check, player.Spin, player.Combo, player.Button, player.String, filenameType}
	at := 2
	for at+1 < len(words) && (words[at] != "type" || !slices.Contains(types, words[at+1])) {
		at++
	}
	if at+1 >= len(words) || words[0] != "name" {
		return o, false
	}
	o.Name = strings.Join(words[1:at], " ")
	o.Type = words[at+1]
	if o.Type == filenameType {
		o.Type = player.String
	}
	field := new(string)
	for _, word := range words[at+2:] {
		switch {
		case word == "default" && field != &o.Default:
			field = &o.Default
		case word == "min" && o.Type == player.Spin:
			field = &o.Min
		case word == "max" && o.Type == player.Spin:
			field = &o.Max
		case word == "var" && o.Type == player.Combo:
			o.Choices = append(o.Choices, "")
			field = &o.Choices[len(o.Choices)-1]
		default:
			*field = strings.TrimPrefix(*field+" "+word, " ")
		}
	}
	return o, true
}

// SetOption checks a value against the declaration and returns the line that sets it.
// The line is empty for a button that is not to be pressed.
func SetOption(option player.Option, value string) (string, error) {
	value, err := option.Accept(value)
	switch {
	case err != nil:
		return "", err
	case option.Type != player.Button:
		return setLine(option.Name, value), nil
	case value == "true":
		return "setoption name " + option.Name + "\n", nil
	}
	return "", nil
}

func setLine(name, value string) string { return "setoption name " + name + " value " + value + "\n" }
