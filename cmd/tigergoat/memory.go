package main

import "runtime/debug"

// ballast is never touched, so it takes no real memory.
var ballast []byte

// tuneMemory returns what start-up used to the system, and makes the collector run less often.
// With a live heap this small it would run a hundred times a second under load, at a sixth of the throughput.
// A higher GOGC would cure that too, but multiply the memory of many waiters.
func tuneMemory() {
	ballast = make([]byte, 16<<20)
	debug.FreeOSMemory()
	_ = ballast
}
