package fastchess

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// locate finds an engine's program. Where fastchess would not miss it before its first game, the failure is kept.
func (p *parser) locate(e *spec.Engine, index int) {
	var lookup dropin.Reader
	given := *e
	lookup.Locate(e)
	if lookup.Err == nil {
		return
	}
	path := given.Command
	if !filepath.IsAbs(path) && given.Dir != "" {
		path = strings.TrimSuffix(given.Dir, "/") + "/" + path
	}
	info, err := os.Stat(path)
	switch {
	case given.Command == "" || p.ToYAML:
		p.Fail("%w", lookup.Err)
	case (given.Dir != "" || filepath.IsAbs(path)) && (err != nil || info.IsDir()):
		p.Fail("Engine binary does not exist: %s\n%w", path, lookup.Err)
	case p.missing == nil && err != nil:
		p.missing = &player.StartError{Index: index, Err: fmt.Errorf("%w: %w", lookup.Err, exec.ErrNotFound)}
	case p.missing == nil:
		p.missing = &player.StartError{Index: index, Err: fmt.Errorf("%w: %w", lookup.Err, fs.ErrPermission)}
	}
}

// printStartFailure has the words of fastchess on stdout, and ours, which say more, on stderr.
func (r *reporter) printStartFailure(failure *player.StartError) {
	if r.profiles == nil && failure.Index < 2 && r.Own.Played.count() == 0 {
		first := game.Seat{Number: 1, Players: [2]int{0, 1}}
		if r.Reverse {
			first.Players = [2]int{1, 0}
		}
		r.planned = r.gamesInSchedule()
		r.started(game.Fixture{Seat: first})
	}
	name := r.tournament.Engines[failure.Index].Name
	// Under -strict, fastchess has stopped at the silence before it comes to say this.
	if hushed := r.Own.Strict && r.Log.Level <= warnLevel && isSilence(failure); !hushed {
		r.print("Fatal; %s engine startup failure: \"%s\"\n", name, startFailureText(failure))
	}
	r.Note(failure.Error())
}

func (r *reporter) gamesInSchedule() int {
	engines := len(r.tournament.Engines)
	seeds := engines - 1
	if r.tournament.Format == spec.Gauntlet {
		seeds = r.tournament.Seeds
	}
	pairings := seeds*engines - seeds*(seeds+1)/2
	return pairings * r.Rounds * r.Games
}

func isSilence(err error) bool {
	return errors.Is(err, player.ErrLate) || errors.Is(err, player.ErrGone)
}

func startFailureText(err error) string {
	switch {
	case isSilence(err):
		return "Engine didn't respond to uciok after startup"
	case errors.Is(err, fs.ErrPermission):
		return "posix_spawn failed: Permission denied"
	case errors.Is(err, syscall.ENOEXEC):
		return "posix_spawn failed: Exec format error"
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, exec.ErrNotFound):
		return "posix_spawn failed: No such file or directory"
	}
	return err.Error()
}

// invocation is the part of the process's command line that comes before the flags.
func invocation(args []string) string {
	before := len(os.Args) - len(args)
	if before < 1 {
		return "fastchess"
	}
	return strings.Join(os.Args[:before], " ")
}
