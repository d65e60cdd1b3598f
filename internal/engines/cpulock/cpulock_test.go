package cpulock_test

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/base/cachedir"
	"arbiter/internal/engines/cpulock"
	"arbiter/internal/testkit"
)

func TestABuildWaitsForRunningGamesAndLetsNoNewOneBegin(t *testing.T) {
	t.Setenv(cachedir.Variable, t.TempDir())
	var here, elsewhere cpulock.Games
	for _, games := range []*cpulock.Games{&here, &here, &elsewhere} {
		if !games.Begin() {
			t.Fatal("games must not exclude each other")
		}
	}
	waiting := make(chan string, 1)
	alone := make(chan func(), 1)
	go func() {
		release, err := cpulock.Alone(t.Context(), func(message string) { waiting <- message })
		if err != nil {
			t.Error(err)
		}
		alone <- release
	}()
	here.End()
	elsewhere.End()
	select {
	case <-alone:
		t.Fatal("the build began beside a game")
	case message := <-waiting:
		if !strings.Contains(message, "timed games") {
			t.Errorf("got %q", message)
		}
	}
	if here.Begin() {
		t.Error("a game began while a build was waiting")
	}
	here.End()
	release := <-alone
	if elsewhere.Begin() {
		t.Error("a game began beside the build")
	}
	release()
	if !here.Begin() {
		t.Error("no game may begin after the build")
	}
	here.End()
}

func TestAWaitForAnotherBuildCanBeGivenUp(t *testing.T) {
	t.Setenv(cachedir.Variable, t.TempDir())
	release, err := cpulock.Alone(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer release()
	ctx, giveUp := context.WithCancel(t.Context())
	if _, err := cpulock.Alone(ctx, func(string) { giveUp() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestGamesArePlayedWhereThereCanBeNoCache(t *testing.T) {
	t.Setenv(cachedir.Variable, filepath.Join(testkit.Write(t, t.TempDir(), "file", ""), "cache"))
	var games cpulock.Games
	if !games.Begin() {
		t.Fatal("the game was held back")
	}
	games.End()
	if _, err := cpulock.Alone(t.Context(), nil); err == nil || !strings.Contains(err.Error(), cachedir.Variable) {
		t.Errorf("got %v", err)
	}
}
