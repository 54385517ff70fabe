package input

import (
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Time reads RFC 3339, also without its seconds, its T or the colon in its offset. It never guesses a time zone.
func Time(text string) (time.Time, error) {
	compact := strings.ToUpper(strings.TrimSpace(text))
	if date := len(time.DateOnly); len(compact) > date && compact[date] == ' ' {
		compact = compact[:date] + "T" + compact[date:]
	}
	compact = strings.NewReplacer(" ", "", "UTC", "Z", "GMT", "Z", "−", "-").Replace(compact)
	for _, clock := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04"} {
		for _, zone := range []string{"Z07:00", "Z0700", "Z07"} {
			// Times up to 1970 can't be told from none once they are stored.
			if t, err := time.Parse(clock+zone, compact); err == nil && t.Unix() > 0 {
				return t.UTC(), nil
			}
		}
		if _, err := time.Parse(clock, compact); err == nil {
			return time.Time{}, cause.TimeUnreadable.New("%.40q has no time zone; add Z for UTC, or an offset such as +05:45", text)
		}
	}
	return time.Time{}, cause.TimeUnreadable.New(`can't read %.40q; give a date, a time and a zone, as in "2027-01-09T10:00:00Z"`, text)
}
