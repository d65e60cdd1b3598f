// Package bench runs engines' own benchmarks: a fixed search, whose node count identifies how a build plays.
package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"arbiter/internal/engines/proc"
)

// UsualTimeout is for one run.
const UsualTimeout = 2 * time.Minute

// ErrNoCount says that a bench ended well, but printed no node count.
var ErrNoCount = errors.New("printed no node count")

// Bench is one program's bench, with what its runs have shown.
type Bench struct {
	Name    string // of the build, for messages
	Command proc.Command
	Timeout time.Duration
	// Claimed is the count that it must give, or 0. Claimant is the build that gave that; empty for a commit's message.
	Claimed  int64
	Claimant string

	// Nodes is the count that every run gave.
	Nodes   int64
	printed []float64 // the speed of each run as the program says it; 0 where it does not
	timed   []float64 // and by our clock, which also counts its start
}

// Run runs the bench once more. It fails if the count is not that of the earlier runs.
func (b *Bench) Run(ctx context.Context) error {
	began := time.Now()
	output, err := proc.Run(ctx, b.Command, nil, b.Timeout)
	took := time.Since(began)
	nodes, nps := Parse(output)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, proc.ErrTooLong):
		return b.failure(err, "shorten it, raise bench_timeout, or set bench to null", output)
	case err != nil:
		return b.failure(err, "mend that, or set bench to null if the engine has none", output)
	case nodes == 0:
		return b.failure(ErrNoCount, `have it end with "N nodes M nps", or set bench to null`, output)
	case b.Nodes != 0 && nodes != b.Nodes:
		err := fmt.Errorf("varies between runs: it counted %d nodes, and then %d", b.Nodes, nodes)
		return b.failure(err, "look for uninitialised memory, threads or a time limit in its search", output)
	case b.Claimed != 0 && nodes != b.Claimed && b.Claimant != "":
		err := fmt.Errorf("counted %d nodes, but %s counted %d", nodes, b.Claimant, b.Claimed)
		return b.failure(err, "find why it searches differently with this compiler or processor", output)
	case b.Claimed != 0 && nodes != b.Claimed:
		err := fmt.Errorf("counted %d nodes, but the commit message says %d", nodes, b.Claimed)
		return b.failure(err, "amend its Bench line, or find why this build searches differently", output)
	}
	b.Nodes = nodes
	b.printed = append(b.printed, float64(nps))
	b.timed = append(b.timed, float64(nodes)/max(took, time.Microsecond).Seconds())
	return nil
}

func (b *Bench) failure(cause error, remedy, output string) error {
	return fmt.Errorf("the bench of %s, run with the arguments [%s], %w; %s.%s",
		b.Name, strings.Join(b.Command.Args, ", "), cause, remedy, proc.LastLines(output))
}

// Speeds returns each bench's nodes a second, run by run. They are measured alike: as the programs print them
// if all do, and else by our clock.
func Speeds(benches []*Bench) [][]float64 {
	allPrint := !slices.ContainsFunc(benches, func(b *Bench) bool { return slices.Contains(b.printed, 0) })
	speeds := make([][]float64, len(benches))
	for i, b := range benches {
		speeds[i] = b.timed
		if allPrint {
			speeds[i] = b.printed
		}
	}
	return speeds
}

// Typical is the geometric mean, so that the ratio of two is the one that Compare gives.
func Typical(speeds []float64) int64 {
	sum := 0.0
	for _, speed := range speeds {
		sum += math.Log(speed)
	}
	return int64(math.Round(math.Exp(sum / float64(len(speeds)))))
}

// Effort bounds the number of rounds, in each of which every bench is run once.
type Effort struct {
	Least, Most int
	Time        time.Duration // what the rounds between those bounds may take
}

// Rounds settles their number from the length of the first. It never depends on the speeds that are found,
// which would make the margin too narrow. It is even where it can be, so that each bench goes first equally often.
func (e Effort) Rounds(first time.Duration) int {
	fitting := int(e.Time / max(first, time.Millisecond))
	return min(max(fitting-fitting%2, e.Least), e.Most)
}

// RunRound runs each bench once. Odd rounds go backwards, so that a machine that is slowing down favours none.
func RunRound(ctx context.Context, benches []*Bench, round int) error {
	order := slices.Clone(benches)
	if round%2 == 1 {
		slices.Reverse(order)
	}
	for _, b := range order {
		if err := b.Run(ctx); err != nil {
			return err
		}
	}
	return nil
}
