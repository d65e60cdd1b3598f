package main

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"os"
	"slices"
	"strings"

	"arbiter/internal/base/address"
)

// hostsFor lists the ways to reach a server that is bound to an address, best first. There is at least one.
// Given is the host as the user wrote it.
func hostsFor(bound, given string) []string {
	if net.ParseIP(bound).IsUnspecified() {
		hosts := ownAddresses()
		if name, err := os.Hostname(); err == nil && len(hosts) > 0 {
			hosts = append(hosts, name)
		}
		return append(hosts, "127.0.0.1", "localhost")
	}
	if address.IsLoopback(bound) {
		return []string{bound, given, "localhost"}
	}
	return []string{bound, given} // a name may mean something else on another machine
}

// ownAddresses are those at which other machines may reach this one, IPv4 first.
// The system lists its real interfaces before the bridges that are added later.
func ownAddresses() []string {
	var four, six []string
	interfaces, _ := net.Interfaces() // without them, only loopback is offered
	for _, link := range interfaces {
		if link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := link.Addrs()
		for _, at := range addresses {
			network, ok := at.(*net.IPNet)
			switch {
			case !ok || !network.IP.IsGlobalUnicast():
			case network.IP.To4() != nil:
				four = append(four, network.IP.String())
			default:
				six = append(six, network.IP.String())
			}
		}
	}
	return append(four, six...)
}

// certificateChain is a server's certificate, and then those that vouch for it. It is empty if it cannot be read.
type certificateChain []*x509.Certificate

func readChain(certPath, keyPath string) certificateChain {
	pair, _ := tls.LoadX509KeyPair(certPath, keyPath) // the server has just read them
	chain, _ := x509.ParseCertificates(slices.Concat(pair.Certificate...))
	return chain
}

// nameAmong picks a host that the certificate is valid for. Beyond loopback, its own names come before loopback's:
// whoever made it knew what the machine is called from outside.
func (c certificateChain) nameAmong(hosts []string, loopback bool) (name string, valid bool) {
	if len(c) == 0 {
		return hosts[0], false
	}
	candidates := hosts
	if !loopback {
		candidates = slices.Concat(hosts, c.names())
		candidates = slices.DeleteFunc(candidates, address.IsLoopback)
		candidates = append(candidates, hosts...)
	}
	for _, host := range candidates {
		if c[0].VerifyHostname(host) == nil {
			return host, true
		}
	}
	return hosts[0], false
}

func (c certificateChain) names() []string {
	var names []string
	machine, _ := os.Hostname() // without it, a wildcard gives no valid name
	machine, _, _ = strings.Cut(machine, ".")
	for _, name := range c[0].DNSNames {
		names = append(names, strings.Replace(name, "*", machine, 1))
	}
	for _, ip := range c[0].IPAddresses {
		if !ip.IsUnspecified() {
			names = append(names, ip.String())
		}
	}
	return names
}

// trusted tells whether this machine's authorities vouch for the certificate. A worker's are taken to be the same.
func (c certificateChain) trusted() bool {
	if len(c) == 0 {
		return false
	}
	intermediates := x509.NewCertPool()
	for _, certificate := range c[1:] {
		intermediates.AddCert(certificate)
	}
	_, err := c[0].Verify(x509.VerifyOptions{Intermediates: intermediates})
	return err == nil
}
