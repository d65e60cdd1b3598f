// Package cpulock keeps timed games and builds from running at the same time, in all of a user's Arbiter processes.
//
// Timed games share one lock. A build first takes another, which lets no new game begin, and then waits for theirs.
package cpulock

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"arbiter/internal/base/cachedir"
	"arbiter/internal/base/filelock"
)

const (
	buildsFile = "builds.lock"
	gamesFile  = "games.lock"
	create     = os.O_RDONLY | os.O_CREATE
)

// Games holds the lock for any number of timed games. The zero value is ready, and safe for concurrent use.
type Games struct {
	mutex   sync.Mutex
	folder  string
	playing int
	lock    *os.File
}

// Begin tells whether a game may begin now. If so, End must follow it.
// Where the locks cannot be made, nothing can be built either, so it may.
func (g *Games) Begin() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.folder == "" {
		g.folder, _ = cachedir.Make("")
	}
	if g.folder != "" && !g.share() {
		return false
	}
	g.playing++
	return true
}

func (g *Games) share() bool {
	builds, err := filelock.Share(filepath.Join(g.folder, buildsFile), create, 0)
	if err != nil {
		return !errors.Is(err, filelock.ErrHeld)
	}
	defer builds.Close()
	if g.lock == nil {
		g.lock, err = filelock.Share(filepath.Join(g.folder, gamesFile), create, 0)
	}
	return !errors.Is(err, filelock.ErrHeld)
}

// End lets builds go ahead once no game is left.
func (g *Games) End() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.playing--
	if g.playing == 0 && g.lock != nil {
		_ = g.lock.Close() // nothing was written
		g.lock = nil
	}
}

// Alone waits until no other build and no timed game is running, and lets none begin until the release.
// It says what it waits for, if that takes a while.
func Alone(ctx context.Context, say func(string)) (release func(), err error) {
	folder, err := cachedir.Make("")
	if err != nil {
		return nil, err
	}
	builds, err := await(ctx, filepath.Join(folder, buildsFile), func() {
		say("Waiting for another of Arbiter's builds to end.")
	})
	if err != nil {
		return nil, err
	}
	games, err := await(ctx, filepath.Join(folder, gamesFile), func() {
		say("Waiting for the timed games that are being played on this machine to end, since a build would slow them.")
	})
	if err != nil {
		return nil, errors.Join(err, builds.Close())
	}
	return func() {
		_ = games.Close() // nothing was written to either
		_ = builds.Close()
	}, nil
}

func await(ctx context.Context, path string, announce func()) (*os.File, error) {
	const eachTry, quietTries = 100 * time.Millisecond, 10
	for tries := 0; ctx.Err() == nil; tries++ {
		if tries == quietTries {
			announce()
		}
		if lock, err := filelock.Open(path, create, eachTry); !errors.Is(err, filelock.ErrHeld) {
			return lock, err
		}
	}
	return nil, ctx.Err()
}
