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
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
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
	const gcPercent = 40
	debug.SetGCPercent(gcPercent) // a large pool's heap is a few flat arrays, which cost little to collect
	anchors, err := parseAnchors(c.StringSlice("anchor"))
	if err != nil {
		return err
	}
	pool := tally.NewPool()
	naming := newNaming(c)
	if !c.IsSet("pgn") || c.Args().Present() {
		if err := addRuns(c, pool, naming); err != nil {
			return err
		}
	}
	if err := addPGNFiles(c.StringSlice("pgn"), pool, naming); err != nil {
		return err
	}
	if err := naming.checkMerges(); err != nil {
		return err
	}
	list, err := pool.Rate(anchors, c.Bool("white-advantage"))
	if err != nil {
		return err
	}
	for _, row := range list.Ratings {
		if pool.Player(row.Engine) == 1 {
			standings.SetSecond(list, row.Engine) // as in the standings of their match
		}
	}
	return printReport(c, list, fitted(standings.ListText, list))
}

func parseAnchors(flags []string) (map[string]float64, error) {
	const mostElo = 20_000
	anchors := map[string]float64{}
	for _, flag := range flags {
		at := strings.LastIndexByte(flag, '=')
		elo, err := strconv.ParseFloat(strings.TrimSpace(flag[at+1:]), 64)
		if at < 1 || err != nil || math.IsNaN(elo) || math.Abs(elo) > mostElo {
			return nil, fail.Inputf("--anchor %s: write NAME=ELO, with a rating between %d and %d, as in stockfish=3500",
				flag, -mostElo, mostElo)
		}
		name := flag[:at]
		if earlier, given := anchors[name]; given && earlier != elo {
			return nil, fail.Inputf("--anchor gives %q two ratings; keep one", name)
		}
		anchors[name] = elo
	}
	return anchors, nil
}

func addRuns(c *cli.Context, pool *tally.Pool, naming *naming) error {
	store, err := waitAloud().OpenExisting(dbPath(c))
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
		if err != nil {
			return nil, err
		}
		chosen = slices.DeleteFunc(chosen, func(run runs.Run) bool { return run.Tune != nil })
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
	chosen = slices.DeleteFunc(chosen, func(run runs.Run) bool { return run.Games == 0 })
	if len(chosen) == 0 {
		return nil, fail.Inputf("there are no games to rate; play or import some, or use --pgn")
	}
	return chosen, nil
}

// naming decides which engines are one player.
type naming struct {
	mergeAll bool
	merges   map[string]string          // from a name or label to the player that it counts as
	builds   map[string]map[string]bool // by name
	met      map[string]bool            // names and labels
	split    bool                       // some builds that share a name are rated apart
}

func newNaming(c *cli.Context) *naming {
	n := &naming{
		mergeAll: c.Bool("merge-builds"),
		merges:   map[string]string{},
		builds:   map[string]map[string]bool{},
		met:      map[string]bool{},
	}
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
	builds := n.builds[e.Name]
	shared := len(builds) > 1 || len(builds) == 1 && !builds[e.Build]
	if shared && !n.mergeAll {
		label = fmt.Sprintf("%s@%.8s", e.Name, cmp.Or(e.Build, "pgn"))
	}
	n.met[e.Name] = true
	n.met[label] = true
	if merged := cmp.Or(n.merges[label], n.merges[e.Name]); merged != "" {
		return merged
	}
	n.split = n.split || label != e.Name
	return label
}

func (n *naming) checkMerges() error {
	for from := range n.merges {
		if !n.met[from] {
			known := slices.Sorted(maps.Keys(n.met))
			return fail.Inputf("--merge: %q is not in the pool; %s", from, text.Suggest(from, known))
		}
	}
	return nil
}
