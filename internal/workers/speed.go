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
	speeds := make([]float64, copies)
	errs := make([]error, copies)
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() { speeds[i], errs[i] = benchSpeed() })
	}
	group.Wait()
	slices.Sort(speeds)
	speed := speeds[copies/2] * float64(copies) / float64(slots)
	factor := math.Round(100*float64(reference)/speed) / 100
	return min(max(factor, leastFactor), mostFactor), errors.Join(errs...)
}

// benchSpeed is in nodes a second.
func benchSpeed() (speed float64, err error) {
	var report strings.Builder
	if err := engine.Run(strings.NewReader("bench"), &report); err != nil {
		return 0, err
	}
	_, err = fmt.Sscanf(report.String(), "%d nodes %g nps", new(int), &speed)
	return speed, err
}

const leastFactor, mostFactor = 0.01, 100
