// Command arbiter plays chess engines against each other and says which is stronger.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"arbiter/internal/base/fail"
)

// exitCode ends a command that has said all there is to say.
type exitCode int

// The exit codes, which scripts rely on.
const (
	exitOK        exitCode = 0
	exitRejected  exitCode = 1 // an SPRT accepted H0, or a check found a fault
	exitBadInput  exitCode = 2
	exitUndecided exitCode = 3
	exitFailed    exitCode = 4
	exitInterrupt exitCode = 130
	exitTerminate exitCode = 143
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

func main() {
	// The quickest way to wait for an engine needs a Go processor to spare, even with a game on every core.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	os.Exit(int(exitCodeOf(func() error { return runApp(byProgramName(os.Args)) })))
}

// exitCodeOf runs a command and reports its error. A panic must not look like bad input, which is Go's code for it.
func exitCodeOf(command func() error) exitCode {
	err := func() (err error) {
		defer fail.Recover(&err)
		return command()
	}()
	if err == nil {
		return exitOK
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return code
	}
	say("arbiter: " + err.Error())
	if fail.IsInput(err) {
		return exitBadInput
	}
	return exitFailed
}
