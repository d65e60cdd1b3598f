package main

import (
	"context"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/clock"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
	"arbiter/internal/workers"
)

func coordinatorFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "listen-workers", Usage: "take workers at `ADDR`; a bare port is on loopback"},
		&cli.StringFlag{Name: "nats", Usage: "take workers through the NATS server or cluster at `URL`"},
		&cli.StringFlag{
			Name:  "lease",
			Usage: "the `TIME` after which a silent worker's games go to others",
			Value: "10s",
		},
	}, accessFlags()...)
}

func hasWorkers(c *cli.Context) bool { return c.IsSet("listen-workers") || c.IsSet("nats") }

// isIdle tells whether this machine is to play nothing itself.
func isIdle(c *cli.Context) bool { return hasWorkers(c) && c.String("concurrency") == "0" }

func timeFlag(c *cli.Context, name string) (time.Duration, error) {
	span, err := clock.ParseDuration(c.String(name))
	if err != nil || span < time.Second {
		return 0, fail.Inputf("--%s must be at least a second, as in 30s or 5m, not %q", name, c.String(name))
	}
	return span, nil
}

// checkWorkerFlags refuses settings that would be ignored.
func checkWorkerFlags(c *cli.Context) error {
	if c.IsSet("listen-workers") && c.IsSet("nats") {
		return fail.Inputf("--listen-workers starts a NATS server and --nats uses one; keep one of them")
	}
	for _, flag := range coordinatorFlags() {
		name := flag.Names()[0]
		if c.IsSet(name) && !hasWorkers(c) {
			return fail.Inputf("--%s is for a run with workers; add --listen-workers or --nats", name)
		}
	}
	return nil
}

// checkScaling leaves a job to whatever plays the queue.
func checkScaling(c *cli.Context, t *spec.Tournament) error {
	if t.ReferenceSpeed != 0 && !hasWorkers(c) && !inQueue(c) {
		return fail.Inputf("scale_clocks is for a run with workers; add --listen-workers or --nats, or remove it")
	}
	return nil
}

// coordinate starts to take workers, and says how they join. Needs are the flags by which they get the engines.
func coordinate(
	ctx context.Context, c *cli.Context, needs []string, observer progress.Observer,
) (*workers.Coordinator, error) {
	settings, err := settingsOf(c, observer)
	if err != nil {
		return nil, err
	}
	settings.ForQueue = inQueue(c)
	coordinator, err := workers.Coordinate(ctx, settings, observer)
	if err != nil {
		return nil, err
	}
	observer.Note(invitation(c, settings, coordinator.Address(), needs))
	return coordinator, nil
}

// inQueue tells whether the command is one of the queue's.
func inQueue(c *cli.Context) bool {
	return slices.ContainsFunc(c.Lineage(), func(outer *cli.Context) bool {
		return outer.Command != nil && outer.Command.Name == "queue"
	})
}

// workerNeeds lists the flags by which a worker gets a workload's engines.
func workerNeeds(w *workload.Workload) (flags []string) {
	if len(w.Pins) > 0 {
		flags = append(flags, "--accept-builds")
	}
	isProgram := func(e spec.Engine) bool { return e.Source == nil && e.Command != spec.Builtin }
	if slices.ContainsFunc(w.Stages[0].Tournament.Engines, isProgram) {
		flags = append(flags, "--accept-binaries")
	}
	return flags
}
