// Package uci speaks to one engine process. Every read and write has a deadline, and memory is bounded
// whatever the engine sends. It knows no rules and keeps no clocks.
package uci

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/proc"
)

const (
	mostOptionBytes = 1 << 20
	longestName     = 200
	// exitPatience is how long a process that has closed a pipe gets to end, so that we can say how it did.
	exitPatience = 250 * time.Millisecond
)

// Engine is a running engine. One goroutine at a time may use it.
type Engine struct {
	Name, Author string
	Options      Options
	// StaleMoves counts the bestmove lines that answered no question, and were discarded.
	StaleMoves int
	// KeepInfo keeps each search's info lines, TakeBounds lets a bound replace an exact score, and Ponders reads ponder moves.
	KeepInfo, TakeBounds, Ponders bool

	pipe
	search  search
	unwatch func() bool
}

// Start runs an engine, which is killed when the context ends. If log is not nil, it sees all traffic.
func Start(ctx context.Context, command proc.Command, log func(mark string, data []byte)) (*Engine, error) {
	if log != nil {
		also := command.OnStderr
		command.OnStderr = func(data []byte) {
			if log(stderrMark, data); also != nil {
				also(data)
			}
		}
	}
	process, err := proc.Start(command)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", command.Path, fail.Cause(err))
	}
	return &Engine{pipe: pipe{process: process, log: log}, unwatch: context.AfterFunc(ctx, process.Kill)}, nil
}

// Excuse extends every deadline by the time for which the watch saw this process stand still.
func (e *Engine) Excuse(pauses *pause.Watch) { e.pauses = pauses }

// Handshake sends uci and reads the engine's name and options.
func (e *Engine) Handshake(limit time.Duration) error {
	optionBytes := 0
	return e.exchange("uci\n", "uciok", limit, func(word string, rest []byte) {
		switch word {
		case "id":
			field, value := nextWord(rest)
			cleaned := text.Clean(text.Clip(string(bytes.Join(bytes.Fields(value), []byte(" "))), longestName))
			if string(field) == "name" {
				e.Name = cleaned
			} else if string(field) == "author" {
				e.Author = cleaned
			}
		case "option":
			if optionBytes += len(rest); optionBytes > mostOptionBytes {
				return
			}
			if option, ok := parseOption(text.Clean(string(rest))); ok {
				e.Options = append(e.Options, option)
			}
		}
	})
}

// Ready sends whole lines of commands, if any, and waits until the engine has dealt with them.
func (e *Engine) Ready(commands string, limit time.Duration) error {
	return e.exchange(commands+"isready\n", "readyok", limit, func(word string, _ []byte) {
		if word == "bestmove" {
			e.StaleMoves++
		}
	})
}

func (e *Engine) exchange(commands, answer string, limit time.Duration, other func(word string, rest []byte)) error {
	e.asked = time.Now()
	deadline := e.asked.Add(limit)
	err := e.write([]byte(commands), deadline)
	for err == nil {
		var line []byte
		if line, err = e.next(deadline); err == nil {
			word, rest := nextWord(bytes.TrimPrefix(line, []byte("\ufeff")))
			if string(word) == answer {
				return nil
			}
			other(string(word), rest)
		}
	}
	switch {
	case errors.Is(err, ErrLate):
		return fmt.Errorf("%w: %s never came within %v", err, answer, limit)
	case errors.Is(err, ErrGone):
		return fmt.Errorf("%w: it %s before %s", err, e.Departure(), answer)
	}
	return err
}

// Departure says how an engine that is gone went.
func (e *Engine) Departure() string {
	if e.process.Wait(exitPatience) {
		return "ended with " + e.Exit()
	}
	return "closed its input or output"
}

// Exit says how the process ended; it is empty while the process runs.
func (e *Engine) Exit() string { return e.process.Exit() }

// Dialogue is the last of the traffic, safe to print.
func (e *Engine) Dialogue() string { return e.transcript.String() }

// Stderr is the last of the engine's error output, safe to print.
func (e *Engine) Stderr() string { return strings.TrimSpace(text.CleanLines(e.process.Stderr())) }

// Quit asks the engine to end, and kills it if it has not within the limit. It tells whether the engine obeyed.
func (e *Engine) Quit(limit time.Duration) bool {
	defer e.Kill()
	deadline := time.Now().Add(limit)
	_ = e.write([]byte("quit\n"), deadline) // an engine that is gone has quit
	return e.process.Wait(time.Until(deadline))
}

// Kill ends the engine at once.
func (e *Engine) Kill() {
	e.unwatch()
	e.process.Kill()
}
