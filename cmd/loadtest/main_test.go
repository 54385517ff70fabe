package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestABadAnswerFailsTheRun(t *testing.T) {
	for want, status := range map[string]int{
		"--rate-limit 0": http.StatusTooManyRequests,
		"status 503":     http.StatusServiceUnavailable,
		"should lead to": http.StatusOK,
	} {
		t.Run(want, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(status)
				_, _ = w.Write([]byte(`{"id":"game"}`))
			}))
			defer server.Close()
			test := loadTest{URL: []string{server.URL}, Games: 2, Duration: time.Minute, Variant: "bagh-chal"}
			var line strings.Builder
			require.ErrorContains(t, test.run(&line), want)
			require.Contains(t, line.String(), "2 errors")
		})
	}
}
