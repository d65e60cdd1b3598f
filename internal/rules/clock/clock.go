package clock

import "time"

// Clock is one player's time in one game.
type Clock struct {
	periods   Control // the current period and those after it
	movesToGo int
	remaining time.Duration
}

// New starts a clock. The control must have a period.
func New(control Control) *Clock {
	c := &Clock{periods: control}
	c.beginPeriod()
	if c.remaining == 0 {
		c.remaining = c.Increment() // as in 0+1: the first move needs time too
	}
	return c
}

func (c *Clock) beginPeriod() {
	c.remaining += c.periods[0].Time
	c.movesToGo = c.periods[0].Moves
}

// Remaining is negative while an overrun within the time margin is carried as debt.
func (c *Clock) Remaining() time.Duration { return c.remaining }

// Increment is what the next move earns.
func (c *Clock) Increment() time.Duration { return c.periods[0].Increment }

// MovesToGo counts the moves left in this period; 0 if it lasts to the end of the game.
func (c *Clock) MovesToGo() int { return c.movesToGo }

// Spend charges a completed move.
func (c *Clock) Spend(elapsed time.Duration) {
	c.remaining += c.Increment() - elapsed
	c.Count()
}

// Add gives the player more time.
func (c *Clock) Add(extra time.Duration) { c.remaining += extra }

// Hourglass tells whether the player gains the time that the opponent spends.
func (c *Clock) Hourglass() bool { return c.periods[0].Hourglass }

// Count notes a move that costs and earns nothing.
func (c *Clock) Count() {
	if c.movesToGo == 0 {
		return
	}
	c.movesToGo--
	if c.movesToGo == 0 {
		if len(c.periods) > 1 {
			c.periods = c.periods[1:]
		}
		c.beginPeriod()
	}
}
