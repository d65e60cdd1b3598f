//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"arbiter/internal/testkit"
)

// hubAddress is the coordinator's, inside the test's own network.
const hubAddress = "192.0.2.1"

// network is some namespaces that are wired to a hub, which is one too. Nothing of it touches this machine's network.
type network struct {
	*folder
	tool   string
	prefix string
}

func newNetwork(f *folder, machines ...string) network {
	n := network{f, testkit.Program(f, "ip"), fmt.Sprintf("arbiter-test-%d-", os.Getpid())}
	for _, name := range append([]string{"hub"}, machines...) {
		if out, err := exec.Command(n.tool, "netns", "add", n.prefix+name).CombinedOutput(); err != nil {
			f.Skipf("network namespaces cannot be made here: %s", out)
		}
		f.Cleanup(func() { _ = exec.Command(n.tool, "netns", "delete", n.prefix+name).Run() }) // it is only a name
	}
	n.ip("hub", "link set lo up")
	n.ip("hub", "link add name hub type bridge")
	n.ip("hub", "address add "+hubAddress+"/24 dev hub")
	n.ip("hub", "link set hub up")
	for i, name := range machines {
		n.ip("hub", fmt.Sprintf("link add name %s type veth peer name wire netns %s", name, n.prefix+name))
		n.ip("hub", fmt.Sprintf("link set %s master hub up", name))
		n.ip(name, fmt.Sprintf("address add 192.0.2.%d/24 dev wire", i+2))
		n.ip(name, "link set wire up")
	}
	return n
}

func (n network) ip(machine, command string) {
	n.Helper()
	n.startProgram(n.tool, words("-n "+n.prefix+machine+" "+command)...).wait(0)
}

func (n network) startOn(machine, command string) *process {
	return n.startProgram(n.tool, append([]string{"netns", "exec", n.prefix + machine, self(n.T)}, words(command)...)...)
}

func TestWorkersServeAQueueThroughAPartitionAndKills(t *testing.T) {
	t.Parallel()
	whole, addLate := fiveJobs(t)
	r, addLateToo := fiveJobs(t)
	r.env = append(r.env, "ARBITER_TOKEN="+token)
	n := newNetwork(r.folder, "one", "two")
	addLate()
	addLateToo()
	whole.run(0, "queue", "run", "--until-empty", "--concurrency", "2")

	certificate, key := r.outside.path("cert.pem"), r.outside.path("key.pem")
	r.startProgram(testkit.Program(t, "openssl"), words("req -x509 -newkey rsa:2048 -nodes -subj /CN=arbiter "+
		"-addext subjectAltName=IP:"+hubAddress+" -keyout "+key+" -out "+certificate)...).wait(0)
	coordinator := func() *process {
		return n.startOn("hub", fmt.Sprintf("queue run --until-empty --concurrency 0 --lease 2s --listen-workers %s:4222 "+
			"--tls-cert %s --tls-key %s", hubAddress, certificate, key))
	}
	worker := func(name string) *process {
		return n.startOn(name, fmt.Sprintf("worker --join %s:4222 --tls-ca %s --name %s --concurrency 1 "+
			"--accept-builds --cache %s", hubAddress, certificate, name, r.outside.path(name)))
	}
	gamesOf := func(name string) string { return r.query("SELECT count(*) FROM games WHERE worker = '" + name + "'") }
	untilGamesOf := func(name string) {
		t.Helper()
		before := gamesOf(name)
		r.until("games of "+name, func() bool { return gamesOf(name) != before })
	}
	// A job without an end keeps the queue from running out before all has happened.
	endless := r.add("--priority -1 run " + r.outside.write("endless.yaml", pair+"rounds: 100000\nwait: 50ms"))
	hub, one, two := coordinator(), worker("one"), worker("two")
	untilGamesOf("one")
	n.ip("hub", "link set one down")
	hub.untilSaid("worker one has fallen silent")
	untilGamesOf("two")
	n.ip("hub", "link set one up")
	untilGamesOf("one")
	two.signal(syscall.SIGKILL)
	two.wait(-1)
	two = worker("two")
	untilGamesOf("one")
	t.Log("before the coordinator is killed:", r.statuses())
	hub.signal(syscall.SIGKILL)
	hub.wait(-1)
	hub = coordinator()
	untilGamesOf("two")
	untilGamesOf("one")
	r.run(0, "queue", "cancel", endless)
	hub.wait(0)
	one.terminate()
	two.terminate()
	r.wantStatuses("finished finished failed finished finished cancelled")
	r.agreesWith(whole)
}
