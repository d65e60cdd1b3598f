package progress

import "time"

// The recent pace is taken over the shortest span that is long enough in each of these ways.
const (
	leastSpan  = 10 * time.Second
	leastGames = 20
	// Games that start together end together, so a span must hold several such waves.
	leastWaves = 4
)

// Meter follows how fast a run goes, from when it began or resumed.
type Meter struct {
	outline Outline
	marks   []mark // the recent commits, oldest first
}

// mark is how many games were stored at a time.
type mark struct {
	at    time.Duration
	games int
}

// NewMeter starts at the games that the run has stored.
func NewMeter(outline Outline) Meter {
	return Meter{outline: outline, marks: []mark{{games: outline.Run.Games}}}
}

// Count notes how many games the run has, so long after it began.
func (m *Meter) Count(games int, elapsed time.Duration) {
	if len(m.marks) == 0 || games == m.last().games {
		return
	}
	if games < m.last().games { // some have been set aside
		m.outline.Run.Games = games
		m.marks = []mark{{elapsed, games}}
		return
	}
	m.marks = append(m.marks, mark{elapsed, games})
	wanted := max(leastGames, leastWaves*m.outline.Concurrency)
	var longestGap time.Duration
	for i := len(m.marks) - 2; i > 0; i-- {
		longestGap = max(longestGap, m.marks[i+1].at-m.marks[i].at)
		span := elapsed - m.marks[i].at
		if span >= max(leastSpan, leastWaves*longestGap) && games-m.marks[i].games >= wanted {
			m.marks = m.marks[i:]
			return
		}
	}
}

func (m *Meter) last() mark { return m.marks[len(m.marks)-1] }

// played is how many games have ended since the run began or resumed.
func (m *Meter) played() int {
	if len(m.marks) == 0 {
		return 0
	}
	return m.last().games - m.outline.Run.Games
}

// perSecond is the recent pace. It needs a game to have been played.
func (m *Meter) perSecond(elapsed time.Duration) float64 {
	var longestGap time.Duration
	for i := 1; i < len(m.marks); i++ {
		longestGap = max(longestGap, m.marks[i].at-m.marks[i-1].at)
	}
	// The wait for the next game slows the pace only once it is longer than the recent waits.
	end := max(m.last().at, elapsed-longestGap)
	span := max(end-m.marks[0].at, time.Millisecond)
	return float64(m.last().games-m.marks[0].games) / span.Seconds()
}
