package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
)

// naming decides which engines are one player.
type naming struct {
	request *Request
	pool    *tally.Pool

	builds   map[string][]string // of each stored name, oldest first; an import's is empty
	aliases  map[string]string   // from each old name to the next
	excluded map[string]bool     // as written, and as their aliases lead
	merged   map[string]bool     // names whose builds are one player
	anchored map[string]bool     // as written
	toldOf   map[string]bool     // names of which some NAME@BUILD is mentioned

	labels  map[identity]string
	players map[string]bool
	// meanings has the players that each name leads to: an engine's own, its NAME@BUILD, and those on its way.
	// An excluded engine leads to none.
	meanings map[string][]string
	apart    []string          // the players that are named NAME@BUILD
	firstRun map[string]int64  // of each stored NAME@BUILD
	renamed  map[string]string // the present names of stored engines, by their former ones
}

type identity struct{ name, build string }

// qualified names one build.
func (i identity) qualified() string { return fmt.Sprintf("%s@%.8s", i.name, cmp.Or(i.build, "pgn")) }

func newNaming(request *Request, chosen []runs.Run, pool *tally.Pool) *naming {
	n := &naming{
		request:  request,
		pool:     pool,
		builds:   map[string][]string{},
		aliases:  map[string]string{},
		excluded: map[string]bool{},
		merged:   map[string]bool{},
		anchored: map[string]bool{},
		toldOf:   map[string]bool{},
		labels:   map[identity]string{},
		players:  map[string]bool{},
		meanings: map[string][]string{},
		firstRun: map[string]int64{},
		renamed:  map[string]string{},
	}
	for from := range request.Merges {
		n.noteBuild(from)
	}
	for _, alias := range request.Aliases {
		n.aliases[alias.Name] = alias.New
		n.noteBuild(alias.Name)
	}
	for _, anchor := range request.Anchors {
		n.anchored[anchor.Name] = true
		n.noteBuild(anchor.Name)
	}
	for _, mention := range request.MergeBuilds {
		n.merged[mention.Name] = true
	}
	for _, mention := range request.Exclude {
		n.excluded[mention.Name] = true
		way := n.follow(mention.Name)
		n.excluded[way[len(way)-1]] = true
	}
	for _, run := range chosen {
		for _, e := range run.Engines {
			for _, former := range e.FormerNames {
				n.renamed[former] = e.Name
			}
			if !slices.Contains(n.builds[e.Name], e.Build) {
				n.builds[e.Name] = append(n.builds[e.Name], e.Build)
				n.firstRun[identity{e.Name, e.Build}.qualified()] = run.ID
			}
		}
	}
	for name, builds := range n.builds {
		// A build that is excluded, or has a name of its own, leaves the plain name to the others.
		n.builds[name] = slices.DeleteFunc(builds, func(build string) bool {
			qualified := identity{name, build}.qualified()
			return n.excluded[qualified] || n.aliases[qualified] != "" && n.aliases[qualified] != name
		})
	}
	return n
}

func (n *naming) noteBuild(mentioned string) {
	if at := strings.LastIndexByte(mentioned, '@'); at >= 0 {
		n.toldOf[mentioned[:at]] = true
	}
}

// follow lists a name, and those that its aliases lead to.
func (n *naming) follow(name string) []string {
	way := []string{name}
	for next := n.aliases[name]; next != ""; next = n.aliases[next] {
		way = append(way, next)
	}
	return way
}

// label is the name of an engine's player in the pool.
func (n *naming) label(e runs.Engine) string {
	engine := identity{e.Name, e.Build}
	if label, known := n.labels[engine]; known {
		return label
	}
	way := n.way(engine)
	label := way[len(way)-1]
	isExcluded := slices.ContainsFunc(way, func(name string) bool { return n.excluded[name] })
	for _, name := range way {
		meanings := n.meanings[name]
		if !isExcluded && !slices.Contains(meanings, label) {
			meanings = append(meanings, label)
		}
		n.meanings[name] = meanings
	}
	if isExcluded {
		label = "\x00" + engine.qualified() // unlike any player's
		tally.Exclude(n.pool, label)
	} else {
		n.players[label] = true
		if label == engine.qualified() {
			n.apart = append(n.apart, label)
		}
	}
	n.labels[engine] = label
	return label
}

// way lists the names that an engine goes by. The last is its player's.
func (n *naming) way(engine identity) []string {
	qualified := engine.qualified()
	way := []string{qualified, engine.name}
	merges := n.request.Merges
	if merged := cmp.Or(merges[qualified], merges[engine.name]); merged != "" {
		return append(way, n.follow(merged)...)
	}
	alias := cmp.Or(n.aliases[qualified], n.aliases[engine.name])
	if alias == "" {
		if n.isApart(engine) {
			return append(way, qualified)
		}
		return way
	}
	way = append(way, n.follow(alias)...)
	if merged := merges[way[len(way)-1]]; merged != "" {
		way = append(way, merged)
	}
	return way
}

// isApart tells whether an engine is rated as NAME@BUILD.
func (n *naming) isApart(engine identity) bool {
	builds := n.builds[engine.name]
	alone := len(builds) == 0 || len(builds) == 1 && builds[0] == engine.build
	if alone || n.request.MergeAllBuilds || n.merged[engine.name] {
		return false
	}
	played := len(builds)
	if slices.Contains(builds, "") {
		played--
	}
	// PGN has only names. Beside one build it is taken for that build, by a list file or by an anchor on the name.
	joined := n.request.Path != "" || n.anchored[engine.name]
	return played > 1 || !joined || n.toldOf[engine.name]
}
