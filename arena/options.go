package arena

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// admit checks the player's options against those that its engine declares, and records how to set them.
func (a *Arena) admit(player int, engine *uci.Engine) error {
	settings := &a.tournament.Engines[player]
	setup, err := a.variantCommand(settings, engine.Options)
	if err != nil {
		return err
	}
	values := map[string]string{}
	for _, declared := range engine.Options {
		values[strings.ToLower(declared.Name)] = declared.Default
	}
	for _, option := range settings.Options {
		if a.passesOver(settings, option, engine.Options) {
			continue
		}
		command, err := a.optionCommand(settings, option, engine.Options)
		if err != nil {
			return err
		}
		values[strings.ToLower(option.Name)] = option.Value
		if isThreadCount(option.Name) {
			setup = command + setup // engines clear their hash table with the threads that they have by then
		} else {
			setup += command
		}
	}
	profile := spec.Profile{Name: engine.Name, Author: engine.Author, Threads: 1, Values: map[string]string{}}
	for _, name := range []string{"Threads", "Hash"} {
		if value, declared := values[strings.ToLower(name)]; declared {
			profile.Values[name] = value
		}
	}
	for name, value := range values {
		if threads, err := strconv.Atoi(value); err == nil && isThreadCount(name) {
			profile.Threads = max(profile.Threads, threads)
		}
	}
	chosen := slices.ContainsFunc(settings.Options, func(o spec.Option) bool { return strings.EqualFold(o.Name, "OwnBook") })
	if values["ownbook"] == "true" && !chosen {
		a.warn("engine %q may use its own opening book; set its option OwnBook to false for a fair test", settings.Name)
	}
	ponder, declared := engine.Options.Find("Ponder")
	switch {
	case settings.Ponder && declared:
		setup += "setoption name " + ponder.Name + " value true\n"
	case settings.Ponder && a.tournament.Dialect == "":
		return fail.At(settings.Origin, "engine %q cannot ponder: it has no option Ponder; remove ponder", settings.Name)
	case settings.Ponder:
		a.remark(game.Remark{Headline: settings.Name + " doesn't have option Ponder, so it will not ponder"})
	}
	a.entrants[player] = entrant{profile: profile, setup: setup, ponders: settings.Ponder && declared}
	return nil
}

// passesOver warns of an option that cannot be set, where the dialect plays on without it.
func (a *Arena) passesOver(settings *spec.Engine, option spec.Option, declared uci.Options) bool {
	dialect := a.tournament.Dialect
	if dialect == "" {
		return false
	}
	found, ok := declared.Find(option.Name)
	if !ok || dialect == conventions.Fastchess && found.Name != option.Name {
		a.remark(game.Remark{Headline: settings.Name + " doesn't have option " + option.Name})
		return true
	}
	_, err := found.Command(option.Value)
	if err != nil {
		a.remark(game.Remark{Headline: fmt.Sprintf("Invalid value for option %s; %s (engine %s)", option.Name, option.Value, settings.Name)})
	}
	return err != nil
}

func isThreadCount(option string) bool {
	return slices.Contains([]string{"threads", "number of threads", "cores", "max cpus", "core threads"}, strings.ToLower(option))
}

func (a *Arena) variantCommand(settings *spec.Engine, declared uci.Options) (string, error) {
	name, value := a.tournament.Variant.Option()
	if name == "" {
		return "", nil
	}
	if option, ok := declared.Find(name); ok {
		if command, err := option.Command(value); err == nil {
			return command, nil
		}
	}
	return "", fail.At(settings.Origin, "engine %q does not play %s: it has no option %s that takes %s; leave it out or choose another variant",
		settings.Name, a.tournament.Variant, name, value)
}

func (a *Arena) optionCommand(settings *spec.Engine, option spec.Option, declared uci.Options) (string, error) {
	found, ok := declared.Find(option.Name)
	if !ok {
		return "", fail.At(option.Origin, "engine %q has no option %q; %s", settings.Name, option.Name, text.Suggest(option.Name, declared.Names()))
	}
	command, err := found.Command(option.Value)
	if err != nil {
		return "", fail.At(option.Origin, "option %q of engine %q %w", found.Name, settings.Name, err)
	}
	if contradictsVariant(found, command, a.tournament) {
		return "", fail.At(option.Origin, "option %q of engine %q contradicts the variant %s; remove it and set variant instead",
			found.Name, settings.Name, a.tournament.Variant)
	}
	return command, nil
}

// contradictsVariant finds an option that would have the engine and the referee play different games.
func contradictsVariant(option uci.Option, command string, tournament *spec.Tournament) bool {
	name, value := tournament.Variant.Option()
	switch {
	case strings.EqualFold(option.Name, name):
	case strings.EqualFold(option.Name, "UCI_Chess960"):
		value = "false"
	case strings.EqualFold(option.Name, "UCI_Variant"):
		value = option.Default
	default:
		return false
	}
	wanted, _ := option.Command(value)
	return command != wanted
}
