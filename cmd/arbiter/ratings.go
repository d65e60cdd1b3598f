package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

func ratingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "ratings",
		Usage:     "fit one rating list to stored runs (by default all), or straight to PGN",
		ArgsUsage: "[RUN]...",
		Flags: []cli.Flag{
			listFlag("pgn", "rate the games of a PGN `FILE`"),
			listFlag("anchor", "fix a rating with `NAME=ELO`"),
			listFlag("merge", "rate all builds of `NAME` as one; with OLD=NEW, rate OLD as NEW"),
			switchFlag("merge-builds", "rate all builds that share a name as one"),
			switchFlag("white-advantage", "fit White's advantage too"),
			reportFormatFlag(), jsonFlag(), dbFlag(),
		},
		Action: ratings,
	}
}

func ratings(c *cli.Context) error {
	debug.SetGCPercent(40) // a large pool's heap is a few flat arrays, which cost little to collect
	anchors, err := parseAnchors(c.StringSlice("anchor"))
	if err != nil {
		return err
	}
	pool, naming := tally.NewPool(), newNaming(c)
	if !c.IsSet("pgn") || c.Args().Present() {
		if err := addRuns(c, pool, naming); err != nil {
			return err
		}
	}
	paths := c.StringSlice("pgn")
	for i, path := range paths {
		if slices.ContainsFunc(paths[:i], func(earlier string) bool { return sameFile(earlier, path) }) {
			warn(path + " is named twice and counted once")
			continue
		}
		skipped, err := pgnimport.Outcomes(path, func(name string) int { return pool.Player(naming.label(runs.Engine{Name: name})) }, pool.Add)
		if pool.EndSource(); err != nil {
			return err
		}
		if warning := skipped.Warning(path); warning != "" {
			warn(warning)
		}
	}
	if err := naming.checkMerges(); err != nil {
		return err
	}
	list, err := pool.Rate(anchors, c.Bool("white-advantage"))
	if err != nil {
		return err
	}
	return printReport(c, list, list.Text)
}

func parseAnchors(flags []string) (map[string]float64, error) {
	anchors := map[string]float64{}
	for _, flag := range flags {
		at := strings.LastIndexByte(flag, '=')
		elo, err := strconv.ParseFloat(strings.TrimSpace(flag[at+1:]), 64)
		if at < 1 || err != nil || !(math.Abs(elo) <= 20_000) {
			return nil, fail.Inputf("--anchor %s: write NAME=ELO, with a rating between -20000 and 20000, as in stockfish=3500", flag)
		}
		if earlier, given := anchors[flag[:at]]; given && earlier != elo {
			return nil, fail.Inputf("--anchor gives %q two ratings; keep one", flag[:at])
		}
		anchors[flag[:at]] = elo
	}
	return anchors, nil
}

func addRuns(c *cli.Context, pool *tally.Pool, naming *naming) error {
	store, err := results.OpenExisting(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	chosen, err := chosenRuns(store, c.Args().Slice())
	if err != nil {
		return err
	}
	for _, run := range chosen {
		naming.learn(run.Engines)
	}
	if slices.ContainsFunc(chosen, func(run runs.Run) bool { return run.Variant != chosen[0].Variant }) {
		warn("these runs are of different variants; name the runs to rate if that is not what you want")
	}
	for _, run := range chosen {
		var names []string
		for _, engine := range run.Engines {
			names = append(names, naming.label(engine))
		}
		if err := store.AddToPool(pool, run, names); err != nil {
			return err
		}
	}
	if naming.split {
		warn("builds that share a name are rated apart, as NAME@BUILD; --merge NAME joins them")
	}
	return nil
}

func chosenRuns(store *results.Store, references []string) (chosen []runs.Run, err error) {
	if len(references) == 0 {
		chosen, err = store.Runs()
	}
	for _, reference := range references {
		run, err := store.Find(reference)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(chosen, func(other runs.Run) bool { return other.ID == run.ID }) {
			chosen = append(chosen, run)
		}
	}
	if chosen = slices.DeleteFunc(chosen, func(run runs.Run) bool { return run.Games == 0 }); len(chosen) == 0 && err == nil {
		err = fail.Inputf("there are no games to rate; play or import some, or use --pgn")
	}
	return chosen, err
}

// naming decides which engines are one player.
type naming struct {
	all    bool
	merges map[string]string          // from a name or label to the player that it counts as
	builds map[string]map[string]bool // by name
	met    map[string]bool            // names and labels
	split  bool
}

func newNaming(c *cli.Context) *naming {
	n := &naming{all: c.Bool("merge-builds"), merges: map[string]string{}, builds: map[string]map[string]bool{}, met: map[string]bool{}}
	for _, merge := range c.StringSlice("merge") {
		from, to, _ := strings.Cut(merge, "=")
		n.merges[from] = cmp.Or(to, from)
	}
	return n
}

func (n *naming) learn(engines []runs.Engine) {
	for _, e := range engines {
		if n.builds[e.Name] == nil {
			n.builds[e.Name] = map[string]bool{}
		}
		n.builds[e.Name][e.Build] = true
	}
}

func (n *naming) label(e runs.Engine) string {
	label := e.Name
	if builds := n.builds[e.Name]; !n.all && (len(builds) > 1 || len(builds) == 1 && !builds[e.Build]) {
		label = fmt.Sprintf("%s@%.8s", e.Name, cmp.Or(e.Build, "pgn"))
	}
	n.met[e.Name], n.met[label] = true, true
	if merged := cmp.Or(n.merges[label], n.merges[e.Name]); merged != "" {
		return merged
	}
	n.split = n.split || label != e.Name
	return label
}

func (n *naming) checkMerges() error {
	for from := range n.merges {
		if !n.met[from] {
			return fail.Inputf("--merge: %q is not in the pool; %s", from, text.Suggest(from, slices.Sorted(maps.Keys(n.met))))
		}
	}
	return nil
}
