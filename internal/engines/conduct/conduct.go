// Package conduct tests whether an engine keeps to UCI or xboard: its handshake, options, moves, limits, stop and quit.
package conduct

import (
	"context"
	"errors"
	"fmt"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/proc"
)

const (
	// DefaultDeadline is how long an engine may take to start, unless it is given longer.
	DefaultDeadline = 10 * time.Second
	// leastPatience is the wait for an answer that should come at once.
	leastPatience = 3 * time.Second
	// faultyBudget is how long the checks go on once the verdict is known. Starting the engine does not count.
	faultyBudget = 11 * time.Second
	longestQuote = 300
)

// Status is the outcome of a check.
type Status string

// The outcomes. Only Fault rejects an engine.
const (
	Pass    Status = "pass"
	Warning Status = "warning"
	Fault   Status = "fault"
	Skipped Status = "skipped"
)

// Result is what one check found. Its texts are safe to print.
type Result struct {
	Check    string `json:"check"`
	Status   Status `json:"status"`
	Detail   string `json:"detail"`
	Sent     string `json:"sent,omitempty"`
	Received string `json:"received,omitempty"`
}

// Report is what all checks found.
type Report struct {
	Engine   string   `json:"engine"`
	Faults   int      `json:"faults"`
	Warnings int      `json:"warnings"`
	Checks   []Result `json:"checks"`
}

// Setting is a value for an option.
type Setting struct{ Name, Value string }

// Subject is the engine to test.
type Subject struct {
	Command  proc.Command
	Xboard   bool // it speaks that protocol, and not UCI
	Settings []Setting
	Deadline time.Duration // for the handshake and for setting options
}

// finding is an error that ends a check with a status other than Fault.
type finding struct {
	status Status
	detail string
}

func (f finding) Error() string { return f.detail }

func warningf(format string, args ...any) error {
	return finding{Warning, fmt.Sprintf(format, args...)}
}

// check returns what it saw if all is well. Any error but a finding or an input error is the engine's fault.
type check struct {
	name string
	run  func(*interview) (string, error)
}

func checks() []check {
	return []check{
		{"handshake", checkHandshake},
		{"options", checkOptions},
		{"depth", checkDepth},
		{"nodes", checkNodes},
		{"movetime", checkMoveTime},
		{"clock", checkClock},
		{"stop", checkStop},
		{"game", legalIn(gamePositions())},
		{"castling", legalIn(castlingPositions())},
		{"en-passant", legalIn(enPassantPositions())},
		{"promotion", legalIn(promotionPositions())},
		{"chess960", checkChess960},
		{"quit", checkQuit},
	}
}

// Run makes every check, and shows each result as it comes. It fails only on bad input or when the context ends.
func Run(ctx context.Context, subject Subject, show func(Result)) (Report, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pauses, err := pause.Start()
	if err != nil {
		return Report{}, err
	}
	defer pauses.Stop()
	s := &interview{Subject: subject, ctx: ctx, pauses: pauses, began: time.Now()}
	s.patience = max(leastPatience, subject.Deadline/10*3)
	defer s.discardEngine()
	all := checks()
	if subject.Xboard {
		all = xboardChecks()
	}
	for _, c := range all {
		detail, err := s.attempt(c)
		if ctx.Err() != nil {
			return Report{}, ctx.Err()
		}
		if fail.IsInput(err) {
			return Report{}, err
		}
		result := s.conclude(c.name, detail, err)
		s.report.Checks = append(s.report.Checks, result)
		show(result)
	}
	return s.report, nil
}

func (s *interview) attempt(c check) (string, error) {
	s.sent, s.received = "", ""
	if s.unstartable {
		return "", finding{Skipped, "the engine does not start"}
	}
	if err := s.withinBudget(); err != nil {
		return "", err
	}
	if s.engine == nil && s.xboard.Player == nil {
		if err := s.start(); err != nil {
			s.unstartable = true
			return "", err
		}
	}
	return c.run(s)
}

func (s *interview) withinBudget() error {
	if s.report.Faults > 0 && time.Since(s.began)-s.starting > faultyBudget {
		return finding{Skipped, "out of time; mend the faults above first"}
	}
	return nil
}

func (s *interview) conclude(name, detail string, err error) Result {
	result := Result{Check: name, Status: Pass, Detail: quote(detail)}
	if err == nil {
		return result
	}
	result.Status, result.Detail = Fault, quote(err.Error())
	if found, ok := errors.AsType[finding](err); ok {
		result.Status = found.status
	}
	switch result.Status {
	case Skipped:
		return result
	case Warning:
		s.report.Warnings++
	default:
		s.report.Faults++
		s.discardEngine() // whatever state the fault left must not fail the next check
	}
	result.Sent, result.Received = quote(s.sent), quote(s.received)
	return result
}

func quote(foreign string) string { return text.Clean(text.Clip(foreign, longestQuote)) }
