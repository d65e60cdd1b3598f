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
	gentle atomic.Bool
	code   atomic.Int32
	stop   func()
}

func watchInterrupts(parent context.Context, say func(string)) *interrupts {
	ctx, cancel := context.WithCancel(parent)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it
		signal.Notify(signals, syscall.SIGHUP)
	}
	i := &interrupts{now: ctx, drain: make(chan struct{}), stop: func() { signal.Stop(signals); cancel() }}
	go func() {
		defer i.stop() // a further signal then kills us, should the stop itself hang
		for draining := false; ; draining = true {
			select {
			case <-ctx.Done():
				return
			case received := <-signals:
				if i.code.Store(int32(exitInterrupt)); received != os.Interrupt {
					i.code.Store(int32(exitTerminate))
				}
				if received != os.Interrupt || draining || !i.gentle.Load() {
					return
				}
				close(i.drain)
				go say("Interrupted: letting the running games finish. Press Ctrl-C again to stop at once.")
			}
		}
	}()
	return i
}

// explain turns the error that a signal caused into its exit code.
func (i *interrupts) explain(err error) error {
	if errors.Is(err, context.Canceled) {
		return i.exit()
	}
	return err
}

// exit is the code for the signal that came last.
func (i *interrupts) exit() exitCode { return exitCode(max(i.code.Load(), int32(exitInterrupt))) }
