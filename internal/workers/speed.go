package workers

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	engine "arbiter/builtin-engine"
	"arbiter/internal/engines/proc"
)

// timeFactor is what this machine's clocks are multiplied by. It runs our bench on as many processors as will play.
func timeFactor(reference, slots int) (float64, error) {
	if reference == 0 {
		return 1, nil
	}
	copies := min(slots, proc.CPUs())
	speeds, errs := make([]float64, copies), make([]error, copies)
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() {
			var report strings.Builder
			if errs[i] = engine.Run(strings.NewReader("bench"), &report); errs[i] == nil {
				_, errs[i] = fmt.Sscanf(report.String(), "%d nodes %g nps", new(int), &speeds[i])
			}
		})
	}
	group.Wait()
	slices.Sort(speeds)
	speed := speeds[copies/2] * float64(copies) / float64(slots)
	return min(max(math.Round(100*float64(reference)/speed)/100, leastFactor), mostFactor), errors.Join(errs...)
}

const leastFactor, mostFactor = 0.01, 100
