package dropin

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
)

// The limits of what flags take.
const (
	Most      = 1_000_000_000 // for any count
	MostNodes = 1e15
)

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

// Count stores a count of at least so many.
func (r *Reader) Count(target *int, least int) Setter { return Number(r, target, least, Most) }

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
		*target = &seed
		if err != nil {
			r.Fail("%s must be a whole number from 0 to 2^%d-1, not %q", name, bits, value)
		}
	}
}

// Text stores one line of text.
func (r *Reader) Text(target *string) Setter {
	return func(name, value string) {
		*target = value
		if text.HasControl(value) {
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

// Allow checks that a word is among those allowed, and stores nothing.
func (r *Reader) Allow(words ...string) Setter { return r.Choice(new(int), words...) }

// Either stores whether a word is the second of two.
func (r *Reader) Either(target *bool, no, yes string) Setter {
	return func(name, value string) {
		r.Allow(no, yes)(name, value)
		*target = value == yes
	}
}

// Bool stores true or false.
func (r *Reader) Bool(target *bool) Setter { return r.Either(target, "false", "true") }

// Seconds stores a positive time.
func (r *Reader) Seconds(target *time.Duration) Setter {
	return func(name, value string) {
		span, err := clock.ParseDuration(value)
		*target = span
		if err != nil || span < time.Millisecond {
			r.Fail("%s must be at least 0.001 seconds, not %q", name, value)
		}
	}
}

// Clock stores a time control, or none for inf.
func (r *Reader) Clock(target *clock.Control) Setter {
	return func(name, value string) {
		*target = nil
		if value == "inf" || value == "infinite" {
			return
		}
		written := strings.TrimPrefix(value, "inf/")
		written = strings.TrimPrefix(written, "infinite/")
		control, err := clock.Parse(written)
		*target = control
		if err != nil {
			r.Fail("%s: %w", name, err)
		}
	}
}

// OptionSetter handles option.NAME=VALUE.
func (r *Reader) OptionSetter(set func(name, value string)) Setter {
	return func(key, value string) {
		_, name, _ := strings.Cut(key, ".")
		if name == "" || text.HasControl(name+value) {
			r.Fail("%q must name an option, and be one line of text", key+"="+value)
			return
		}
		set(name, value)
	}
}
