package source

import (
	"fmt"
	"testing"
)

func TestBenchClaims(t *testing.T) {
	for message, want := range map[string]int64{
		"Prune\n\nBench: 1234567":                    1234567,
		"Prune\n\nbench 1,234,567\n":                 1234567,
		"Prune\r\n\r\n  BENCH=123 \r\n":              123,
		"Prune\n\nBench : 1_234 nodes.":              1234,
		"Prune\n\nBench: 123 (unchanged)":            123,
		"Prune\n\nBench: 1\nBench: 2\nSigned-off-by": 2,
		"Prune (bench: 1)\n\nBench: 2":               2,
		"Prune (bench: 123456)":                      123456,
		"Prune [bench 123456]":                       123456,
		"Prune Bench: 123456\n\nMore":                123456,
		"Prune, bench 123456":                        123456,
		"Bench: 5":                                   5,
		"speed up bench 2x":                          0,
		"run bench 3 times":                          0,
		"Run bench 3":                                0,
		"Fix the workbench: 12":                      0,
		"Prune\n\nbench 3 times":                     0,
		"Prune\n\nThe old bench: 123":                0,
		"Prune\n\nBench: 1.5":                        0,
		"Prune\n\nBench: 12,34":                      0,
		"Prune\n\nBench: -1":                         0,
		"Prune\n\nBench: 99999999999999999999":       0,
		"":                                           0,
	} {
		if got := claimedBench(message); got != want {
			t.Errorf("%q: got %d, want %d", message, got, want)
		}
	}
}

func FuzzBench(f *testing.F) {
	f.Add("Prune (bench: 1,234)\n\nBench=5", uint32(7))
	f.Fuzz(func(t *testing.T, message string, count uint32) {
		if got := claimedBench(message); got < 0 {
			t.Errorf("got %d", got)
		}
		if got := claimedBench(fmt.Sprintf("%s\nBench: %d", message, count)); got != int64(count) {
			t.Errorf("got %d, want the last line's %d", got, count)
		}
	})
}
