package main

import (
	"fmt"
	"runtime/debug"
)

// version is set by the linker in a release.
var version = "0.2.0"

type versionCommand struct{}

func (versionCommand) Help() string {
	return `Example:

  tigergoat version`
}

func (versionCommand) Run() error {
	_, err := fmt.Println(versionText())
	return err
}

func versionText() string {
	text := "tigergoat " + version
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				text += fmt.Sprintf(" (commit %.12s)", setting.Value)
			}
		}
	}
	return text
}
