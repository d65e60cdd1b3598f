// Package fail tells errors in what the user gave us from errors that stop a run, for the exit code.
package fail

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
)

type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// Input marks an error as a fault in a command line, config or input file. Nil stays nil.
func Input(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// Inputf formats an error and marks it as Input does.
func Inputf(format string, args ...any) error { return Input(fmt.Errorf(format, args...)) }

// At is an input error that starts with where the input stands, such as "match.yaml:7", if that is known.
func At(origin, format string, args ...any) error {
	if origin == "" {
		return Inputf(format, args...)
	}
	return Inputf("%s: %w", origin, fmt.Errorf(format, args...))
}

// IsInput tells whether the user's input caused the error.
func IsInput(err error) bool { return errors.As(err, new(inputError)) }

// Cause drops the operation and path from a file error, for messages that name the file themselves.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// Recover turns a panic into an error, so that engines are stopped and the exit code is kept. Defer it directly.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = Panic(cause)
	}
}

// Panic describes a recovered panic. Call it from the deferred function, where the stack still shows the cause.
func Panic(cause any) error {
	return fmt.Errorf("internal error, please report it: %v\n%s", cause, debug.Stack())
}
