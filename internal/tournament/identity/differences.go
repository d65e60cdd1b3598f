package identity

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/base/files"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
)

var longHash = regexp.MustCompile(`\b([0-9a-f]{12})[0-9a-f]{52}\b`)

// Differences lists what keeps a wanted run from going on with a stored one, apart from the seed.
func Differences(stored, wanted *runs.Run) []string {
	return append(SettingDifferences(stored.Settings, wanted), dirDifferences(stored, wanted)...)
}

// SettingDifferences compares the settings alone. It passes over anchors: they are among the settings that released
// runs hold, but only move the scale on which the same games are rated.
func SettingDifferences(before map[string]string, wanted *runs.Run) (differences []string) {
	now := wanted.Settings
	all := map[string]string{}
	maps.Copy(all, before)
	maps.Copy(all, now)
	for _, e := range wanted.Engines {
		delete(all, "engines."+e.Name+".elo")
	}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		was, set := before[key]
		is, stillSet := now[key]
		if was == is && set == stillSet {
			continue
		}
		difference := fmt.Sprintf("%s: was %s, now %s", key, show(was), show(is))
		guessed := strings.HasSuffix(key, ".args") || strings.Contains(key, ".options.")
		if guessed && strings.Contains(is, hashPrefix) {
			difference += " (if the engine writes that file, list its real inputs under files)"
		}
		differences = append(differences, difference)
	}
	return differences
}

func show(value string) string {
	const longest = 200
	return text.Clip(cmp.Or(longHash.ReplaceAllString(value, "$1"), "not set"), longest)
}

// dirDifferences finds engines that are sent to work in another folder, where they may load other files.
// A folder that has moved along with the config is the same.
func dirDifferences(stored, wanted *runs.Run) (differences []string) {
	for _, move := range moves(stored, wanted) {
		was, wasErr := filepath.Rel(stored.Folder, move.from)
		is, isErr := filepath.Rel(wanted.Folder, move.to)
		if wasErr != nil || isErr != nil || was != is {
			differences = append(differences, fmt.Sprintf("engines.%s.dir: was %s, now %s", move.engine, move.from, move.to))
		}
	}
	return differences
}

// MoveNote tells of engines that go on in another folder. It is empty if there are none.
func MoveNote(stored, wanted *runs.Run) string {
	all := moves(stored, wanted)
	if len(all) == 0 {
		return ""
	}
	return fmt.Sprintf("Engine %q worked in %s, and now works in %s. Its program and known files are the same; "+
		"if it loads others from there, list them under files, or use --fresh.", all[0].engine, all[0].from, all[0].to)
}

type move struct{ engine, from, to string }

// moves passes over an engine whose folder is not known, as in a run of the first release.
func moves(stored, wanted *runs.Run) (all []move) {
	before := map[string]string{}
	for _, e := range stored.Engines {
		before[e.Name] = e.Dir
	}
	for _, e := range wanted.Engines {
		from := before[e.Name]
		if from != "" && e.Dir != "" && from != e.Dir && !files.Same(from, e.Dir) {
			all = append(all, move{e.Name, from, e.Dir})
		}
	}
	return all
}
