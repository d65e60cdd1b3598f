package testkit

import (
	"errors"
	"fmt"
	"syscall"
	"testing"
)

// Address is a port on loopback that the test's servers may listen on, and leave, as often as they like.
// A socket that is bound and does not listen holds it, so the system gives it to nobody who asks for any port.
func Address(t testing.TB) string {
	t.Helper()
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Close(socket) })
	bindErr := syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}})
	shareErr := syscall.SetsockoptInt(socket, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1)
	bound, err := syscall.Getsockname(socket)
	if err := errors.Join(bindErr, shareErr, err); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("127.0.0.1:%d", bound.(*syscall.SockaddrInet4).Port)
}
