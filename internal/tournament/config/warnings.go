package config

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// warnings are about keys that are valid, but cannot do what their writer must have meant.
type warnings struct {
	messages []string
	leftOut  int
}

// warn says nothing of a key that is missing, or is a command's own default.
func (w *warnings) warn(at *node, format string, args ...any) {
	const most = 20
	switch {
	case at == nil || at.origin == "":
	case len(w.messages) == most:
		w.leftOut++
	default:
		w.messages = append(w.messages, text.Clip(at.origin, quotedOrigin)+": "+fmt.Sprintf(format, args...))
	}
}

func (w *warnings) allWarnings() []string {
	if w.leftOut == 0 {
		return w.messages
	}
	return append(w.messages, "the config has "+text.Count(w.leftOut, "more warning"))
}

func (r *reader) warnOfIgnored(root *node, t *spec.Tournament) {
	r.warnOfRepeat(root.get("encounter").get("repeat"), t)
	if t.Tune == nil {
		r.warnOfCap(root, t)
	}
	r.warnOfEmpty(root, "sprt", "{elo0: 0, elo1: 5}")
	r.warnOfEmpty(root.get("adjudication"), "draw", "{after_move: 34, moves: 8, score: 20}")
	r.warnOfEmpty(root.get("adjudication"), "resign", "{moves: 3, score: 600}")
	r.warn(root.get("defaults").get("name"), "defaults.name has no effect; give each engine a name of its own")
	if allTimed(t) {
		r.warn(root.get("deadlines").get("move"), "deadlines.move has no effect, since every engine has a time limit; "+
			"remove it, or set time_margin to allow a move more time")
	}
	if t.ReferenceSpeed != 0 && !t.HasClocks() {
		r.warn(root.get("scale_clocks"), "scale_clocks has no effect without time_control or move_time; remove it")
	}
	for _, key := range r.writtenInOrder {
		r.warnOfEngineKey(key, t)
	}
}

func allTimed(t *spec.Tournament) bool {
	return !slices.ContainsFunc(t.Engines, func(e spec.Engine) bool { return !e.Limits.Timed() })
}

func (r *reader) warnOfRepeat(repeat *node, t *spec.Tournament) {
	e := t.Encounter
	runsOn := conventions.Of(t.Dialect).RepeatsSpanEncounters && len(t.Engines) == 2
	switch {
	case e.Policy != "" && e.Repeat != e.Games:
		r.warn(repeat, "encounter.repeat does not choose the openings, since policy does; remove one of them")
	case e.Repeat > e.Games && !runsOn:
		r.warn(repeat, "encounter.repeat is %d, but an opening lasts for one encounter, which has %s; "+
			"set games to %[1]d, or repeat to %[3]d", e.Repeat, text.Count(e.Games, "game"), e.Games)
	}
}

func (r *reader) warnOfCap(root *node, t *spec.Tournament) {
	given := root.get("max_games")
	engines := len(t.Engines)
	mostPlanned := t.Rounds * t.Encounter.Games * engines * (engines - 1) / 2
	roundsByDefault := root.get("rounds") == nil && t.SPRT == nil && !t.Format.Staged()
	switch {
	case roundsByDefault && t.MaxGames > mostPlanned:
		r.warn(given, "max_games has no effect, since the default of %d rounds ends the run sooner; set rounds too",
			t.Rounds)
	case t.Cap() != t.MaxGames && (t.Rounds == 0 || t.Format.Staged() || t.MaxGames < mostPlanned):
		r.warn(given, "max_games is cut from %d to %d, since games are played in pairs; give an even number",
			t.MaxGames, t.Cap())
	}
}

// warnOfEmpty is for a key that looks as if its presence switched something on. The mapping may be nil.
func (r *reader) warnOfEmpty(mapping *node, key, example string) {
	if value := mapping.lookup(key); value != nil && value.blank && !value.commandLine {
		r.warn(value, "%s has no effect with nothing under it; remove it, or fill it as in %s", key, example)
	}
}

func (r *reader) warnOfEngineKey(w *written, t *spec.Tournament) {
	key := text.Clip(w.key, quotedKey)
	switch {
	case !w.used && w.lacks != "":
		r.warn(w.node, "%s has no effect without %s; add that, or remove it", key, w.lacks)
	case !w.used && !w.null && !isNone(w.node):
		r.warn(w.node, "%s has no effect, since it is replaced for every engine, as by %s at %s; change or remove one",
			key, text.Clip(w.replacedBy.key, quotedKey), text.Clip(w.replacedBy.origin, quotedOrigin))
	case w.name == "castling" && strings.EqualFold(strings.TrimSpace(w.text), "shredder") && !t.Variant.IsChess960():
		r.warn(w.node, "%s has no effect outside Chess960; set variant, or remove it", key)
	case w.name == "env."+proc.TokenVariable:
		r.warn(w.node, "%s has no effect, since no engine is given the workers' token; choose another name", key)
	}
}
