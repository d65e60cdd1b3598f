package tune

import (
	"fmt"

	"arbiter/internal/tournament/standings"
)

// leastEffect is the log-likelihood ratio from which a parameter is said to matter. About 3% of idle ones reach it.
const leastEffect = 2.5

// Result is where the tune stands after all its pairs.
func (t *Tuner) Result() *standings.Tuning {
	if t.result == nil || t.resultAt != t.pairs {
		t.result = t.estimate()
		t.resultAt = t.pairs
	}
	return t.withWarnings()
}

// RecentResult is Result, except that it may leave out the last few pairs.
func (t *Tuner) RecentResult() *standings.Tuning {
	if t.result == nil || t.isStale(t.resultAt) {
		return t.Result()
	}
	return t.withWarnings()
}

func (t *Tuner) withWarnings() *standings.Tuning {
	result := *t.result
	result.Faults = t.faults.blame()
	// The guard keeps the loss at its limit or below, unless even the narrowest probes ruin the engine.
	elo, deviation := t.guard.loss(t.evidence.noise())
	if elo-2*deviation > mostLoss {
		result.Caution = fmt.Sprintf("the values that were tried last lose %.0f Elo or more against the start, "+
			"so the result is doubtful; give the parameters narrower ranges", elo-2*deviation)
	}
	return &result
}

func (t *Tuner) estimate() *standings.Tuning {
	result := &standings.Tuning{Method: t.tune.Method, PathGames: t.path.games()}
	beliefs := t.evidence.fit()
	values := t.values(beliefs)
	for i, a := range t.axes {
		b := &beliefs[i]
		value := a.nearest(values[i])
		low, high := b.interval(a, &t.evidence.sums[i])
		tuned := standings.TunedParameter{
			Name:    a.name,
			Start:   a.start,
			Value:   value,
			Low:     min(value, a.nearest(low)),
			High:    max(value, a.nearest(high)),
			Min:     a.min,
			Max:     a.max,
			Matters: b.effect > leastEffect,
			Path:    t.path.of(i, a),
		}
		tuned.Limit = limitOf(a, tuned)
		result.Parameters = append(result.Parameters, tuned)
	}
	return result
}

func (t *Tuner) values(beliefs []belief) (values []float64) {
	if t.spsa != nil {
		return t.spsa.values()
	}
	for i, a := range t.axes {
		values = append(values, a.fromUnits(t.evidence.trusted(i, beliefs[i].safest())))
	}
	return values
}

// limitOf names the end of the range that holds a parameter back, if one does.
func limitOf(a axis, p standings.TunedParameter) string {
	near := a.unit / 25
	switch {
	case !p.Matters:
		return ""
	case p.Low == a.min && p.Value-a.min <= near:
		return "min"
	case p.High == a.max && a.max-p.Value <= near:
		return "max"
	}
	return ""
}
