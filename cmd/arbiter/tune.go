package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/environment"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tune"
	"arbiter/internal/tournament/workload"
)

func tuneCommand() *cli.Command {
	return &cli.Command{
		Name:        "tune",
		Usage:       "find better values for an engine's options, by games against itself",
		Description: "The config has one engine and a tune key; arbiter init tune writes one.",
		ArgsUsage:   "CONFIG",
		Flags:       playFlags(),
		Before:      operands(1, 1),
		Action:      playing(tuneWorkload),
	}
}

func tuneWorkload(ctx context.Context, c *cli.Context) (*workload.Workload, error) {
	t, err := config.LoadTune(c.Args().First(), playOverrides(c)...)
	if err != nil {
		return nil, err
	}
	return workload.Of(ctx, t)
}

// tunedValuesText follows a tune's table.
func tunedValuesText(s *standings.Summary) string {
	options, err := tune.Write(s, tune.OptionsForm)
	if err != nil {
		return err.Error() + "\n"
	}
	others := fmt.Sprintf("arbiter standings %d --format setoption or openbench has other forms", s.ID)
	return "For a config (" + others + "):\n" + options
}

// tunedWorkload is the SPRT of a tune's result against its starting values, played as the tune was.
func tunedWorkload(ctx context.Context, c *cli.Context) (*workload.Workload, error) {
	if c.IsSet("new") || c.IsSet("base") {
		return nil, fail.Inputf("--tuned takes both engines from the tune; leave out --new and --base")
	}
	summary, err := storedTune(c)
	if err != nil {
		return nil, err
	}
	tuned, err := storedTournament(summary.Run)
	if err != nil {
		return nil, err
	}
	match := tune.Match(tuned, summary.Tuning, [2]string{config.NewEngine, config.BaseEngine})
	match.Name = tuned.Name + "-sprt"
	dropOptions(match, c.StringSlice("option"))
	var given overrides
	given.addBounds(0, gainElo1)
	given.addDefault(config.DefaultTestCap, "max_games")
	if err := given.addMatchFlags(c); err != nil {
		return nil, err
	}
	t, err := config.Amend(*match, storedConfigPath(summary.Run), slices.Concat(given, playOverrides(c))...)
	if err != nil {
		return nil, err
	}
	if err := environment.Restore(dbPath(c), t); err != nil {
		return nil, err
	}
	return workload.Of(ctx, t)
}

// dropOptions makes room for those that are given as NAME=VALUE, since an engine's own would count for more.
func dropOptions(t *spec.Tournament, given []string) {
	for _, assignment := range given {
		name, _, _ := strings.Cut(assignment, "=")
		isGiven := func(o spec.Option) bool { return strings.EqualFold(o.Name, strings.TrimSpace(name)) }
		for i := range t.Engines {
			t.Engines[i].Options = slices.DeleteFunc(t.Engines[i].Options, isGiven)
		}
	}
}

func storedTune(c *cli.Context) (*standings.Summary, error) {
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return nil, err
	}
	defer store.Close()
	run, err := store.Find(c.String("tuned"))
	if err != nil {
		return nil, err
	}
	if run.Tune == nil {
		return nil, fail.Inputf("run %d (%s) is no tune; arbiter list shows the runs", run.ID, run.Name)
	}
	summary, err := store.Summary(run)
	if err != nil {
		return nil, err
	}
	if !standings.HasMoved(summary.Tuning) {
		return nil, fail.Inputf("run %d (%s) has moved no parameter, so there is nothing to test", run.ID, run.Name)
	}
	if run.Status != runs.Finished {
		warn(fmt.Sprintf("run %d is not finished, so its values as they stand now are tested", run.ID))
	}
	return summary, nil
}
