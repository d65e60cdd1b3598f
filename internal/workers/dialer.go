package workers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"

	"arbiter/internal/base/address"
)

// serverInfo is from the line with which a server greets a client. The library keeps it from a client that is refused.
type serverInfo struct {
	Name  string `json:"server_name"`
	Nonce string `json:"nonce"` // there if the server knows users by their keys
}

// dialer connects to the servers that we name, and to the other nodes that they tell of.
type dialer struct {
	onlyLoopback bool
	heard        func(*serverInfo)
}

func (d dialer) Dial(network, at string) (net.Conn, error) {
	host, _, err := net.SplitHostPort(at)
	if err != nil {
		return nil, err
	}
	if d.onlyLoopback && !address.IsLoopback(host) {
		return nil, fmt.Errorf("the node at %s is beyond loopback, which needs TLS or --no-tls", at)
	}
	conn, err := net.DialTimeout(network, at, connectTimeout)
	if err != nil {
		return nil, err
	}
	return &overheard{Conn: conn, heard: d.heard}, nil
}

// overheard reports a greeting that comes in the first read. It only sharpens a message, so one in pieces is let go.
type overheard struct {
	net.Conn
	heard func(*serverInfo) // nil after the first read
}

func (o *overheard) Read(buffer []byte) (int, error) {
	n, err := o.Conn.Read(buffer)
	if o.heard != nil {
		info := new(serverInfo)
		if json.Unmarshal(bytes.TrimPrefix(buffer[:n], []byte("INFO ")), info) == nil {
			o.heard(info)
		}
		o.heard = nil
	}
	return n, err
}
