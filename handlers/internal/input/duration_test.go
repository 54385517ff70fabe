package input

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var canonicalDurations = map[string]string{
	"30s": "30s", "120s": "2m", "90 sec": "1m30s", "12h": "12h", "3D": "3d", " 3\u00a0days ": "3d", "0s": "0s",
	"1d12h": "1d12h", "1 day, 12 hours": "1d12h", "1 hour and 5 minutes": "1h5m", "1.5h": "1h30m", ".1h": "6m",
	"90 min": "1h30m", "2 weeks": "14d", "1w": "7d", "010s": "10s", "9223372036s": "106751d23h47m16s",
}

var refusedDurations = map[string]string{
	"": "not a duration", "soon": "not a duration", "3d!": "not a duration", "30": "without a unit", "1h30": "without a unit",
	"-3d": "negative", "9223372037s": "too long", "99999999999999999999d": "too long", "1 month": "in days", "1y": "in days",
	"1h 2 hours": "repeats", "1.5s": "whole number", "500ms": "whole seconds", "1,5h": "comma", "3 moons": "unknown unit",
}

func TestDuration(t *testing.T) {
	for text, want := range canonicalDurations {
		got, err := Duration(text)
		require.NoError(t, err)
		require.Equal(t, want, FormatDuration(got), text)
	}
	for text, want := range refusedDurations {
		_, err := Duration(text)
		require.ErrorContains(t, err, want, text)
	}
}

func TestFormatDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{36 * time.Hour: "1d12h", 999 * time.Millisecond: "0s", -90 * time.Second: "-1m30s"} {
		require.Equal(t, want, FormatDuration(d))
	}
}

func FuzzDuration(f *testing.F) {
	for _, texts := range []map[string]string{canonicalDurations, refusedDurations} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Duration(text)
		if err != nil {
			return
		}
		again, err := Duration(FormatDuration(got))
		require.NoError(t, err)
		require.Equal(t, got, again)
		if standard, err := time.ParseDuration(text); err == nil {
			require.Equal(t, standard.Round(time.Second), got)
		}
	})
}
