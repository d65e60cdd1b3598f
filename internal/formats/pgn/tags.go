package pgn

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// StampLayout is how GameStartTime and GameEndTime are usually written.
const StampLayout = "2006-01-02T15:04:05.000 MST"

const rosterSize = 7

// Roster is the seven tags that come first.
func Roster(t *spec.Tournament, r *game.Record, event, site string) []Tag {
	return []Tag{
		{"Event", cmp.Or(event, "?")},
		{"Site", cmp.Or(site, "?")},
		{"Date", r.Started.Format("2006.01.02")},
		{"Round", strconv.Itoa(r.Round)},
		{"White", t.Engines[r.Players[game.White]].Name},
		{"Black", t.Engines[r.Players[game.Black]].Name},
		{"Result", string(r.Result)},
	}
}

// Setup gives the start position, unless it is that of standard chess.
func Setup(t *spec.Tournament, fen string) []Tag {
	if t.Variant == variant.Standard && fen == t.Variant.StartFEN() {
		return nil
	}
	return []Tag{{"SetUp", "1"}, {"FEN", fen}}
}

// Times says when the game was played, and how long it was.
func Times(r *game.Record, layout string) []Tag {
	return []Tag{
		{"GameDuration", time.Time{}.Add(r.Duration).Format(time.TimeOnly)},
		{"GameStartTime", r.Started.Format(layout)},
		{"GameEndTime", r.Started.Add(r.Duration).Format(layout)},
		{"PlyCount", strconv.Itoa(len(r.Moves))},
	}
}

// TimeControls is one tag, or one for each side where they differ. The last argument stands for no clock.
func TimeControls(t *spec.Tournament, r *game.Record, none string) []Tag {
	controls := [2]string{none, none}
	for side, player := range r.Players {
		if limits := t.Engines[player].Limits; limits.Timed() {
			controls[side] = limits.TimeControl()
		}
	}
	if controls[0] == controls[1] {
		return []Tag{{"TimeControl", controls[0]}}
	}
	return []Tag{{"WhiteTimeControl", controls[0]}, {"BlackTimeControl", controls[1]}}
}

// Filled drops the tags that have no value.
func Filled(tags []Tag) []Tag {
	return slices.DeleteFunc(tags, func(tag Tag) bool { return tag.Value == "" })
}

// Sorted orders the tags after the roster by name.
func Sorted(tags []Tag) []Tag {
	slices.SortFunc(tags[rosterSize:], func(a, b Tag) int { return cmp.Compare(a.Name, b.Name) })
	return tags
}
