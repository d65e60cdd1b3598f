package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/jobs"
	"arbiter/internal/queue"
	"arbiter/rating"
)

func queueListCommand() *cli.Command {
	return &cli.Command{
		Name:   "list",
		Usage:  "list the jobs, with their states and verdicts",
		Flags:  []cli.Flag{jsonFlag(), dbFlag()},
		Before: operands(0, 0),
		Action: func(c *cli.Context) error {
			if !hasDatabase(c) {
				say("There is no database " + dbPath(c) + " yet.")
				return printJobs(c, nil)
			}
			return withQueue(c, waitAloud().OpenExisting, func(q *queue.Queue) error { return listJobs(c, q) })
		},
	}
}

func listJobs(c *cli.Context, q *queue.Queue) error {
	all, err := q.List()
	if err != nil {
		return err
	}
	slots, err := q.Slots()
	if err != nil {
		return err
	}
	if err := printJobs(c, all); err != nil || c.Bool("json") {
		return err
	}
	isWaiting := func(job jobs.Job) bool { return job.Status == jobs.Waiting }
	switch {
	case slots != nil && *slots == 0:
		say("The queue has no slots; arbiter queue slots N gives it some.")
	case slices.ContainsFunc(all, isWaiting) && !q.IsPlayed():
		say("Nothing is playing the queue; arbiter queue run does.")
	}
	return nil
}

func printJobs(c *cli.Context, all []jobs.Job) error {
	switch {
	case c.Bool("json"):
		return printJSON(append([]jobs.Job{}, all...))
	case len(all) == 0:
		return printText("There are no jobs yet; arbiter queue add makes one.\n")
	}
	t := table.New("Job", "<Name", "<Kind", "Priority", "<Status", "Run", "<Verdict", "<")
	for _, job := range all {
		run := "-"
		if job.Run != nil {
			run = strconv.FormatInt(*job.Run, 10)
		}
		note, _, hasMore := strings.Cut(job.Note, "\n")
		if hasMore {
			note += fmt.Sprintf(" See: arbiter queue log %d", job.ID)
		}
		t.Add(strconv.FormatInt(job.ID, 10), job.Name, job.Kind, strconv.Itoa(job.Priority), string(job.Status),
			run, verdictWord(job), note)
	}
	return printText(table.Layout{Columns: stdoutColumns()}.Text(t))
}

func verdictWord(job jobs.Job) string {
	switch {
	case job.Verdict == nil:
		return "-"
	case *job.Verdict == rating.H1:
		return "H1, pass"
	case *job.Verdict == rating.H0:
		return "H0, fail"
	}
	return string(*job.Verdict)
}

func queueLogCommand() *cli.Command {
	return &cli.Command{
		Name:      "log",
		Usage:     "print the output of a job's builds, and why the job failed",
		ArgsUsage: "ID",
		Flags:     []cli.Flag{dbFlag()},
		Before:    operands(1, 1),
		Action:    func(c *cli.Context) error { return withJob(c, printLog) },
	}
}

func printLog(q *queue.Queue, job jobs.Job) error {
	details, err := q.Details(job.ID)
	if err != nil {
		return err
	}
	log := details.Log
	if log == "" {
		log = fmt.Sprintf("Job %d has no build log.\n", job.ID)
	}
	if job.Status == jobs.Failed {
		log += endingLine(job) + "\n"
	}
	return printText(text.CleanLines(log))
}
