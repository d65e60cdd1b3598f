package player

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
)

// The types of option.
const (
	Check  = "check"
	Spin   = "spin"
	Combo  = "combo"
	Button = "button"
	String = "string"
)

// Option is an option that an engine declares.
type Option struct {
	Name, Type, Default string
	Min, Max            string
	Choices             []string
	// Alias marks a name that Arbiter lends to an option that the engine knows by another.
	Alias bool `json:"-"`
}

// Options are the options of one engine.
type Options []Option

// Find looks an option up. Case does not matter, but an exact match comes first.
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

// Index finds options as Options.Find does, at a cost that does not grow with their number.
type Index struct {
	options Options
	exact   map[string]int
}

// Index is for options that are set before each game.
func (options Options) Index() Index {
	index := Index{options: options, exact: map[string]int{}}
	for i, option := range slices.Backward(options) {
		index.exact[option.Name] = i
	}
	return index
}

// Find looks an option up.
func (index Index) Find(name string) (Option, bool) {
	if i, found := index.exact[name]; found {
		return index.options[i], true
	}
	return index.options.Find(name)
}

// Names lists the options' names.
func (options Options) Names() []string {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	return names
}

// Accept checks a value against the declaration, and returns it as the engine spells it.
// For a button that is "true" if it is to be pressed, and "false" if not.
func (o Option) Accept(value string) (string, error) {
	if text.HasControl(value) {
		return "", fmt.Errorf("must be one line of text, not %q", value)
	}
	switch o.Type {
	case Button:
		if value == "" {
			return "true", nil
		}
		return acceptBoolean(value)
	case Check:
		return acceptBoolean(value)
	case Spin:
		return value, o.checkRange(value)
	case Combo:
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("has no value %q; %s", value, text.Suggest(value, o.Choices))
		}
		return o.Choices[i], nil
	}
	return value, nil
}

func acceptBoolean(value string) (string, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "on":
		return "true", nil
	case "false", "no", "off":
		return "false", nil
	}
	return "", fmt.Errorf("must be true or false, not %q", value)
}

var decimalNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func isWhole(number string) bool {
	_, err := strconv.ParseInt(number, 10, 64)
	return err == nil || errors.Is(err, strconv.ErrRange) && !strings.ContainsAny(number, ".eE")
}

// Fractional tells whether a spin takes fractions, as it shows by writing a bound or its default as one.
func (o Option) Fractional() bool {
	return slices.ContainsFunc([]string{o.Min, o.Max, o.Default}, func(number string) bool {
		return !isWhole(number) && decimalNumber.MatchString(number)
	})
}

func (o Option) checkRange(value string) error {
	wellFormed, kind := isWhole(value), "a whole number"
	if o.Fractional() {
		wellFormed, kind = decimalNumber.MatchString(value), "a number"
	}
	n, err := strconv.ParseFloat(value, 64)
	low, lowErr := strconv.ParseFloat(o.Min, 64)
	high, highErr := strconv.ParseFloat(o.Max, 64)
	tooLow := lowErr == nil && n < low
	tooHigh := highErr == nil && n > high
	if err != nil || !wellFormed || tooLow || tooHigh {
		return fmt.Errorf("must be %s from %s to %s, not %q", kind, o.Min, o.Max, value)
	}
	return nil
}

// IsThreadCount knows the names that engines give to the option for their number of threads.
func IsThreadCount(option string) bool {
	names := []string{"threads", "number of threads", "cores", "max cpus", "core threads"}
	return slices.Contains(names, strings.ToLower(option))
}
