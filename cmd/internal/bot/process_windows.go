package bot

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// isolate keeps Ctrl-C from the engine.
func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// adopt puts the engine in a job, and returns a function that kills it and its children.
// If Windows refuses the job, only the engine itself is killed.
func adopt(engine *os.Process) (kill func()) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return func() { _ = engine.Kill() }
	}
	_ = engine.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = engine.Kill()
	}
}
