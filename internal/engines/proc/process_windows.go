package proc

import (
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a job object. Windows kills its processes when our handle to it closes, as it does when we die.
type family struct {
	mutex sync.Mutex
	job   windows.Handle
}

func startFamily(command *exec.Cmd, cpus []int) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	basic := &limits.BasicLimitInformation
	basic.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	for _, cpu := range cpus {
		basic.LimitFlags |= windows.JOB_OBJECT_LIMIT_AFFINITY
		basic.Affinity |= 1 << cpu
	}
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// A group of its own keeps the console's Ctrl-C from the engine.
		command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
		err = command.Start()
	}
	if err == nil {
		if err = assign(job, command.Process.Pid); err != nil {
			err = errors.Join(err, command.Process.Kill(), command.Wait())
		}
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return &family{job: job}, nil
}

func assign(job windows.Handle, pid int) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	return errors.Join(windows.AssignProcessToJobObject(job, process), windows.CloseHandle(process))
}

func (f *family) kill() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.job != 0 {
		_ = windows.CloseHandle(f.job) // the handle is ours and open
		f.job = 0
	}
}

func (f *family) release() { f.kill() }

// openPipe makes a named pipe, since anonymous ones take no deadlines. Only our end is asynchronous.
func openPipe(way direction) (ours, theirs *os.File, err error) {
	name := `\\.\pipe\arbiter-` + rand.Text()
	mode := uint32(windows.PIPE_ACCESS_INBOUND)
	access := uint32(windows.GENERIC_WRITE | windows.FILE_READ_ATTRIBUTES)
	if way == childReads {
		mode = windows.PIPE_ACCESS_OUTBOUND
		access = windows.GENERIC_READ | windows.FILE_WRITE_ATTRIBUTES
	}
	mode |= windows.FILE_FLAG_OVERLAPPED | windows.FILE_FLAG_FIRST_PIPE_INSTANCE
	const size = 64 << 10
	server, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(name), mode,
		windows.PIPE_TYPE_BYTE|windows.PIPE_REJECT_REMOTE_CLIENTS, 1, size, size, 0, nil)
	if err != nil {
		return nil, nil, err
	}
	client, err := windows.CreateFile(windows.StringToUTF16Ptr(name), access, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		return nil, nil, errors.Join(err, windows.CloseHandle(server))
	}
	return os.NewFile(uintptr(server), name), os.NewFile(uintptr(client), name), nil
}

func isBrokenPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA) ||
		errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}

func describeExit(state *os.ProcessState) string { return state.String() }

// Pinnable lists the processors that engines can be pinned to: those of the first processor group.
func Pinnable() (cpus []int) {
	for cpu := range min(runtime.NumCPU(), 64) {
		cpus = append(cpus, cpu)
	}
	return cpus
}

// self is a path that runs this program.
func self() (string, error) { return os.Executable() }
