// Package search is the computer opponent: it chooses moves and rates them, under
// any rule set and from any position. It is the server's own, and its API may change
// in any release.
//
// Effort is counted in positions visited, never in time, so the same call gives the
// same answer on every machine. docs/contributors/computer.md explains the method.
package search
