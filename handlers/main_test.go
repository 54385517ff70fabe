package handlers_test

import (
	"runtime/debug"
	"testing"
)

// TestMain has the collector run less often, as the tests keep little and would spend a tenth of their time in it.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}
