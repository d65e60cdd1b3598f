package clock_test

import (
	"strings"
	"testing"
	"time"

	"arbiter/internal/rules/clock"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"bullet": "60", "bullet2": "120", "Blitz": "300", "3+2": "3+2", "3m + 2s": "180+2", "40/2:30+0.5": "40/150+0.5",
		"0.5+5ms": "0.5+0.005", "40/90m+30s,30m+30s": "40/5400+30:1800+30", "0+.1": "0+0.1",
		"": "", "0": "", "-1": "", "1+-1": "", "0/60": "", "1e3": "", "10+": "", "1++1": "", "99999h": "", "60,30": "",
	} {
		if got, err := clock.Parse(strings.Split(text, ",")...); got.String() != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestPeriodsAddTimeAndTheLastRepeats(t *testing.T) {
	control, err := clock.Parse("2/10+1", "1/5")
	if err != nil {
		t.Fatal(err)
	}
	c := clock.New(control)
	for i, want := range []struct {
		remaining time.Duration
		movesToGo int
	}{{8 * time.Second, 1}, {11 * time.Second, 1}, {13 * time.Second, 1}, {15 * time.Second, 1}} {
		if c.Spend(3 * time.Second); c.Remaining() != want.remaining || c.MovesToGo() != want.movesToGo {
			t.Errorf("after move %d: got %v and %d to go, want %+v", i+1, c.Remaining(), c.MovesToGo(), want)
		}
	}
}

func TestAnOverrunIsCarriedAsDebt(t *testing.T) {
	c := clock.New(clock.Control{{Time: time.Second}})
	c.Spend(1010 * time.Millisecond)
	if c.Spend(10 * time.Millisecond); c.Remaining() != -20*time.Millisecond {
		t.Errorf("got %v", c.Remaining())
	}
}

func FuzzParse(f *testing.F) {
	f.Add("40/2:30+0.5")
	f.Add("3m+2s")
	f.Fuzz(func(t *testing.T, text string) {
		if control, err := clock.Parse(text); err == nil {
			if again, err := clock.Parse(control.String()); err != nil || (again[0].Time-control[0].Time).Abs() > time.Microsecond {
				t.Fatalf("%q became %q, then %q, %v", text, control, again, err)
			}
		}
	})
}
