// Package fatetest holds a mode's table of fates to its tables of flags, and to the configs that it writes.
package fatetest

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
)

// Mode is a command line under test.
type Mode struct {
	Fates dropin.Fates
	// Read parses and translates a command line.
	Read func(args []string) (*dropin.Reader, *spec.Tournament)
	// Base is a valid line, which ends within its last -engine.
	Base string
	// Samples have, for each setting that is kept, words to add to Base without it and with it, parted by "|".
	Samples map[string]string
}

// EnterFolder moves to a new folder with what samples may name: book.epd, a program, and the folder tables.
func EnterFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(
		os.Mkdir("tables", 0o700),
		os.WriteFile("book.epd", []byte("4k3/8/8/8/8/8/4P3/4K3 w - -\n"), 0o600),
		os.WriteFile("program", []byte("#!/bin/sh\n"), 0o700))
	if err != nil {
		t.Fatal(err)
	}
}

// Check fails for a flag or key that has no fate, and for one that is said to be kept but changes no config.
func (m Mode) Check(t *testing.T) {
	offered := m.offered()
	if len(offered) < len(m.Samples) {
		t.Fatalf("only %q were found in the tables of flags", offered)
	}
	for _, setting := range offered {
		flag, _, isKey := strings.Cut(setting, " ")
		hasKeys := slices.ContainsFunc(offered, func(other string) bool {
			return strings.HasPrefix(other, setting+" ")
		})
		switch fate := m.Fates[setting]; {
		case isKey && !m.Fates[flag].IsSilent(): // the note on the flag has all its words
		case fate == "":
			t.Errorf("%s has no fate under -to-yaml; give it one in fates.go", setting)
		case fate == dropin.Kept && !hasKeys:
			m.checkKept(t, setting)
		}
	}
}

// offered tries each flag, so that its table of keys is consulted.
func (m Mode) offered() []string {
	reader, _ := m.Read(strings.Fields(m.Base))
	all := maps.Clone(reader.Offered)
	for setting := range reader.Offered {
		if !strings.Contains(setting, " ") {
			tried, _ := m.Read(append(strings.Fields(m.Base), setting, "unknown=1"))
			maps.Copy(all, tried.Offered)
		}
	}
	return slices.Sorted(maps.Keys(all))
}

func (m Mode) checkKept(t *testing.T, setting string) {
	without, with, found := strings.Cut(m.Samples[setting], "|")
	if !found {
		t.Errorf("%s is said to be kept; show that with a sample in fates_test.go", setting)
		return
	}
	if m.config(t, without) == m.config(t, without+" "+with) {
		t.Errorf("%s is said to be kept, but %q changes no config", setting, with)
	}
}

func (m Mode) config(t *testing.T, more string) string {
	reader, tournament := m.Read(strings.Fields(m.Base + " " + more))
	if reader.Err != nil {
		t.Errorf("%s: %v", more, reader.Err)
		return ""
	}
	yaml, err := config.Marshal(tournament)
	if err != nil {
		t.Fatal(err)
	}
	readBack, err := config.Parse("t.yaml", yaml)
	if err != nil {
		t.Errorf("%s: %v", more, err)
		return ""
	}
	if changes, err := dropin.ChangesInEffect(tournament, readBack); err != nil || changes != nil {
		t.Errorf("%s: the config differs in %v (%v)", more, changes, err)
	}
	return yaml
}
