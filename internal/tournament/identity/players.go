package identity

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/tournament/runs"
)

// SamePlayers finds the engines of an earlier run whose games would also count in a wanted one. It returns, for each
// such player, its index there. There are none if the games were refereed or timed otherwise.
func SamePlayers(earlier, wanted *runs.Run) map[int]int {
	same := map[int]int{}
	if len(earlier.Settings) == 0 || !maps.Equal(rulesOf(earlier), rulesOf(wanted)) {
		return same
	}
	for before, e := range earlier.Engines {
		now := slices.IndexFunc(wanted.Engines, func(other runs.Engine) bool { return other.Name == e.Name })
		if now >= 0 && playsAlike(earlier, wanted, e, wanted.Engines[now]) {
			same[before] = now
		}
	}
	return same
}

// rulesOf leaves out the settings that only decide which games are played.
func rulesOf(run *runs.Run) map[string]string {
	scheduling := strings.Fields("name format engines seeds rounds tie_breaks encounter openings sprt")
	rules := maps.Clone(run.Settings)
	maps.DeleteFunc(rules, func(key, _ string) bool {
		top, _, _ := strings.Cut(key, ".")
		return slices.Contains(scheduling, top)
	})
	return rules
}

func playsAlike(earlier, wanted *runs.Run, before, now runs.Engine) bool {
	for _, key := range []string{"time_control", "time_margin", "shredder", "restart", "white_scores"} {
		key = "engines." + now.Name + "." + key
		if earlier.Settings[key] != wanted.Settings[key] {
			return false
		}
	}
	alone := func(run *runs.Run, e runs.Engine) *runs.Run {
		return &runs.Run{Folder: run.Folder, Engines: []runs.Engine{e}}
	}
	return before.Build == now.Build && dirDifferences(alone(earlier, before), alone(wanted, now)) == nil
}

// Changes is Differences, except that an engine that has come or gone takes one line.
func Changes(earlier, wanted *runs.Run) (changes []string) {
	var prefixes []string
	note := func(run, other *runs.Run, verb string) {
		for _, e := range run.Engines {
			if !slices.ContainsFunc(other.Engines, func(o runs.Engine) bool { return o.Name == e.Name }) {
				changes = append(changes, fmt.Sprintf("engine %q is %s", e.Name, verb))
				prefixes = append(prefixes, "engines."+e.Name+".", "engines:")
			}
		}
	}
	note(wanted, earlier, "added")
	note(earlier, wanted, "removed")
	return append(changes, slices.DeleteFunc(Differences(earlier, wanted), func(difference string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(difference, prefix) })
	})...)
}
