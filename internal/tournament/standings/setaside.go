package standings

import (
	"fmt"

	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
)

// SetAsideWarnings say which workers were suspended, and what became of their games.
func SetAsideWarnings(run *runs.Run) (warnings []string) {
	for _, w := range run.SetAside {
		why := "was suspended, since " + w.Reason
		if w.Reason == runs.ByRequest {
			why = "was taken out of the run at the user's request"
		}
		warning := fmt.Sprintf("WARNING: worker %s %s. %s", w.Worker, why, fateOfGames(w, run.ID))
		warnings = append(warnings, text.Clean(warning))
	}
	return warnings
}

func fateOfGames(w runs.SetAside, run int64) string {
	if w.Games+w.Dependent == 0 {
		return "It had no games to set aside."
	}
	games := "Its " + text.Count(w.Games, "game")
	if w.Forfeits > 0 {
		games += " (" + text.Count(w.Forfeits, "forfeit") + ")"
	}
	if w.Dependent > 0 {
		games += " and " + text.Count(w.Dependent, "game") + " of later stages, whose pairings rested on its results,"
	}
	command := fmt.Sprintf("arbiter export %d --set-aside", run)
	if w.Games+w.Dependent == 1 {
		return games + " is set aside and counts for nothing; " + command + " writes it."
	}
	return games + " are set aside and count for nothing; " + command + " writes them."
}
