package uci

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
)

// Option is an option that an engine declares.
type Option struct {
	Name, Type, Default string
	Min, Max            string
	Choices             []string
}

// Options are the options of one engine.
type Options []Option

// parseOption reads the words after "option". Names and values may hold spaces, and even the keywords.
func parseOption(line string) (o Option, ok bool) {
	words := strings.Fields(line)
	types := []string{"check", "spin", "combo", "button", "string"}
	at := 2
	for at+1 < len(words) && (words[at] != "type" || !slices.Contains(types, words[at+1])) {
		at++
	}
	if at+1 >= len(words) || words[0] != "name" {
		return o, false
	}
	o.Name, o.Type = strings.Join(words[1:at], " "), words[at+1]
	field := new(string)
	for _, word := range words[at+2:] {
		switch {
		case word == "default" && field != &o.Default:
			field = &o.Default
		case word == "min" && o.Type == "spin":
			field = &o.Min
		case word == "max" && o.Type == "spin":
			field = &o.Max
		case word == "var" && o.Type == "combo":
			o.Choices = append(o.Choices, "")
			field = &o.Choices[len(o.Choices)-1]
		default:
			*field = strings.TrimPrefix(*field+" "+word, " ")
		}
	}
	return o, true
}

// Find looks an option up. As UCI says, case does not matter, but an exact match comes first.
func (options Options) Find(name string) (Option, bool) {
	i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		i = slices.IndexFunc(options, func(o Option) bool { return strings.EqualFold(o.Name, name) })
	}
	if i < 0 {
		return Option{}, false
	}
	return options[i], true
}

// Names lists the options' names.
func (options Options) Names() []string {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	return names
}

// Command checks a value against the declaration and returns the line that sets it.
// The line is empty for a button that is not to be pressed.
func (o Option) Command(value string) (string, error) {
	if text.HasControl(value) {
		return "", fmt.Errorf("must be one line of text, not %q", value)
	}
	var err error
	switch o.Type {
	case "button":
		if value != "" {
			if value, err = checkValue(value); value != "true" {
				return "", err
			}
		}
		return "setoption name " + o.Name + "\n", nil
	case "check":
		value, err = checkValue(value)
	case "spin":
		err = o.checkRange(value)
	case "combo":
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("has no value %q; %s", value, text.Suggest(value, o.Choices))
		}
		value = o.Choices[i]
	}
	return "setoption name " + o.Name + " value " + value + "\n", err
}

func checkValue(value string) (string, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "on":
		return "true", nil
	case "false", "no", "off":
		return "false", nil
	}
	return "", fmt.Errorf("must be true or false, not %q", value)
}

func (o Option) checkRange(value string) error {
	n, err := strconv.ParseInt(value, 10, 64)
	low, lowErr := strconv.ParseFloat(o.Min, 64)
	high, highErr := strconv.ParseFloat(o.Max, 64)
	if err != nil || lowErr == nil && float64(n) < low || highErr == nil && float64(n) > high {
		return fmt.Errorf("must be a whole number from %s to %s, not %q", o.Min, o.Max, value)
	}
	return nil
}
