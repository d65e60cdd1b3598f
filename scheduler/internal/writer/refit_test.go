package writer_test

import (
	"fmt"
	"slices"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

func field(size int) (engines []runs.Engine) {
	for i := range size {
		engines = append(engines, runs.Engine{Name: fmt.Sprint("e", i)})
	}
	return engines
}

func TestOnlyALargeFieldLagsAndNeverAtTheEnd(t *testing.T) {
	const games = 20
	for size, wantLag := range map[int]bool{40: false, 600: true} {
		d := newDeskFor(t, nil, field(size))
		d.Lockstep = true
		lagged := false
		d.Committed = func(records []*game.Record, summary *results.Summary) error {
			lagged = lagged || summary.Lagging
			stored, err := d.store.History("e0")
			if err != nil || (len(stored) == 0) != summary.Lagging {
				t.Errorf("%d engines, lagging %t: got the stored ratings %v, %v", size, summary.Lagging, stored, err)
			}
			return d.show(records, summary)
		}
		w := d.start()
		for number := range games {
			deliver(w, number+1)
		}
		summary, err := w.Close()
		if err != nil {
			t.Fatal(err)
		}
		if lagged != wantLag {
			t.Errorf("%d engines: got lagging %t, want %t", size, lagged, wantLag)
		}
		winner := slices.IndexFunc(summary.Standings, func(row results.Row) bool { return row.Wins == games })
		if summary.Lagging || winner != 0 {
			t.Errorf("%d engines: at the end got lagging %t and the leader %+v", size, summary.Lagging, summary.Standings[0])
		}
	}
}
