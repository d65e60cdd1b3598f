// Package address reads the addresses that we listen on, which are on loopback unless they name another host.
package address

import (
	"cmp"
	"net"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
)

// Complete fills in loopback where an address is only a port.
func Complete(address string) (host, port string, err error) {
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err = net.SplitHostPort(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", "", fail.Inputf("%q is not an address; write PORT or HOST:PORT, as in 8080 or 0.0.0.0:8080",
			strings.TrimPrefix(address, ":"))
	}
	return cmp.Or(host, "127.0.0.1"), port, nil
}

// IsLoopback tells whether a host, without its port, can only be this machine.
func IsLoopback(host string) bool {
	host = strings.ToLower(strings.Trim(host, "[]"))
	return host == "localhost" || host == "localhost." || net.ParseIP(host).IsLoopback()
}
