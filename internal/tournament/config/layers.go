package config

import (
	"strings"
	"unicode"

	"arbiter/internal/tournament/spec"
)

// draft is an engine while the layers of the config are applied to it: the top level, defaults, then its own keys.
type draft struct {
	spec.Engine
	command field // its node is nil if there is none
	source  spec.Source
	inForce map[string]*written // by key, such as "depth" or "options.HASH"
	env     lastWins[string]
	options lastWins[spec.Option]
}

// written is an engine key as it stands in the config. Layers and aliases may give it to several engines.
type written struct {
	field
	name       string // its key within an engine
	used       bool   // by some engine
	replacedBy *field // in the last engine that did not use it
	lacks      string // what it needs to have an effect, if an engine kept it without that
}

// position tells written keys apart. The copies that an alias makes share one.
type position struct {
	origin string
	column int
	name   string
}

// put makes a value the one in force for an engine.
func (r *reader) put(d *draft, name string, f field) {
	d.replace(name, f)
	at := position{f.origin, f.column, name}
	if r.written[at] == nil {
		r.written[at] = &written{field: f, name: name}
		r.writtenInOrder = append(r.writtenInOrder, r.written[at])
	}
	d.inForce[name] = r.written[at]
}

// replace takes a key out of force.
func (d *draft) replace(name string, by field) {
	old := d.inForce[name]
	if old == nil {
		return
	}
	delete(d.inForce, name)
	old.replacedBy = &by
	if by.commandLine && !old.commandLine {
		old.used = true // to replace what the file says is what an override is for
	}
}

// settle notes which keys have an effect on the finished engine.
func (d *draft) settle() {
	for name, key := range d.inForce {
		switch {
		case name == "time_margin" && !d.Limits.Timed():
			key.lacks = "time_control or move_time"
		case name == "book_moves" && d.Book == "":
			key.lacks = "the engine's own Polyglot book (openings.plies shortens the openings)"
		case isSourceKey(name) && d.Source == nil:
			key.lacks = "ref"
		default:
			key.used = true
		}
	}
}

// lastWins is a list in which a name's new value takes the old one's away, and goes to the end.
type lastWins[T any] struct {
	all    []*T // nil where a value was taken away
	places map[string]int
}

// remove tells whether the name had a value.
func (l *lastWins[T]) remove(name string) bool {
	place, found := l.places[name]
	if found {
		l.all[place] = nil
		delete(l.places, name)
	}
	return found
}

func (l *lastWins[T]) set(name string, value T) {
	l.remove(name)
	if l.places == nil {
		l.places = map[string]int{}
	}
	l.places[name] = len(l.all)
	l.all = append(l.all, &value)
}

func (l *lastWins[T]) values() (values []T) {
	for _, value := range l.all {
		if value != nil {
			values = append(values, *value)
		}
	}
	return values
}

// folded is the same for two names exactly if strings.EqualFold holds for them.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, name)
}
