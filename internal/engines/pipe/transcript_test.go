package pipe

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheTranscriptEndsWithTheLatestTraffic(t *testing.T) {
	for _, width := range []int{1, 37, 700} {
		var kept transcript
		var all []string
		for i := range 500 {
			mark := []string{">", "<"}[i%2]
			line := fmt.Sprintf("%0*d", width, i)
			kept.add(mark, []byte(line+"\n"))
			all = append(all, mark+" "+line)
			got := strings.Split(kept.String(), "\n")
			least := min(len(all), linesShown, bytesKept/(len(line)+1))
			if len(got) < least || kept.String() != strings.Join(all[len(all)-len(got):], "\n") {
				t.Fatalf("after %d lines of %d bytes, got:\n%s", i+1, width, kept.String())
			}
		}
	}
}
