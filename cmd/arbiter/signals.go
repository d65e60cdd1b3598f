package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// interrupts turns signals into two kinds of stop.
type interrupts struct {
	now   context.Context // ends when all must stop at once
	drain chan struct{}   // closes when no new game may start
	// gentle is set once there can be games worth waiting for. Until then one Ctrl-C stops all.
	gentle     atomic.Bool
	terminated atomic.Bool // by a signal other than Ctrl-C
	stop       func()
}

func watchInterrupts(parent context.Context, say func(string)) *interrupts {
	ctx, cancel := context.WithCancel(parent)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it
		signal.Notify(signals, syscall.SIGHUP)
	}
	i := &interrupts{now: ctx, drain: make(chan struct{})}
	i.stop = func() {
		signal.Stop(signals)
		cancel()
	}
	go i.watch(signals, say)
	return i
}

// watch returns when all must stop.
func (i *interrupts) watch(signals <-chan os.Signal, say func(string)) {
	defer i.stop() // a further signal then kills us, should the stop itself hang
	draining := false
	for {
		select {
		case <-i.now.Done():
			return
		case received := <-signals:
			if received != os.Interrupt {
				i.terminated.Store(true)
				return
			}
			if draining || !i.gentle.Load() {
				return
			}
			draining = true
			close(i.drain)
			go say("Interrupted: letting the running games finish. Press Ctrl-C again to stop at once.")
		}
	}
}

// interrupted tells whether any signal has come.
func (i *interrupts) interrupted() bool {
	select {
	case <-i.now.Done():
		return true
	case <-i.drain:
		return true
	default:
		return false
	}
}

// explain turns the error that a signal caused into its exit code.
func (i *interrupts) explain(err error) error {
	if errors.Is(err, context.Canceled) {
		return i.exit()
	}
	return err
}

// exit is the code for the signal that came last.
func (i *interrupts) exit() exitCode {
	if i.terminated.Load() {
		return exitTerminate
	}
	return exitInterrupt
}
