package lists

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
)

// mostSuggested is how many unknown names get a warning of their own, since each is compared with all known ones.
const mostSuggested = 10

func (n *naming) isMet(name string) bool {
	_, met := n.meanings[name]
	return met
}

// suggest offers the names that engines have or are shown under.
func (n *naming) suggest(name string) string {
	if present, isFormer := n.renamed[name]; isFormer {
		return fmt.Sprintf("it has been renamed to %q", present)
	}
	known := maps.Clone(n.players)
	for engine := range n.labels {
		known[engine.name] = true
	}
	return text.Suggest(name, slices.Sorted(maps.Keys(known)))
}

// check looks at the names that were mentioned, once all games are in. A name in a file may outlive its games,
// so it gets only a warning.
func (n *naming) check() error {
	for _, from := range slices.Sorted(maps.Keys(n.request.Merges)) {
		if !n.isMet(from) {
			return fail.Inputf("--merge: %q is not in the pool; %s", from, n.suggest(from))
		}
	}
	mentions := slices.Concat(n.request.Exclude, n.request.MergeBuilds)
	for _, alias := range n.request.Aliases {
		mentions = append(mentions, alias.Mention)
	}
	unknown := slices.DeleteFunc(mentions, func(m spec.Mention) bool { return n.isMet(m.Name) })
	for i, m := range unknown {
		if i == mostSuggested {
			n.request.Warn("the list file has " + text.Count(len(unknown)-i, "more name") + " without a game")
			break
		}
		n.request.Warn(fmt.Sprintf("%s: %q has no game in this list; %s", m.Origin, m.Name, n.suggest(m.Name)))
	}
	if len(n.apart) > 0 {
		n.request.Warn("builds that share a name are rated apart, as NAME@BUILD; " + n.howToMerge("NAME") +
			" joins them. They are " + n.describeBuilds(slices.Sorted(slices.Values(n.apart))))
	}
	return nil
}

// describeBuilds says where each build first played, since its label does not tell the old from the new.
func (n *naming) describeBuilds(players []string) string {
	const mostDescribed = 6
	var described []string
	for _, player := range players[:min(len(players), mostDescribed)] {
		if run, stored := n.firstRun[player]; stored {
			player += fmt.Sprintf(" (from run %d)", run)
		}
		described = append(described, player)
	}
	if len(players) > mostDescribed {
		described = append(described, fmt.Sprintf("and %d more", len(players)-mostDescribed))
	}
	return strings.Join(described, ", ")
}

func (n *naming) howToMerge(name string) string {
	if n.request.Path != "" {
		return fmt.Sprintf("merge_builds: [%s]", name)
	}
	return "--merge " + name
}

// anchors gives the rating of each anchored player.
func (n *naming) anchors() (map[string]float64, error) {
	byPlayer := map[string]spec.Anchor{}
	for _, anchor := range n.request.Anchors {
		player, err := n.playerMeant(anchor.Mention)
		if err != nil {
			return nil, err
		}
		earlier, given := byPlayer[player]
		overrides := anchor.Origin == "" && earlier.Origin != ""
		if given && earlier.Elo != anchor.Elo && !overrides {
			return nil, fail.At(anchor.Origin, "the anchors give %q two ratings, %g and %g; keep one",
				player, earlier.Elo, anchor.Elo)
		}
		byPlayer[player] = anchor
	}
	ratings := map[string]float64{}
	for player, anchor := range byPlayer {
		ratings[player] = anchor.Elo
	}
	return ratings, nil
}

// playerMeant finds the one player that an anchor names.
func (n *naming) playerMeant(m spec.Mention) (string, error) {
	way := n.follow(m.Name)
	name := m.Name
	if !n.isMet(name) {
		name = way[len(way)-1] // an old spelling that no game has any more
	}
	players := n.meanings[name]
	switch {
	case n.players[name] && tally.Has(n.pool, name):
		return name, nil
	case len(players) == 1 && tally.Has(n.pool, players[0]):
		return players[0], nil
	case len(players) > 1:
		return "", fail.At(m.Origin, "the anchor %q could be any of several builds: %s; "+
			"anchor one of those, or rate them as one with %s",
			m.Name, n.describeBuilds(players), n.howToMerge(m.Name))
	case len(players) == 0 && n.isMet(name):
		return "", fail.At(m.Origin, "the anchor %q is excluded; anchor another, or include it", m.Name)
	case n.isMet(name):
		return "", fail.At(m.Origin, "the anchor %q is not in the pool, since it has no game; anchor another", m.Name)
	}
	return "", fail.At(m.Origin, "the anchor %q is not in the pool; %s", m.Name, n.suggest(m.Name))
}
