package uci

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// CheckVariant wants the option that selects the variant.
func (p *Player) CheckVariant(rules variant.Name) error {
	_, err := p.variantLine(rules)
	return err
}

// CheckLimits finds no fault, since go takes them all.
func (p *Player) CheckLimits(*player.Limits) error { return nil }

func (p *Player) variantLine(rules variant.Name) (string, error) {
	name, value := rules.Option()
	if name == "" {
		return "", nil
	}
	line, err := p.optionLine(game.Setting{Name: name, Value: value})
	if err != nil {
		return "", fmt.Errorf("it has no option %s that takes %s", name, value)
	}
	return line, nil
}

// ChangesVariant looks for another value of the options that select a variant.
func (p *Player) ChangesVariant(rules variant.Name, setting game.Setting) bool {
	option, _ := p.options.Find(setting.Name)
	selector, wanted := rules.Option()
	switch {
	case strings.EqualFold(option.Name, selector):
	case strings.EqualFold(option.Name, chess960Option):
		wanted = "false"
	case strings.EqualFold(option.Name, variantOption):
		wanted = option.Default
	default:
		return false
	}
	wanted, _ = option.Accept(wanted)
	given, _ := option.Accept(setting.Value)
	return given != wanted
}

func (p *Player) optionLine(setting game.Setting) (string, error) {
	option, declared := p.options.Find(setting.Name)
	if !declared {
		return "", fmt.Errorf("the engine has no option %q", setting.Name)
	}
	line, err := SetOption(option, setting.Value)
	if err != nil {
		return "", fmt.Errorf("option %q %w", option.Name, err)
	}
	return line, nil
}

// Configure sets the options.
func (p *Player) Configure(setup player.Setup, limit time.Duration) error {
	lines, err := p.setupLines(setup)
	if err != nil {
		return err
	}
	p.setup = setup
	p.sent.setup = lines + p.ponderLine()
	return p.engine.Ready(p.sent.setup, limit)
}

func (p *Player) setupLines(setup player.Setup) (string, error) {
	if setup.Verbatim {
		return p.verbatimLines(setup.Options), nil
	}
	lines, err := p.variantLine(setup.Variant)
	if err != nil {
		return "", err
	}
	for _, setting := range setup.Options {
		line, err := p.optionLine(setting)
		if err != nil {
			return "", err
		}
		if player.IsThreadCount(setting.Name) {
			lines = line + lines // engines clear their hash table with the threads that they have by then
		} else {
			lines += line
		}
	}
	return lines, nil
}

// ponderLine matters even where the engine is not to ponder: it would otherwise budget its time as if it did.
func (p *Player) ponderLine() string {
	option, declared := p.options.Find(ponderOption)
	chosen := sets(p.setup.Options, ponderOption)
	switch {
	case declared && p.setup.Pondering == player.PonderOn:
		return setLine(option.Name, "true")
	case declared && p.setup.Pondering == player.PonderOff && !chosen:
		return setLine(option.Name, "false")
	}
	return ""
}

func sets(settings []game.Setting, name string) bool {
	return slices.ContainsFunc(settings, func(s game.Setting) bool { return strings.EqualFold(s.Name, name) })
}

// gameOptionLines take back the last game's own options, and set this one's.
func (p *Player) gameOptionLines(wanted []game.Setting) (undo, set string, err error) {
	sameName := func(a, b game.Setting) bool { return a.Name == b.Name }
	if !slices.EqualFunc(p.gameOptions, wanted, sameName) { // a tune sets the same ones for each game
		undo = p.undoLines(wanted)
	}
	var lines strings.Builder
	for _, setting := range wanted {
		line, err := p.optionLine(setting)
		if err != nil {
			return "", "", err
		}
		lines.WriteString(line)
	}
	return undo, lines.String(), nil
}

func (p *Player) undoLines(wanted []game.Setting) (lines string) {
	for _, earlier := range p.gameOptions {
		option, _ := p.options.Find(earlier.Name)
		if !sets(wanted, earlier.Name) && option.Type != player.Button {
			lines += p.usualLine(option)
		}
	}
	return lines
}

// usualLine sets an option as Configure left it. That covers Ponder and the variant, which no setting names.
func (p *Player) usualLine(option player.Option) string {
	usual := setLine(option.Name, option.Default)
	prefix := strings.TrimSuffix(setLine(option.Name, ""), "\n")
	for line := range strings.Lines(p.sent.setup) {
		if strings.HasPrefix(line, prefix) {
			usual = line
		}
	}
	return usual
}
