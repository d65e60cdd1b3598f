// Package dropin holds what the modes that stand in for other managers share: their style of command line,
// their running scores, and the way they start a run.
package dropin

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
)

// Flag is a word that starts with a dash, with the words that follow it.
type Flag struct {
	Name   string
	Values []string
}

// Reader reads a command line, and keeps its first error.
type Reader struct{ Err error }

// Fail records an error, unless there is one already.
func (r *Reader) Fail(format string, args ...any) {
	r.Err = cmp.Or(r.Err, fail.Inputf(format, args...))
}

// Read hands each flag to its handler. A flag's values run up to the next word that starts with a dash and is no number.
func (r *Reader) Read(args []string, handlers map[string]func(Flag)) {
	var flags []Flag
	for _, word := range args {
		if _, notNumber := strconv.ParseFloat(word, 64); strings.HasPrefix(word, "-") && notNumber != nil || len(flags) == 0 {
			flags = append(flags, Flag{Name: word})
		} else {
			flags[len(flags)-1].Values = append(flags[len(flags)-1].Values, word)
		}
	}
	for _, flag := range flags {
		if handle := handlers[flag.Name]; handle != nil {
			handle(flag)
		} else {
			r.Fail("Unrecognized option: %s; %s", flag.Name, text.Suggest(flag.Name, slices.Sorted(maps.Keys(handlers))))
		}
	}
}

// Switch handles a flag with no value.
func (r *Reader) Switch(target *bool) func(Flag) {
	return func(f Flag) {
		if *target = true; len(f.Values) > 0 {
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
		for _, word := range f.Values {
			key, value, assigned := strings.Cut(word, "=")
			set := keys[key]
			if prefix, _, dotted := strings.Cut(key, "."); dotted {
				set = keys[prefix+"."]
			}
			switch {
			case set == nil:
				r.Fail("Unrecognized %s option %q; %s", f.Name, word, text.Suggest(key, slices.Sorted(maps.Keys(keys))))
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

// Most is the largest count that a flag takes.
const Most = 1_000_000_000

// Number stores a whole number within limits.
func Number[N int | int64](r *Reader, target *N, least, most N) Setter {
	return func(name, value string) {
		n, err := strconv.ParseInt(value, 10, 64)
		if err != nil || n < int64(least) || n > int64(most) {
			r.Fail("%s must be a whole number from %d to %d, not %q", name, least, most, value)
			return
		}
		*target = N(n)
	}
}

// Real stores any finite number.
func (r *Reader) Real(target *float64) Setter {
	return func(name, value string) {
		n, err := strconv.ParseFloat(value, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			r.Fail("%s must be a number, not %q", name, value)
			return
		}
		*target = n
	}
}

// Seed stores a seed of so many bits.
func (r *Reader) Seed(target **uint64, bits int) Setter {
	return func(name, value string) {
		seed, err := strconv.ParseUint(value, 10, bits)
		if *target = &seed; err != nil {
			r.Fail("%s must be a whole number from 0 to 2^%d-1, not %q", name, bits, value)
		}
	}
}

// Text stores one line of text.
func (r *Reader) Text(target *string) Setter {
	return func(name, value string) {
		if *target = value; text.HasControl(value) {
			r.Fail("%s must be one line of text, not %q", name, value)
		}
	}
}

// Choice stores the place of a word among those allowed.
func (r *Reader) Choice(target *int, words ...string) Setter {
	return func(name, value string) {
		if at := slices.Index(words, value); at >= 0 {
			*target = at
		} else {
			r.Fail("%s %q is not supported; choose from %s", name, value, strings.Join(words, ", "))
		}
	}
}

// Either stores whether a word is the second of two.
func (r *Reader) Either(target *bool, no, yes string) Setter {
	return func(name, value string) {
		r.Choice(new(int), no, yes)(name, value)
		*target = value == yes
	}
}

// Bool stores true or false.
func (r *Reader) Bool(target *bool) Setter { return r.Either(target, "false", "true") }

// Seconds stores a positive time.
func (r *Reader) Seconds(target *time.Duration) Setter {
	return func(name, value string) {
		var err error
		if *target, err = clock.ParseDuration(value); err != nil || *target < time.Millisecond {
			r.Fail("%s must be at least 0.001 seconds, not %q", name, value)
		}
	}
}

// Clock stores a time control, or none for inf.
func (r *Reader) Clock(target *clock.Control) Setter {
	return func(name, value string) {
		if *target = nil; value == "inf" || value == "infinite" {
			return
		}
		var err error
		if *target, err = clock.Parse(strings.TrimPrefix(strings.TrimPrefix(value, "inf/"), "infinite/")); err != nil {
			r.Fail("%s: %w", name, err)
		}
	}
}

// Given tells whether a command line has one of the flags.
func Given(args []string, flags ...string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(flags, arg) })
}

// Count stores a count of at least so many.
func (r *Reader) Count(target *int, least int) Setter { return Number(r, target, least, Most) }
