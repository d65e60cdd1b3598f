package cutechess

import (
	"math"
	"testing"

	"arbiter/internal/rules/clock"
)

func TestNumbersAreWrittenAsQtWritesThem(t *testing.T) {
	for _, c := range []struct {
		x        float64
		decimals int
		want     string
	}{
		{0.0625, 3, "0.063"}, {6.25, 1, "6.3"}, {math.Copysign(0, -1), 1, "0.0"}, {-191.4, 0, "-191"},
		{math.Inf(-1), 1, "-inf"}, {math.Copysign(math.NaN(), -1), 1, "nan"},
	} {
		if got := fixed(c.x, c.decimals); got != c.want {
			t.Errorf("%v: got %s, want %s", c.x, got, c.want)
		}
	}
}

func TestTimeControls(t *testing.T) {
	for written, want := range map[string]string{
		"0/10+0.1": "10+0.1", "40/2:30": "40/150", "10+": "10", "1+1.001": "1+1", "hg5": "hg5", "inf": "",
		"3m+2s": "180+2", "0": "refused", "hg5+1": "refused", "1:2:3": "refused", "99999999999999999999": "refused",
	} {
		var p parser
		var control clock.Control
		p.timeControl(&control)("tc", written)
		got := control.String()
		if p.Err != nil {
			got = "refused"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}
