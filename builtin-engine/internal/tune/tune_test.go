package main

import (
	"testing"

	"arbiter/builtin-engine/internal/eval"
)

func TestTuningLearnsWhatTheResultsSay(t *testing.T) {
	var data dataset
	for range 3000 {
		// White has a knight for three pawns, and always loses.
		if err := data.add("4k3/pppppp2/8/8/8/8/PPP5/1N2K3 w - - 0 1 | -400 | 0.0"); err != nil {
			t.Fatal(err)
		}
	}
	if weights, before, after := data.fit(60); after > before/10 || weights == eval.Untuned() {
		t.Errorf("the error went from %g to %g", before, after)
	}
}

func FuzzLine(f *testing.F) {
	f.Add("4k3/p7/8/8/8/8/P7/4K3 b - - 0 1 | 12 | 0.5")
	f.Fuzz(func(t *testing.T, line string) {
		var data dataset
		if data.add(line) == nil && len(data.samples) == 1 && !(data.samples[0].target >= 0 && data.samples[0].target <= 1) {
			t.Errorf("%q gave the target %g", line, data.samples[0].target)
		}
	})
}
