//go:build unix

package bot

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the engine a process group, which its children share and Ctrl-C doesn't reach.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// adopt returns a function that kills the engine and its children.
func adopt(engine *os.Process) (kill func()) {
	return func() {
		_ = syscall.Kill(-engine.Pid, syscall.SIGKILL)
		_ = engine.Kill() // in case it has left the group
	}
}
