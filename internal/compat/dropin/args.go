// Package dropin holds what the modes that stand in for other managers share: their style of command line,
// their running scores, and the way they start a run.
package dropin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// Flag is a word that starts with a dash, with the words that follow it.
type Flag struct {
	Name   string
	Values []string
}

// Reader reads a command line, and keeps its first error.
type Reader struct {
	Err error
	// Offered holds each "-flag" and "-flag key" of the tables that have been consulted.
	Offered map[string]bool
	given   []Flag
}

// Fail records an error, unless there is one already.
func (r *Reader) Fail(format string, args ...any) {
	r.Err = cmp.Or(r.Err, fail.Inputf(format, args...))
}

// split groups words into flags. A flag's values run up to the next word that starts with a dash and is no number.
func split(args []string) []Flag {
	var flags []Flag
	for _, word := range args {
		if len(flags) == 0 || isFlagName(word) {
			flags = append(flags, Flag{Name: word})
			continue
		}
		last := &flags[len(flags)-1]
		last.Values = append(last.Values, word)
	}
	return flags
}

func isFlagName(word string) bool {
	_, notNumber := strconv.ParseFloat(word, 64)
	return strings.HasPrefix(word, "-") && notNumber != nil
}

// Read hands each flag to its handler.
func (r *Reader) Read(args []string, handlers map[string]func(Flag)) {
	for name := range handlers {
		r.offer(name)
	}
	r.given = split(args)
	for _, flag := range r.given {
		if handle := handlers[flag.Name]; handle != nil {
			handle(flag)
		} else {
			known := slices.Sorted(maps.Keys(handlers))
			r.Fail("Unrecognized option: %s; %s", flag.Name, text.Suggest(flag.Name, known))
		}
	}
}

// Switch handles a flag with no value.
func (r *Reader) Switch(target *bool) func(Flag) {
	return func(f Flag) {
		*target = true
		if len(f.Values) > 0 {
			r.Fail("%s takes no value, but got %q", f.Name, f.Values[0])
		}
	}
}

// Setter stores a value. It gets the name of the flag or key, for its errors.
type Setter func(name, value string)

// One handles a flag with one value.
func (r *Reader) One(set Setter) func(Flag) {
	return func(f Flag) {
		if len(f.Values) != 1 {
			r.Fail("%s takes one value, but got %q", f.Name, f.Values)
			return
		}
		set(f.Name, f.Values[0])
	}
}

// Keys are the setters for a flag's KEY=VALUE words. A key that ends in a dot takes all that start with it.
type Keys map[string]Setter

// Keyed handles a flag with KEY=VALUE words, of which some may be required.
func (r *Reader) Keyed(keys Keys, required ...string) func(Flag) {
	return func(f Flag) {
		for key := range keys {
			r.offer(settingOf(f.Name, key))
		}
		for _, word := range f.Values {
			key, value, assigned := strings.Cut(word, "=")
			set := keys[key]
			if prefix, _, dotted := strings.Cut(key, "."); dotted {
				set = keys[prefix+"."]
			}
			switch {
			case set == nil:
				known := slices.Sorted(maps.Keys(keys))
				r.Fail("Unrecognized %s option %q; %s", f.Name, word, text.Suggest(key, known))
			case !assigned:
				r.Fail("%s %s needs a value; write %[2]s=VALUE", f.Name, key)
			default:
				set(f.Name+" "+key, value)
			}
		}
		for _, key := range required {
			if !slices.ContainsFunc(f.Values, func(word string) bool { return strings.HasPrefix(word, key+"=") }) {
				r.Fail("%s needs %s=", f.Name, key)
			}
		}
	}
}

// Given tells whether a command line has one of the flags.
func Given(args []string, flags ...string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(flags, arg) })
}
