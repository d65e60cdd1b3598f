package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/variant"
)

// settings holds the values of the UCI options.
type settings struct {
	hashMegabytes  int
	threads        int
	overheadMillis int
	lines          int
	level          int
	ponder         bool
	chess960       bool // takes effect with the next position command
	variant        string
	parameters     search.Parameters // for the top level only
}

func defaultSettings() settings {
	return settings{
		hashMegabytes:  16,
		threads:        1,
		lines:          1,
		level:          topLevel,
		overheadMillis: 30,
		variant:        "chess",
		parameters:     search.Defaults(),
	}
}

func (s *settings) options() []option {
	options := []option{
		spin{"Hash", &s.hashMegabytes, 1, 16384},
		spin{"Threads", &s.threads, 1, 256},
		spin{"MultiPV", &s.lines, 1, chess.MaxMoves},
		check{"Ponder", &s.ponder},
		spin{"Level", &s.level, 1, topLevel},
		spin{"Move Overhead", &s.overheadMillis, 0, 5000},
		check{"UCI_Chess960", &s.chess960},
		combo{"UCI_Variant", &s.variant, []string{
			"chess", string(variant.Infinite), string(variant.InfiniteBounded), string(variant.InfinitePlane),
		}},
	}
	for i, declared := range search.Declarations() {
		options = append(options, spin{declared.Name, &s.parameters[i], declared.Min, declared.Max})
	}
	return options
}

func (s *settings) moveOverhead() time.Duration {
	return time.Duration(s.overheadMillis) * time.Millisecond
}

// set follows the arguments of setoption.
func (s *settings) set(args []string) error {
	head, value := cutAt(args, "value")
	if len(head) < 2 || head[0] != "name" {
		return errors.New("write setoption name NAME value VALUE")
	}
	name := strings.Join(head[1:], " ")
	options := s.options()
	i := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.name(), name) })
	if i < 0 {
		return fmt.Errorf("unknown option %.40q; the command uci lists the options", name)
	}
	return options[i].set(strings.Join(value, " "))
}

// option ties a UCI option to a setting.
type option interface {
	name() string
	// declaration gives the type, with the present value as the default.
	declaration() string
	set(value string) error
}

type spin struct {
	label       string
	value       *int
	least, most int
}

func (o spin) name() string { return o.label }

func (o spin) declaration() string {
	return fmt.Sprintf("type spin default %d min %d max %d", *o.value, o.least, o.most)
}

func (o spin) set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < o.least || n > o.most {
		return fmt.Errorf("%s must be a whole number from %d to %d, not %.20q", o.label, o.least, o.most, value)
	}
	*o.value = n
	return nil
}

type check struct {
	label string
	value *bool
}

func (o check) name() string { return o.label }

func (o check) declaration() string { return fmt.Sprintf("type check default %t", *o.value) }

func (o check) set(value string) error {
	on := strings.EqualFold(value, "true")
	if !on && !strings.EqualFold(value, "false") {
		return fmt.Errorf("%s must be true or false, not %.20q", o.label, value)
	}
	*o.value = on
	return nil
}

type combo struct {
	label   string
	value   *string
	choices []string
}

func (o combo) name() string { return o.label }

func (o combo) declaration() string {
	return "type combo default " + *o.value + " var " + strings.Join(o.choices, " var ")
}

func (o combo) set(value string) error {
	if !slices.Contains(o.choices, strings.ToLower(value)) {
		return fmt.Errorf("%s must be one of %s, not %.20q", o.label, strings.Join(o.choices, ", "), value)
	}
	*o.value = strings.ToLower(value)
	return nil
}
