package fastchess

import (
	"strings"
	"testing"
	"time"
)

func TestALaterClockUndoesAMoveTimeUnlessNoLimitIsLeft(t *testing.T) {
	t.Parallel()
	for each, kept := range map[string]bool{"tc=inf": true, "tc=inf nodes=5": false, "tc=10": false} {
		line := "-engine cmd=builtin st=2 timemargin=50 -engine cmd=builtin name=b st=2 -each " + each
		p := parse(strings.Fields(line))
		tournament := p.tournament()
		if p.Err != nil {
			t.Fatalf("%s: %v", each, p.Err)
		}
		limits := tournament.Engines[0].Limits
		if (limits.MoveTime == 2*time.Second) != kept || (limits.Margin == 50*time.Millisecond) != kept {
			t.Errorf("%s: got %+v", each, limits)
		}
	}
}
