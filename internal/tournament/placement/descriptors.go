package placement

import (
	"fmt"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/spec"
)

// EnginesKept is how many processes a slot keeps alive. It bounds the memory of a large round robin.
const EnginesKept = 8

const (
	// lastingFiles are the database with its two companions, the locks of the run and of its timed games,
	// and the pipe and handle of the guardian.
	lastingFiles = 7
	// passingFiles are open for a moment: the PGN file, a file being hashed, a browser's or a worker's connection.
	passingFiles = 16
	// startingFiles are what a process needs only while it starts.
	startingFiles = 4
)

// Descriptors foresees how many files a run will have open, against how many the system allows.
type Descriptors struct {
	limit      int // 0: none is known
	fixed      int // at any concurrency
	perProcess int
	perSlot    int // processes
	encounters int // 0: no end, or not known
	starting   int // processes at a time
}

// CountDescriptors must be called before any engine starts, since it counts what is open now.
// A run of few encounters does not fill its slots; 0 stands for many.
func CountDescriptors(t *spec.Tournament, encounters int) Descriptors {
	open, limit := proc.OpenFiles()
	kept := 0
	ownFiles := map[string]bool{"": true}
	for _, e := range t.Engines {
		ownFiles[e.Book] = true
		ownFiles[e.Stderr] = true
		if !e.Restart {
			kept++
		}
	}
	playing := min(2, len(t.Engines)-kept) // of those that end with each game
	if len(t.Engines) == 1 {
		playing++ // it plays itself, with a process for each side
	}
	return Descriptors{
		limit:      limit,
		fixed:      open + len(ownFiles) - 1 + lastingFiles,
		perProcess: proc.FilesPerProcess(),
		perSlot:    min(EnginesKept, kept+playing),
		encounters: encounters,
		starting:   proc.StartingAtOnce(),
	}
}

// lasting is what so many slots keep open. With less, the run cannot be played to its end.
func (d Descriptors) lasting(slots int) int {
	processes := slots * d.perSlot
	if d.encounters > 0 {
		processes = min(processes, max(d.perSlot, 2*d.encounters))
	}
	return d.fixed + processes*d.perProcess
}

// peak is enough for so many slots at their busiest.
func (d Descriptors) peak(slots int) int {
	return d.lasting(slots) + passingFiles + d.starting*startingFiles + slots/8
}

// fitting is the most slots, up to those wanted, that are safe. It may be 0.
func (d Descriptors) fitting(wanted int) int {
	slots := wanted
	for d.limit > 0 && slots > 0 && d.peak(slots) > d.limit {
		slots--
	}
	return slots
}

// Check refuses a concurrency that cannot fit, and warns of one that may not. One that is still to be chosen is 0.
func (d Descriptors) Check(concurrency int, warn func(string)) error {
	slots := max(1, concurrency)
	fitting := d.fitting(slots)
	if fitting == slots {
		return nil
	}
	problem := fmt.Sprintf("playing %s at a time needs up to %d open files, and the limit is %d; "+
		"raise it with ulimit -n %[2]d", text.Count(slots, "game"), d.peak(slots), d.limit)
	if fitting > 0 {
		problem += fmt.Sprintf(", or lower concurrency to %d", fitting)
	}
	if d.lasting(slots) > d.limit {
		return fail.Inputf("%s", problem)
	}
	warn(problem)
	return nil
}

// Fit lowers a concurrency that we chose ourselves to one that is safe.
func (d Descriptors) Fit(t *spec.Tournament, plan *Plan, warn func(string)) {
	slots := max(1, d.fitting(plan.Slots))
	if t.Concurrency != 0 || slots == plan.Slots {
		return
	}
	warn(fmt.Sprintf("playing %s at a time and not %d, since only %d files may be open; raise that with ulimit -n %d",
		text.Count(slots, "game"), plan.Slots, d.limit, d.peak(plan.Slots)))
	plan.Slots = slots
}
