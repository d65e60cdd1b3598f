package proc

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"
	"time"
)

func openOutput(t *testing.T) (*Output, *os.File) {
	before := runtime.GOMAXPROCS(2)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	o := newOutput(reader)
	t.Cleanup(func() {
		closeAll(o, writer)
		runtime.GOMAXPROCS(before)
	})
	return o, writer
}

// blockedRead starts a read, and returns once a thread is blocked in it.
func blockedRead(o *Output) <-chan error {
	ended := make(chan error, 1)
	go func() {
		_, err := o.Read(make([]byte, 1))
		ended <- err
	}()
	for blocked := false; !blocked; time.Sleep(time.Millisecond) {
		o.mutex.Lock()
		blocked = o.thread != 0
		o.mutex.Unlock()
	}
	return ended
}

func TestWhatEndsABlockedRead(t *testing.T) {
	for want, end := range map[error]func(o *Output, writer *os.File) error{
		os.ErrDeadlineExceeded: func(o *Output, _ *os.File) error { return o.SetReadDeadline(time.Now()) },
		os.ErrClosed:           func(o *Output, _ *os.File) error { return o.Close() },
		io.EOF:                 func(_ *Output, writer *os.File) error { return writer.Close() },
		nil: func(_ *Output, writer *os.File) error {
			_, err := writer.WriteString("x")
			return err
		},
	} {
		o, writer := openOutput(t)
		ended := blockedRead(o)
		if err := end(o, writer); err != nil {
			t.Fatal(err)
		}
		if got := <-ended; !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// The alarm may ring before, during or after the start of the system call. No read may hang, and no byte be lost.
func TestAnAlarmAtAnyMomentEndsTheRead(t *testing.T) {
	o, writer := openOutput(t)
	random := rand.New(rand.NewPCG(1, 1))
	buffer := make([]byte, 8)
	for i := range 2000 {
		o.mutex.Lock()
		if !o.polledSince.IsZero() {
			o.polledSince = time.Now().Add(-leastPolling) // so that it blocks again at once
		}
		o.mutex.Unlock()
		err := o.SetReadDeadline(time.Now().Add(time.Duration(random.IntN(60)) * time.Microsecond))
		if _, readErr := o.Read(buffer); err != nil || !errors.Is(readErr, os.ErrDeadlineExceeded) {
			t.Fatalf("read %d: got %v and %v", i, err, readErr)
		}
		_, err = writer.Write([]byte{byte(i)})
		if err := errors.Join(err, o.SetReadDeadline(time.Time{})); err != nil {
			t.Fatal(err)
		}
		if n, err := o.Read(buffer); n != 1 || buffer[0] != byte(i) {
			t.Fatalf("read %d: got %v, %v", i, buffer[:n], err)
		}
	}
}
