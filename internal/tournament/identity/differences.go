package identity

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/base/text"
)

var longHash = regexp.MustCompile(`\b([0-9a-f]{12})[0-9a-f]{52}\b`)

// Differences lists the settings that are not the same in two runs.
func Differences(before, now map[string]string) (differences []string) {
	all := maps.Clone(now)
	maps.Copy(all, before)
	show := func(value string) string {
		return text.Clip(cmp.Or(longHash.ReplaceAllString(value, "$1"), "not set"), 200)
	}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		was, set := before[key]
		if is, stillSet := now[key]; was != is || set != stillSet {
			difference := fmt.Sprintf("%s: was %s, now %s", key, show(was), show(is))
			guessed := strings.HasSuffix(key, ".args") || strings.Contains(key, ".options.")
			if guessed && strings.Contains(is, hashPrefix) {
				difference += " (if the engine writes that file, list its real inputs under files)"
			}
			differences = append(differences, difference)
		}
	}
	return differences
}
