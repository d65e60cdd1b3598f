package web

import (
	"strings"
	"testing"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
)

func TestTheReportShowsBuildsAsTextAndWarnsOfSpeed(t *testing.T) {
	run := runs.Run{
		Engines: []runs.Engine{{Name: "x"}, {Name: "y"}},
		Builds:  []spec.Build{{Engine: "x", Ref: "lmr", Commit: "1a2b3c4d", Subject: "<b>"}, {Engine: "y"}},
		Speed:   &spec.Speed{Ratio: 0.25, Low: 0.24, High: 0.26},
	}
	var page strings.Builder
	if err := Report(&page, tally.New(&run).Summary(run)); err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{"x: lmr at 1a2b3c4 &#34;&lt;b&gt;", `"alert">WARNING: x is 4.0 times slower than y`} {
		if !strings.Contains(page.String(), part) {
			t.Errorf("want %q in\n%s", part, &page)
		}
	}
}

func TestTheReportSaysWhatWasSetAside(t *testing.T) {
	run := runs.Run{
		Engines:  []runs.Engine{{Name: "x"}, {Name: "y"}},
		SetAside: []runs.SetAside{{Worker: "<b>", Reason: "it crashed", Games: 2}},
	}
	var page strings.Builder
	if err := Report(&page, tally.New(&run).Summary(run)); err != nil {
		t.Fatal(err)
	}
	const want = `"alert">WARNING: worker &lt;b&gt; was suspended, since it crashed. Its 2 games are set aside`
	if !strings.Contains(page.String(), want) {
		t.Errorf("want %q in\n%s", want, &page)
	}
}
