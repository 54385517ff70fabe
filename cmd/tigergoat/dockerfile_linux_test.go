package main_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

const projectRoot = "../.."

// image is what the Dockerfile describes, assembled in a folder without a container engine.
// This machine stands in for the build stage.
type image struct {
	t            *testing.T
	context, out string // the build stage's working folder, and its /out
	root         string // empty until the last stage begins

	uid, gid                int
	workdir                 string
	env, volumes, ports     []string
	entrypoint, defaultArgs []string
}

// assembleImage follows the Dockerfile, and fails on an instruction that it can't follow.
func assembleImage(t *testing.T) *image {
	im := &image{t: t, context: t.TempDir(), out: t.TempDir()}
	for _, line := range instructions(t, "Dockerfile") {
		switch instruction, rest, _ := strings.Cut(line, " "); {
		case line == "FROM scratch":
			im.root = t.TempDir()
			require.NoError(t, os.Chmod(im.root, 0o755))
		case im.root == "":
			im.build(instruction, rest)
		default:
			im.add(instruction, rest)
		}
	}
	require.NotEmpty(t, im.root, "the last stage must start from scratch")
	return im
}

// instructions returns the lines of a file at the project's root, without comments.
func instructions(t *testing.T, name string) (lines []string) {
	text, err := os.ReadFile(filepath.Join(projectRoot, name))
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines
}

func (im *image) build(instruction, rest string) {
	switch instruction {
	case "FROM", "ARG", "WORKDIR":
	case "COPY":
		require.Equal(im.t, ". .", rest)
		for _, pattern := range instructions(im.t, ".dockerignore") {
			if name, sent := strings.CutPrefix(pattern, "!"); sent {
				im.must("cp", "-R", filepath.Join(projectRoot, name), im.context)
			}
		}
	case "RUN":
		im.must("env", "-C", im.context, "sh", "-c", strings.ReplaceAll(rest, " /out/", " "+im.out+"/"))
	default:
		require.FailNow(im.t, "unknown instruction in the build stage", instruction)
	}
}

func (im *image) add(instruction, rest string) {
	var err error
	switch words := strings.Fields(rest); instruction {
	case "COPY":
		im.copy(words[:len(words)-2], words[len(words)-2], words[len(words)-1])
	case "VOLUME":
		im.volumes = append(im.volumes, words...)
	case "EXPOSE":
		im.ports = append(im.ports, words...)
	case "ENV":
		im.env = append(im.env, words...)
	case "WORKDIR":
		im.workdir = rest
	case "USER":
		_, err = fmt.Sscanf(rest, "%d:%d", &im.uid, &im.gid)
	case "ENTRYPOINT":
		err = json.Unmarshal([]byte(rest), &im.entrypoint)
	case "CMD":
		err = json.Unmarshal([]byte(rest), &im.defaultArgs)
	default:
		require.FailNow(im.t, "unknown instruction in the last stage", instruction)
	}
	require.NoError(im.t, err, instruction)
}

func (im *image) copy(flags []string, source, target string) {
	if built, ok := strings.CutPrefix(source, "/out/"); ok {
		source = filepath.Join(im.out, built)
	}
	target = filepath.Join(im.root, target)
	require.NoError(im.t, os.MkdirAll(filepath.Dir(target), 0o755))
	im.must("cp", "-RL", source, target)
	require.Contains(im.t, flags, "--from=build")
	for _, flag := range flags {
		if owner, ok := strings.CutPrefix(flag, "--chown="); !ok {
			require.Equal(im.t, "--from=build", flag)
		} else if os.Geteuid() == 0 {
			im.must("chown", "-R", owner, target)
		}
	}
}

func (im *image) must(program string, args ...string) {
	output, err := exec.CommandContext(im.t.Context(), program, args...).CombinedOutput()
	require.NoError(im.t, err, string(output))
}

// command is `docker run`: the entry point, inside the root, as the image's user and with its variables alone.
func (im *image) command(args ...string) *exec.Cmd {
	if len(args) == 0 {
		args = im.defaultArgs
	}
	command := exec.Command(im.entrypoint[0], append(im.entrypoint[1:], args...)...)
	command.Dir, command.Env = im.workdir, append([]string{}, im.env...)
	confined := &syscall.SysProcAttr{Chroot: im.root, Credential: &syscall.Credential{Uid: uint32(im.uid), Gid: uint32(im.gid)}}
	if os.Geteuid() != 0 { // then the caller becomes that user in a namespace, and owns every file
		confined.Cloneflags = syscall.CLONE_NEWUSER
		confined.UidMappings = []syscall.SysProcIDMap{{ContainerID: im.uid, HostID: os.Geteuid(), Size: 1}}
		confined.GidMappings = []syscall.SysProcIDMap{{ContainerID: im.gid, HostID: os.Getegid(), Size: 1}}
	}
	command.SysProcAttr = confined
	return command
}
