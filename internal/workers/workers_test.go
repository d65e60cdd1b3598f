package workers

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

var access = Access{Token: "secret", Queue: "test"}

func TestAJobCannotReachOutsideTheCache(t *testing.T) {
	hash := strings.Repeat("a", 64)
	for name, c := range map[string]struct {
		spec.Engine
		portableEngine
	}{
		"argument": {portableEngine: portableEngine{Args: []value{{Text: "-f/etc/passwd"}}}},
		"parent":   {portableEngine: portableEngine{Args: []value{{Text: "--dir=.."}}}},
		"option":   {spec.Engine{Options: make([]spec.Option, 1)}, portableEngine{Options: []value{{Text: `C:\log`}}}},
		"file":     {portableEngine: portableEngine{Files: []file{{Hash: hash, Name: "../x"}}}},
		"hash":     {portableEngine: portableEngine{Program: &file{Hash: "../x", Name: "x"}}},
		"init":     {Engine: spec.Engine{Init: []string{"setoption name Log value ~"}}},
		"loader":   {Engine: spec.Engine{Env: []string{"LD_PRELOAD=x.so"}}},
		"shell":    {Engine: spec.Engine{Env: []string{"BASH_ENV=$(id)"}}},
	} {
		m := manifest{Engines: []portableEngine{c.portableEngine}}
		m.Tournament.Engines = []spec.Engine{c.Engine}
		if m.vet(false) == nil {
			t.Errorf("%s was let through", name)
		}
	}
	fetch := func(file) io.ReadCloser { return io.NopCloser(strings.NewReader("x")) }
	in := installer{Stock: Stock{Cache: t.TempDir(), AcceptBinaries: true}, fetch: fetch}
	withPaths := []spec.Engine{{Command: "/bin/sh", Dir: "/", Stderr: "/x", Args: []string{"/x"}}}
	m := manifest{Engines: make([]portableEngine, 1), Tournament: spec.Tournament{Engines: withPaths}}
	defer in.close()
	got, err := in.install(&m)
	if err != nil {
		t.Fatal(err)
	}
	e := got.Engines[0]
	if e.Command != spec.Builtin || e.Stderr != "" || e.Args != nil || !strings.HasPrefix(e.Dir, in.Cache) {
		t.Errorf("got %+v", e)
	}
	m.Engines[0].Program = &file{Hash: hash, Size: 1, Name: "x"}
	if _, err := in.install(&m); err == nil || !strings.Contains(err.Error(), "thrown away") {
		t.Errorf("a download with another hash gave %v", err)
	}
	if m.Builtin = "0.0.1/1"; !strings.Contains(fmt.Sprint(in.install(&m)), "use the coordinator's release") {
		t.Error("another release's bundled engine was taken")
	}
}

func FuzzResult(f *testing.F) {
	link := channel{queue: "q", token: "t"}
	f.Add([]byte(`{"Games": [{"Fault": {"Stderr": "\u001b"}}]}` + "\n\x04e2e4\x05\x00\x00\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, _ := open[result](link, nats.Header{protocolHeader: {protocol}, proofHeader: {link.proof("result", data)}}, data)
		for _, played := range r.Games {
			if record, err := played.unpack(); err == nil && record.Fault != nil && strings.Contains(record.Fault.Stderr, "\x1b") {
				t.Errorf("%q let a control character through", data)
			}
		}
	})
}

func TestNodeCountsTravelAndMayBeMissing(t *testing.T) {
	played := pack(scripted(t)(t.Context(), make([]game.Fixture, 1))[0])
	for _, want := range []int64{200_000, 0} {
		record, err := played.unpack()
		if err != nil || record.Moves[9].Nodes != want {
			t.Fatalf("got %v, want %d nodes", err, want)
		}
		played.Nodes = nil // as for an engine that reports none
	}
}
