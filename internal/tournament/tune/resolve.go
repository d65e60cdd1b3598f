package tune

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/tournament/spec"
)

// MostParameters is several times what engines tune at once.
const MostParameters = 2000

// What OpenBench's users start from.
const (
	stepsInRange = 20
	usualREnd    = 0.002
)

// resolver fills parameters in from what an engine declares.
type resolver struct {
	engine   *spec.Engine
	declared player.Options
	warn     func(string)
}

// Resolve returns a copy of the tune in which each parameter is one of the engine's options, with all filled in.
// They come in the order in which they are first named or matched.
func Resolve(tune *spec.Tune, engine *spec.Engine, declared player.Options, warn func(string)) (*spec.Tune, error) {
	r := resolver{engine, declared, warn}
	resolved := *tune
	resolved.Parameters = nil
	places := map[string]int{}
	named := map[string]bool{}
	for _, given := range tune.Parameters {
		options, err := r.match(given)
		if err != nil {
			return nil, err
		}
		for _, option := range options {
			p := given
			p.Name = option.Name
			isNamed := strings.EqualFold(given.Name, option.Name)
			place, known := places[p.Name]
			switch {
			case isNamed && named[p.Name]:
				return nil, fail.At(p.Origin, "parameter %q is listed twice; remove one", p.Name)
			case !known:
				places[p.Name] = len(resolved.Parameters)
				resolved.Parameters = append(resolved.Parameters, p)
			case isNamed: // which counts for more than a pattern
				resolved.Parameters[place] = p
			}
			named[p.Name] = named[p.Name] || isNamed
		}
	}
	if len(resolved.Parameters) > MostParameters {
		return nil, fail.At(tune.Origin, "a tune takes at most %d parameters, not %d; split it",
			MostParameters, len(resolved.Parameters))
	}
	for i := range resolved.Parameters {
		p := &resolved.Parameters[i]
		if err := r.complete(p); err != nil {
			return nil, fail.At(p.Origin, "parameter %q %w", p.Name, err)
		}
	}
	return &resolved, nil
}

func (r resolver) match(p spec.Parameter) (player.Options, error) {
	if option, found := r.declared.Find(p.Name); found {
		return player.Options{option}, nil
	}
	if !strings.ContainsAny(p.Name, "*?") {
		return nil, fail.At(p.Origin, "engine %q has no option %q to tune; %s",
			r.engine.Name, p.Name, text.Suggest(p.Name, r.declared.Names()))
	}
	wildcards := strings.NewReplacer(`\*`, ".*", `\?`, ".")
	pattern, err := regexp.Compile("(?i)^" + wildcards.Replace(regexp.QuoteMeta(p.Name)) + "$")
	if err != nil {
		return nil, fail.At(p.Origin, "the pattern %q: %w", p.Name, err)
	}
	matches := slices.DeleteFunc(slices.Clone(r.declared), func(o player.Option) bool {
		return !pattern.MatchString(o.Name) || !isTunable(o)
	})
	if len(matches) == 0 {
		return nil, fail.At(p.Origin, "the pattern %q matches no option of engine %q "+
			"that is a number and shapes its play; it has %s",
			p.Name, r.engine.Name, text.Clip(strings.Join(r.declared.Names(), ", "), 600))
	}
	return matches, nil
}

// isTunable is for patterns, which are not meant to take in an engine's resources or its handicaps.
func isTunable(o player.Option) bool {
	name := strings.ToLower(strings.NewReplacer(" ", "", "_", "").Replace(o.Name))
	setup := []string{
		"hash", "memory", "multipv", "moveoverhead", "minimumthinkingtime", "level", "skilllevel", "nodestime",
	}
	hasSetupPrefix := strings.HasPrefix(o.Name, "UCI_") || strings.HasPrefix(name, "syzygy")
	if slices.Contains(setup, name) || hasSetupPrefix || player.IsThreadCount(o.Name) {
		return false
	}
	if o.Type == player.String {
		return parsed(o.Default) != nil
	}
	return o.Type == player.Spin && (o.Min != o.Max || o.Min == "")
}

// parsed is nil for text that is no finite number.
func parsed(written string) *float64 {
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return nil
	}
	return &n
}

// complete returns an error that follows the parameter's name.
func (r resolver) complete(p *spec.Parameter) error {
	option, _ := r.declared.Find(p.Name)
	if option.Type != player.Spin && option.Type != player.String {
		return fmt.Errorf("is a %s option, and only numbers can be tuned; remove it", option.Type)
	}
	p.Start = cmp.Or(p.Start, parsed(r.valueOf(option)))
	p.Min = cmp.Or(p.Min, parsed(option.Min))
	p.Max = cmp.Or(p.Max, parsed(option.Max))
	switch {
	case p.Min == nil || p.Max == nil:
		return fmt.Errorf("has no range, since the engine declares none; write {name: %s, min: ..., max: ...}", p.Name)
	case p.Start == nil:
		return errors.New("has no number as its default; give it a start")
	}
	if err := cmp.Or(checkRange(p, option), r.settleType(p, option)); err != nil {
		return err
	}
	p.CEnd = cmp.Or(p.CEnd, (*p.Max-*p.Min)/stepsInRange)
	p.REnd = cmp.Or(p.REnd, usualREnd)
	return nil
}

// valueOf is the option's value in the engine's config, or else its default.
func (r resolver) valueOf(option player.Option) string {
	for _, set := range r.engine.Options {
		if strings.EqualFold(set.Name, option.Name) {
			return set.Value
		}
	}
	return option.Default
}

func checkRange(p *spec.Parameter, option player.Option) error {
	const largest, narrowest = 1e15, 1e-12
	least, most := parsed(option.Min), parsed(option.Max)
	from, to := number(*p.Min), number(*p.Max)
	switch {
	case max(math.Abs(*p.Min), math.Abs(*p.Max)) > largest:
		return fmt.Errorf("has a limit beyond %g; give it a nearer min and max", largest)
	case *p.Max-*p.Min < narrowest:
		return fmt.Errorf("has an empty range, from %s to %s; give it a min below its max", from, to)
	case least != nil && *p.Min < *least || most != nil && *p.Max > *most:
		return fmt.Errorf("is to go from %s to %s, but the engine takes only %s to %s; keep min and max within that",
			from, to, option.Min, option.Max)
	case *p.Start < *p.Min || *p.Start > *p.Max:
		return fmt.Errorf("starts at %s, outside its range of %s to %s; move the start, or widen the range",
			number(*p.Start), from, to)
	}
	return nil
}

func hasFraction(p spec.Parameter) bool {
	return slices.ContainsFunc([]*float64{p.Start, p.Min, p.Max}, func(n *float64) bool {
		return n != nil && *n != math.Trunc(*n)
	})
}

func (r resolver) settleType(p *spec.Parameter, option player.Option) error {
	onlyWhole := option.Type == player.Spin && !option.Fractional()
	switch {
	case hasFraction(*p) && onlyWhole:
		return errors.New("takes only whole numbers in this engine; round its start, min and max")
	case hasFraction(*p) && p.Type == spec.WholeType:
		return errors.New("is an int, but its start, min or max is not whole; round them, or make it a float")
	case onlyWhole && p.Type == spec.FractionalType:
		r.warn(fmt.Sprintf("parameter %q is given as a float, but the engine takes, and gets, whole numbers", p.Name))
		p.Type = spec.WholeType
	case onlyWhole:
		p.Type = spec.WholeType
	case p.Type == "":
		p.Type = spec.FractionalType
	}
	return nil
}

// IsResolved tells whether a stored tune has all that a tuner needs.
func IsResolved(tune *spec.Tune) bool {
	isOpen := func(p spec.Parameter) bool {
		return p.Start == nil || p.Min == nil || p.Max == nil || checkRange(&p, player.Option{}) != nil
	}
	hasSchedule := tune.Method == spec.Adaptive || tune.Method == spec.SPSA && tune.SPSA.PairsPer > 0 && tune.Games > 1
	return hasSchedule && len(tune.Parameters) > 0 && !slices.ContainsFunc(tune.Parameters, isOpen)
}
