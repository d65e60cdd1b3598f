package workers

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"arbiter/internal/base/address"
	"arbiter/internal/base/fail"
)

// embeddedName is how a client knows that the token is all that the server wants.
const embeddedName = "arbiter-coordinator"

// embeddedServer is the embedded NATS server.
type embeddedServer struct {
	*server.Server
	folder string
}

// startServer listens, and gives JetStream the folder that it insists on, beside the database.
func startServer(s Settings) (*embeddedServer, error) {
	host, port, err := address.Complete(s.Listen)
	if err != nil {
		return nil, err
	}
	options := &server.Options{
		ServerName:    embeddedName,
		Host:          host,
		Authorization: s.Token,
		JetStream:     true,
		NoLog:         true,
		NoSigs:        true,
		MaxPayload:    8 << 20,
	}
	switch {
	case s.Cert != "" || s.Key != "":
		pair, err := s.keyPair()
		if err != nil {
			return nil, err
		}
		options.TLSConfig = &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}
		options.TLSTimeout = 10 // seconds
	case !address.IsLoopback(host) && !s.NoTLS:
		return nil, fail.Inputf("%s is beyond loopback, so it needs TLS; "+
			"give --tls-cert and --tls-key, or pass --no-tls to send the token in the clear", s.Listen)
	}
	// The server would not say why it cannot listen.
	probe, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fail.Inputf("cannot listen for workers on %s: %w; choose another address", s.Listen, err)
	}
	options.Port = probe.Addr().(*net.TCPAddr).Port
	// Holding the port shows that a folder of this name is left from a run that was killed.
	e := &embeddedServer{folder: fmt.Sprintf("%s-nats-%d", s.Beside, options.Port)}
	options.StoreDir = e.folder
	if err := errors.Join(os.RemoveAll(e.folder), probe.Close()); err != nil {
		return nil, err
	}
	if e.Server, err = server.NewServer(options); err != nil {
		return nil, err
	}
	e.Start()
	if !e.ReadyForConnections(10*time.Second) || !e.JetStreamEnabled() {
		e.close()
		return nil, fmt.Errorf("the embedded NATS server did not start on %s with its files in %s", s.Listen, e.folder)
	}
	return e, nil
}

func (e *embeddedServer) close() {
	e.Shutdown()
	e.WaitForShutdown()
	_ = os.RemoveAll(e.folder) // the next run on this port would remove it
}

// connect joins the server from within this process.
func (e *embeddedServer) connect(a Access) (channel, error) {
	c := a.newChannel(&login{Access: a})
	options := append(c.health.handlers(), nats.InProcessServer(e), nats.Token(a.Token))
	var err error
	c.Conn, err = nats.Connect("", options...)
	return c, err
}
