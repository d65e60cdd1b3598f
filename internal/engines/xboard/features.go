package xboard

import (
	"iter"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
)

const mostOptionBytes = 1 << 20

// offer is the features that an engine has announced.
type offer struct {
	values      map[string]string // nil for an engine of version 1
	options     player.Options
	optionBytes int
}

func (o *offer) announced() bool { return o.values != nil }

// has is for a feature that is off unless the engine turns it on.
func (o *offer) has(feature string) bool { return o.values[feature] == "1" }

// declines is for a feature that is on unless the engine turns it off.
func (o *offer) declines(feature string) bool { return o.values[feature] == "0" }

// list reads a feature whose value has commas.
func (o *offer) list(feature string) []string {
	return strings.FieldsFunc(o.values[feature], func(r rune) bool { return r == ',' || r == ' ' })
}

// take notes the features of one line, and returns the lines that accept or reject each.
func (o *offer) take(line string) string {
	if o.values == nil {
		o.values = map[string]string{}
	}
	var answers strings.Builder
	for name, value := range pairs(text.Clean(line)) {
		verdict := "rejected "
		if o.accept(name, value) {
			verdict = "accepted "
		}
		answers.WriteString(verdict + name + "\n")
	}
	return answers.String()
}

func (o *offer) accept(name, value string) bool {
	switch name {
	case "option":
		return o.addOption(value)
	case "sigint", "sigterm":
		return value == "0" // no signal is ever sent
	case "ping", "setboard", "san", "usermove", "time", "reuse", "myname", "variants", "colors", "nps", "memory", "smp",
		"egt", "done", "playother", "draw", "analyze", "ics", "name", "pause", "debug":
		o.values[name] = value
		return true
	}
	return false
}

// addOption lets a later declaration replace an earlier one.
func (o *offer) addOption(declaration string) bool {
	const leastCost = 200 // bounds their number too
	o.optionBytes += max(leastCost, len(declaration))
	option, ok := parseOption(declaration)
	if !ok || o.optionBytes > mostOptionBytes {
		return false
	}
	o.options = slices.DeleteFunc(o.options, func(other player.Option) bool { return other.Name == option.Name })
	o.options = append(o.options, option)
	return true
}

// pairs reads NAME=VALUE and NAME="VALUE WITH SPACES".
func pairs(line string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for {
			before, rest, found := strings.Cut(line, "=")
			names := strings.Fields(before)
			if !found || len(names) == 0 {
				return
			}
			end := " "
			if strings.HasPrefix(rest, `"`) {
				rest, end = rest[1:], `"`
			}
			var value string
			value, line, _ = strings.Cut(rest, end)
			if !yield(text.Clip(names[len(names)-1], longestQuote), value) {
				return
			}
		}
	}
}

// parseOption reads "NAME -TYPE DETAILS". The name may hold spaces and dashes.
func parseOption(declaration string) (o player.Option, ok bool) {
	words := strings.Fields(declaration)
	at := slices.IndexFunc(words, func(word string) bool { return optionType(word) != "" })
	if at < 1 {
		return o, false
	}
	name, rest, _ := strings.Cut(declaration, " "+words[at])
	o.Name = strings.TrimSpace(name)
	o.Type = optionType(words[at])
	details := words[at+1:]
	switch o.Type {
	case player.Check:
		o.Default = "false"
		if len(details) > 0 && details[0] != "0" {
			o.Default = "true"
		}
	case player.Spin:
		if len(details) < 3 {
			return o, false
		}
		o.Default, o.Min, o.Max = details[0], details[1], details[2]
	case player.String:
		o.Default = strings.TrimSpace(rest)
	case player.Combo:
		for written := range strings.SplitSeq(rest, "///") {
			choice, starred := strings.CutPrefix(strings.TrimSpace(written), "*")
			if starred || len(o.Choices) == 0 {
				o.Default = choice
			}
			o.Choices = append(o.Choices, choice)
		}
	}
	return o, !strings.Contains(o.Name, "=")
}

func optionType(word string) string {
	switch word {
	case "-check":
		return player.Check
	case "-spin", "-slider":
		return player.Spin
	case "-combo":
		return player.Combo
	case "-button", "-save", "-reset":
		return player.Button
	case "-string", "-file", "-path":
		return player.String
	}
	return ""
}
