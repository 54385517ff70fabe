package bot

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day     = 24 * time.Hour
	forever = time.Duration(math.MaxInt64)
)

var (
	durationTerm = regexp.MustCompile(`^(\d*\.?\d+) *(ms|[smhdw])(?:ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?|eeks?)?[ ,]*`)
	units        = map[string]time.Duration{"ms": time.Millisecond, "s": time.Second, "m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day}
)

// duration is a flag that, like the API, counts in days too.
type duration struct{ time.Duration }

// UnmarshalText reads the flag.
func (d *duration) UnmarshalText(text []byte) error {
	if d.Duration = parseDuration(string(text)); d.Duration == 0 {
		return fmt.Errorf("%q is not a length of time: write one such as 500ms, 30s, 2m or 3d", text)
	}
	return nil
}

// parseDuration reads text such as 1d12h or "3 days". It returns 0 for any other, such as "off".
func parseDuration(text string) time.Duration {
	var sum float64
	for rest := strings.ToLower(strings.TrimSpace(text)); rest != ""; {
		term := durationTerm.FindStringSubmatch(rest)
		if term == nil {
			return 0
		}
		amount, _ := strconv.ParseFloat(term[1], 64) // too large a number is infinite, and refused below
		sum, rest = sum+amount*float64(units[term[2]]), rest[len(term[0]):]
	}
	if sum >= float64(forever) {
		return 0
	}
	return time.Duration(sum)
}
