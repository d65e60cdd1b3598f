// Package broker runs NATS servers on loopback for tests, with certificates and links that are slow or break.
package broker

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"arbiter/internal/testkit"
)

// Server is a NATS server in this process, which stops with its test.
type Server struct {
	*server.Server
	Address string
	config  string
}

// Start runs a server with a config in the server's own language, to which it adds the address and the folder.
func Start(t testing.TB, config string) *Server {
	t.Helper()
	s := &Server{Address: testkit.Address(t), config: config}
	s.Restart(t)
	return s
}

// Restart stops the server if it runs, and starts it with nothing stored.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	s.Stop()
	folder := t.TempDir()
	options, err := server.ProcessConfigFile(testkit.Write(t, folder, "conf", "listen: "+s.Address+"\n"+s.config))
	if err != nil {
		t.Fatal(err)
	}
	options.StoreDir = folder
	options.NoLog = true
	options.NoSigs = true
	if s.Server, err = server.NewServer(options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Stop)
	s.Start()
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("the NATS server did not start")
	}
}

// Stop may be called more than once.
func (s *Server) Stop() {
	if s.Server != nil {
		s.Shutdown()
		s.WaitForShutdown()
	}
}

// Cluster starts nodes with JetStream, and waits until they all know each other.
func Cluster(t testing.TB, size int, config string) []*Server {
	t.Helper()
	var routes []string
	for range size {
		routes = append(routes, testkit.Address(t))
	}
	var nodes []*Server
	for i, route := range routes {
		nodes = append(nodes, Start(t, fmt.Sprintf(
			"server_name: n%d\njetstream: {}\ncluster: {name: c, listen: %q, routes: [\"nats://%s\"]}\n%s",
			i, route, strings.Join(routes, `", "nats://`), config)))
	}
	Until(t, "the cluster", func() bool { return formed(nodes) })
	return nodes
}

// formed asks every node, since any may become the leader that places a stream.
func formed(nodes []*Server) bool {
	led := false
	for _, node := range nodes {
		if !node.JetStreamIsCurrent() || len(node.ActivePeers()) < len(nodes) {
			return false
		}
		led = led || node.JetStreamIsLeader() && len(node.JetStreamClusterPeers()) == len(nodes)
	}
	return led
}

// Until fails the test unless something comes to hold.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
