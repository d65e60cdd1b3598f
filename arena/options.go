package arena

import (
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// admit checks an engine's settings against what it offers, and records how to set it up.
func (a *Arena) admit(index int, engine player.Player, description player.Description) error {
	settings := &a.tournament.Engines[index]
	rules := a.tournament.Variant
	if err := engine.CheckVariant(rules); err != nil && !a.isVerbatim(settings) {
		return fail.At(settings.Origin, "engine %q does not play %s: %w; leave it out or choose another variant",
			settings.Name, rules, err)
	}
	given := settings.Limits
	limits := player.Limits{MoveTime: given.MoveTime, Nodes: given.Nodes, Depth: given.Depth}
	limits.Clocks[game.White].Running = len(given.Clock) > 0
	if err := engine.CheckLimits(&limits); err != nil {
		return fail.At(settings.Origin, "engine %q cannot be held to %s: %w", settings.Name, given.Words(), err)
	}
	e := &a.entrants[index]
	e.Description = description
	e.index = e.Options.Index()
	e.setup = player.Setup{
		Variant:       rules,
		ResendOptions: a.conventions.OptionsResentPerGame,
		TakeLatest:    a.conventions.LatestReportsCount,
		WhiteScores:   settings.WhiteScores,
		KeepReports:   a.tournament.Checks.Any(),
	}
	options := settings.Options
	if a.isVerbatim(settings) {
		a.admitVerbatim(e, settings)
		options = nil
	}
	for _, option := range options {
		if a.conventions.OptionsTakenLiterally && a.warnedOfLiterally(settings, option, e.Options) {
			continue
		}
		if a.conventions.BadOptionsOnlyWarn && a.warnedOf(settings.Name, option, e.Options) {
			continue
		}
		setting := Setting{Name: option.Name, Value: option.Value}
		if err := a.checkSetting(index, engine, setting); err != nil {
			return fail.At(option.Origin, "%w", err)
		}
		e.setup.Options = append(e.setup.Options, setting)
	}
	e.profile = profileOf(description, e.setup.Options)
	a.warnOfOwnBook(settings, e.Options)
	var err error
	e.setup.Pondering, err = a.pondering(settings, description)
	return err
}

// warnedOf warns of an option that cannot be set, and tells whether it did.
func (a *Arena) warnedOf(engine string, option spec.Option, declared player.Options) bool {
	found, ok := declared.Find(option.Name)
	if !ok || a.conventions.OptionNamesMatchCase && found.Name != option.Name {
		a.remark(engine + " doesn't have option " + option.Name)
		return true
	}
	if _, err := found.Accept(option.Value); err != nil {
		a.remark(fmt.Sprintf("Invalid value for option %s; %s (engine %s)", option.Name, option.Value, engine))
		return true
	}
	return false
}

func (a *Arena) checkSetting(index int, engine player.Player, setting Setting) error {
	name := a.tournament.Engines[index].Name
	declared := a.entrants[index].Options
	found, ok := a.entrants[index].index.Find(setting.Name)
	if !ok {
		return fmt.Errorf("engine %q has no option %q; %s", name, setting.Name, text.Suggest(setting.Name, declared.Names()))
	}
	if _, err := found.Accept(setting.Value); err != nil {
		return fmt.Errorf("option %q of engine %q %w", found.Name, name, err)
	}
	if engine.ChangesVariant(a.tournament.Variant, setting) {
		return fmt.Errorf("option %q of engine %q contradicts the variant %s; remove it and set variant instead",
			found.Name, name, a.tournament.Variant)
	}
	return nil
}

func profileOf(description player.Description, settings []Setting) Profile {
	values := map[string]string{} // by name in lower case
	for _, declared := range description.Options {
		values[strings.ToLower(declared.Name)] = declared.Default
	}
	for _, setting := range settings {
		values[strings.ToLower(setting.Name)] = setting.Value
	}
	profile := Profile{Name: description.Name, Author: description.Author, Threads: 1, Values: map[string]string{}}
	for _, name := range []string{"Threads", "Hash"} {
		if value, declared := values[strings.ToLower(name)]; declared {
			profile.Values[name] = value
		}
	}
	for name, value := range values {
		threads, err := strconv.Atoi(value)
		if err == nil && player.IsThreadCount(name) {
			profile.Threads = max(profile.Threads, threads)
		}
	}
	return profile
}

func (a *Arena) warnOfOwnBook(settings *spec.Engine, declared player.Options) {
	const ownBook = "OwnBook"
	for _, option := range settings.Options {
		if strings.EqualFold(option.Name, ownBook) {
			return
		}
	}
	if option, _ := declared.Find(ownBook); option.Default == "true" {
		a.warn("engine %q may use its own opening book; set its option OwnBook to false for a fair test", settings.Name)
	}
}

func (a *Arena) pondering(settings *spec.Engine, description player.Description) (player.Pondering, error) {
	switch {
	case settings.Ponder && description.CanPonder:
		return player.PonderOn, nil
	case settings.Ponder && a.conventions.BadOptionsOnlyWarn:
		a.remark(settings.Name + " doesn't have option Ponder, so it will not ponder")
	case settings.Ponder:
		return player.PonderOff, fail.At(settings.Origin,
			"engine %q cannot ponder: it has no option Ponder; remove ponder", settings.Name)
	}
	if a.conventions.PonderOptionLeftOn {
		return player.PonderUntold, nil
	}
	return player.PonderOff, nil
}
