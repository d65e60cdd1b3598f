package runs

// ByRequest is the reason of a worker that was suspended by the user, and not for its results.
const ByRequest = "the user asked for it"

// SetAside says that a worker was suspended from a run, and how many games were set aside on its account.
type SetAside struct {
	Worker    string `json:"worker"`
	Reason    string `json:"reason"`    // ends the sentence "Worker X was suspended, since ..."
	Games     int    `json:"games"`     // its own
	Forfeits  int    `json:"forfeits"`  // among those
	Dependent int    `json:"dependent"` // the games of others whose pairings rested on them
}
