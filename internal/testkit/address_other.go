//go:build !linux

package testkit

import (
	"net"
	"testing"
)

// Address is a port on loopback that was free just now. Only Linux can hold one for a server that comes later.
func Address(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}
