package broker

import (
	"io"
	"net"
	"sync"
	"testing"
)

// Relay stands before a server, and cuts each connection once it has passed so many bytes to the client.
// It returns its own address.
func Relay(t testing.TB, server string, bytes int64) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var relaying sync.WaitGroup
	t.Cleanup(func() {
		_ = listener.Close()
		relaying.Wait()
	})
	relaying.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			relaying.Go(func() { relay(client, server, bytes) })
		}
	})
	return listener.Addr().String()
}

// relay drops its errors, which are the point of it.
func relay(client net.Conn, address string, bytes int64) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	var upstream sync.WaitGroup
	upstream.Go(func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	})
	_, _ = io.CopyN(client, server, bytes)
	_ = client.Close()
	upstream.Wait()
}
