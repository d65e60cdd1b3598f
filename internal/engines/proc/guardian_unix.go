//go:build unix

package proc

import (
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// guardianScript waits for the end of its input, which comes when we die in any way, and kills the groups last listed.
const guardianScript = `trap '' INT TERM HUP
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done`

// guardian kills the engines' process groups if we are killed. The kernel can do that only for direct
// children, and only on Linux. There is one for the whole process, and it runs only while there are groups.
type guardian struct {
	mutex  sync.Mutex
	groups []int
	shell  *exec.Cmd
	input  io.WriteCloser
}

var theGuardian guardian

func (g *guardian) watch(group int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.groups = append(g.groups, group)
	if g.shell == nil {
		g.start()
	}
	g.update()
}

func (g *guardian) forget(group int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.groups = slices.DeleteFunc(g.groups, func(other int) bool { return other == group })
	g.update()
	if len(g.groups) == 0 && g.shell != nil {
		_ = g.shell.Process.Kill() // it has nothing left to do
		_ = g.shell.Wait()
		g.shell = nil
	}
}

// start does without a guardian where there is no shell, as in a bare container, whose end kills all anyway.
func (g *guardian) start() {
	shell := exec.Command("/bin/sh", "-c", guardianScript, "engine-guardian")
	shell.Env = []string{}
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if input, err := shell.StdinPipe(); err == nil && shell.Start() == nil {
		g.shell, g.input = shell, input
	}
}

func (g *guardian) update() {
	if g.shell != nil {
		fmt.Fprintln(g.input, strings.Trim(fmt.Sprint(g.groups), "[]"))
	}
}
