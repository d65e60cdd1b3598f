package main

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/jobs"
	"arbiter/internal/queue"
	"arbiter/internal/tournament/config"
	"arbiter/results"
)

func queueCommand() *cli.Command {
	return &cli.Command{
		Name:  "queue",
		Usage: "keep tests and tournaments in a queue, and play them in turn",
		Description: "Jobs are rows in the database. Add and steer them from any terminal, " +
			"whether or not queue run is playing them.",
		Subcommands: []*cli.Command{
			queueAddCommand(), queueRunCommand(), queueListCommand(), queueLogCommand(),
			steeringCommand("pause", "let a job's running games finish, and start no more", (*queue.Queue).Pause),
			steeringCommand("resume", "go on with a job after a pause or its time cap, or try a failed one again",
				(*queue.Queue).Resume),
			steeringCommand("cancel", "stop a job at once and for good; its games stay", (*queue.Queue).Cancel),
			queuePriorityCommand(), queueSlotsCommand(),
		},
	}
}

// withQueue opens the database in one of the two ways: creating it, or not.
func withQueue(c *cli.Context, open func(string) (*results.Store, error), use func(*queue.Queue) error) (err error) {
	store, err := open(dbPath(c))
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, store.Close()) }()
	return use(queue.Of(store, dbPath(c)))
}

// withJob finds the job that the first argument names.
func withJob(c *cli.Context, use func(*queue.Queue, jobs.Job) error) error {
	id, err := strconv.ParseInt(c.Args().First(), 10, 64)
	if err != nil {
		return fail.Inputf("a job's ID is a number, not %q; arbiter queue list shows them", c.Args().First())
	}
	if !hasDatabase(c) {
		return fail.Inputf("there is no job %d, since there is no database %s; name another with --db", id, dbPath(c))
	}
	return withQueue(c, waitAloud().OpenExisting, func(q *queue.Queue) error {
		job, err := q.Get(id)
		if err != nil {
			return err
		}
		return use(q, job)
	})
}

func steeringCommand(name, usage string, steer func(*queue.Queue, int64) error) *cli.Command {
	return &cli.Command{
		Name:      name,
		Usage:     usage,
		ArgsUsage: "ID",
		Flags:     []cli.Flag{dbFlag()},
		Before:    operands(1, 1),
		Action: func(c *cli.Context) error {
			return withJob(c, func(q *queue.Queue, job jobs.Job) error {
				if err := steer(q, job.ID); err != nil {
					return err
				}
				job, err := q.Get(job.ID)
				if err == nil {
					say(fmt.Sprintf("Job %d (%s) is %s.", job.ID, job.Name, job.Status))
				}
				return err
			})
		},
	}
}

func queuePriorityCommand() *cli.Command {
	return &cli.Command{
		Name:      "priority",
		Usage:     "give a job another priority; the highest plays first",
		ArgsUsage: "ID N",
		Flags:     []cli.Flag{dbFlag()},
		Before:    operands(2, 2),
		Action: func(c *cli.Context) error {
			priority, err := strconv.Atoi(c.Args().Get(1))
			if err != nil {
				return fail.Inputf("a priority is a whole number, not %q", c.Args().Get(1))
			}
			return withJob(c, func(q *queue.Queue, job jobs.Job) error {
				if err := q.SetPriority(job.ID, priority); err != nil {
					return err
				}
				say(fmt.Sprintf("Job %d (%s) has priority %d.", job.ID, job.Name, priority))
				return nil
			})
		},
	}
}

func queueSlotsCommand() *cli.Command {
	return &cli.Command{
		Name:  "slots",
		Usage: "set how many games are played at a time; 0 gives the machine back",
		Description: "The number holds until it is set again, or until queue run is started with --concurrency.\n" +
			"A game takes a slot for each thread of its engines.",
		ArgsUsage: "N",
		Flags:     []cli.Flag{dbFlag()},
		Before:    operands(1, 1),
		Action: func(c *cli.Context) error {
			slots, err := parseSlots("the number of slots", c.Args().First())
			if err != nil {
				return err
			}
			return withQueue(c, waitAloud().Open, func(q *queue.Queue) error {
				if err := q.SetSlots(&slots); err != nil {
					return err
				}
				say(fmt.Sprintf("The queue in %s has %s.", dbPath(c), text.Count(slots, "slot")))
				return nil
			})
		},
	}
}

func parseSlots(what, given string) (int, error) {
	slots, err := strconv.Atoi(given)
	if err != nil || slots < 0 || slots > config.MostConcurrency {
		return 0, fail.Inputf("%s must be a whole number from 0 to %d, not %q", what, config.MostConcurrency, given)
	}
	return slots, nil
}
