package rating

import (
	"fmt"
	"math"
)

// Model says what an SPRT's bounds measure.
type Model string

// The models.
const (
	Normalized Model = "normalized" // normalized Elo, by the exact likelihood ratio
	Logistic   Model = "logistic"   // Elo, by the exact likelihood ratio
	Bayesian   Model = "bayesian"   // Elo through the BayesElo model of single games, as cutechess defines it
	BayesElo   Model = "bayeselo"   // BayesElo itself, from single games, as fastchess defines its bayesian model
)

// OfGames tells whether the model takes single games even where they were played in pairs.
func (m Model) OfGames() bool { return m == Bayesian || m == BayesElo }

// Verdict is where an SPRT stands.
type Verdict string

// The verdicts.
const (
	H0        Verdict = "H0"
	H1        Verdict = "H1"
	Undecided Verdict = "undecided"
)

// SPRT is a sequential probability ratio test of H0, that the strength is Elo0, against H1, that it is Elo1.
type SPRT struct {
	Elo0  float64 `json:"elo0"`
	Elo1  float64 `json:"elo1"`
	Alpha float64 `json:"alpha"` // the chance of accepting H1 where H0 holds
	Beta  float64 `json:"beta"`  // the chance of accepting H0 where H1 holds
	Model Model   `json:"model"`
}

// Validate says what, if anything, makes the test impossible.
func (s SPRT) Validate() error {
	const widest = 1000
	switch {
	case s.Model != Normalized && s.Model != Logistic && !s.Model.OfGames():
		return fmt.Errorf("unknown model %q; choose from normalized, logistic, bayesian, bayeselo", s.Model)
	case !(math.Abs(s.Elo0) <= widest && math.Abs(s.Elo1) <= widest):
		return fmt.Errorf("elo0 and elo1 must lie between -%d and %[1]d", widest)
	case s.Elo0 >= s.Elo1:
		return fmt.Errorf("elo0 (%g) must be less than elo1 (%g)", s.Elo0, s.Elo1)
	case !(s.Alpha > 0 && s.Alpha < 1):
		return fmt.Errorf("alpha (%g) must lie between 0 and 1, as 0.05 does", s.Alpha)
	case !(s.Beta > 0 && s.Beta < 1):
		return fmt.Errorf("beta (%g) must lie between 0 and 1, as 0.05 does", s.Beta)
	case s.Alpha+s.Beta >= 1:
		return fmt.Errorf("alpha (%g) and beta (%g) must add up to less than 1; 0.05 each is usual", s.Alpha, s.Beta)
	}
	return nil
}

// Bounds are the log-likelihood ratios at which the test accepts H0 and H1.
func (s SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// Decide is the verdict at a log-likelihood ratio.
func (s SPRT) Decide(llr float64) Verdict {
	switch lower, upper := s.Bounds(); {
	case llr <= lower:
		return H0
	case llr >= upper:
		return H1
	}
	return Undecided
}

// LLR is the log-likelihood ratio of H1 to H0. A model of single games gives NaN for pairs.
func (s SPRT) LLR(c Counts) float64 {
	if s.Model == Bayesian {
		return bayesianLLR(c, s.Elo0, s.Elo1)
	}
	if s.Model == BayesElo {
		return bayesEloLLR(c, s.Elo0, s.Elo1)
	}
	seen, total := regularised(c)
	if s.Model == Logistic {
		return total * (seen.fit(seen.withMean(expectedScore(s.Elo1))) - seen.fit(seen.withMean(expectedScore(s.Elo0))))
	}
	scale := math.Sqrt(c.gamesPerSample()) / normalizedScale
	return total * (seen.fit(seen.withRatio(s.Elo1*scale)) - seen.fit(seen.withRatio(s.Elo0*scale)))
}

func bayesianLLR(c Counts, elo0, elo1 float64) float64 {
	if len(c) != 3 {
		return math.NaN()
	}
	losses := float64(c[0]) + 0.5
	draws := float64(c[1]) + 0.5
	wins := float64(c[2]) + 0.5
	l := losses / (losses + draws + wins)
	w := wins / (losses + draws + wins)
	y := math.Sqrt(l * w / ((1 - l) * (1 - w)))
	drawElo := -eloPerLogit * math.Log(y)
	scale := 4 * y / ((1 + y) * (1 + y))
	logChance := func(x float64) float64 { return min(x, 0)/eloPerLogit - math.Log1p(math.Exp(-math.Abs(x)/eloPerLogit)) }
	// A draw's chance is that of a win times that of a loss, times a factor that both hypotheses share.
	logLikelihood := func(elo float64) float64 {
		return (wins+draws)*logChance(elo/scale-drawElo) + (losses+draws)*logChance(-elo/scale-drawElo)
	}
	return logLikelihood(elo1) - logLikelihood(elo0)
}

// bayesEloLLR turns the bounds into expected scores at the draw rate seen, and tests those.
func bayesEloLLR(c Counts, elo0, elo1 float64) float64 {
	if len(c) != 3 {
		return math.NaN()
	}
	if c[0] == 0 && c[2] == 0 {
		return 0 // the model explains draws alone equally well at any strength
	}
	drawElo := drawEloOf(c)
	return SPRT{Elo0: plainElo(elo0, drawElo), Elo1: plainElo(elo1, drawElo), Model: Logistic}.LLR(c)
}

// drawEloOf is BayesElo's measure of how drawish the games are. Without a win or without a loss the usual
// estimate is infinite, so it is then the value at which equal players would draw as often as these did.
func drawEloOf(games Counts) float64 {
	shares := games.shares()
	losses, wins := shares[0], shares[2]
	if losses == 0 || wins == 0 {
		return -eloOf((losses + wins) / 2)
	}
	return -(eloOf(losses) + eloOf(wins)) / 2
}

// plainElo converts from BayesElo.
func plainElo(bayesElo, drawElo float64) float64 {
	return eloOf((1 + expectedScore(bayesElo-drawElo) - expectedScore(-bayesElo-drawElo)) / 2)
}
