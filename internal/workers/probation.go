package workers

// A worker that one run has suspended is idle, and so the first to get to the next jobs of a queue. It would play those
// alone, where nothing could show it up. So it plays a run only beside a machine in good standing, if there can be one.

// awaitsCompany tells whether a worker is kept from a run for that reason. The mutex must be held.
func (c *Coordinator) awaitsCompany(w *presence, s *served) bool {
	if !c.suspended[w.name] || s.ownOpen > 0 {
		return false
	}
	mayCome := c.ownSlots.Load() > 0 && !s.run.Roster.IsBarred(ownName)
	for _, other := range c.workers {
		if c.suspended[other.name] {
			continue
		}
		if other.assigned == s {
			return false
		}
		mayCome = mayCome || !other.hasDeclined(s.digest)
	}
	return mayCome
}

// isOnProbation tells that a further job would be of no use to a worker. The mutex must be held.
func (c *Coordinator) isOnProbation(w *presence) bool {
	if !c.suspended[w.name] {
		return false
	}
	for _, other := range c.workers {
		if !c.suspended[other.name] {
			return true
		}
	}
	return c.ownSlots.Load() > 0
}
