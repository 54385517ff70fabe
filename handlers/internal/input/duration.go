package input

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine/numerals"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const (
	day = 24 * time.Hour

	// maxDurationText bounds the cost of exact arithmetic.
	maxDurationText  = 100
	durationExamples = `"30s", "2m", "12h" or "3d"`
)

// durationTerm matches a number, its unit if any, and what joins it to the next.
var durationTerm = regexp.MustCompile(`^(\d*\.?\d+) ?([a-zµ]*)(?: ?,)? ?(?:and )?`)

// Duration reads a whole number of seconds written with units, such as 30s, 1d12h, 1.5h or "1 day, 12 hours".
func Duration(text string) (time.Duration, error) {
	duration, fault := sumTerms(strings.ToLower(strings.Join(strings.Fields(numerals.Latin(text)), " ")))
	if fault != "" {
		return 0, cause.DurationUnreadable.New("%s %s", quote(text), fault)
	}
	return duration, nil
}

// sumTerms words its fault to follow the quoted text.
func sumTerms(rest string) (sum time.Duration, fault string) {
	const unreadable = "is not a duration: write a number and its unit, as in " + durationExamples
	if strings.HasPrefix(rest, "-") || strings.HasPrefix(rest, "−") {
		return 0, "is negative: leave out the minus sign"
	}
	if rest == "" || len(rest) > maxDurationText {
		return 0, unreadable
	}
	var total big.Rat
	var used []time.Duration
	for rest != "" {
		term := durationTerm.FindStringSubmatch(rest)
		if term == nil {
			return 0, unreadable
		}
		rest = rest[len(term[0]):]
		if term[2] == "" && rest != "" && strings.HasSuffix(term[0], ",") {
			return 0, `has a comma in a number: write it as in "1.5h" or "1000s"`
		}
		unit, fault := durationUnit(term[2])
		if fault != "" {
			return 0, fault
		}
		if slices.Contains(used, unit) {
			return 0, `repeats a unit: give each once, as in "1d12h"`
		}
		used = append(used, unit)
		amount, ok := new(big.Rat).SetString(term[1])
		if !ok {
			return 0, unreadable
		}
		total.Add(&total, amount.Mul(amount, big.NewRat(int64(unit/time.Second), 1)))
	}
	if total.Cmp(big.NewRat(int64(math.MaxInt64/time.Second), 1)) > 0 {
		return 0, `is too long: use a shorter time, such as "30d"`
	}
	if !total.IsInt() {
		return 0, "is not a whole number of seconds: round it to one"
	}
	return time.Duration(total.Num().Int64()) * time.Second, ""
}

func durationUnit(word string) (unit time.Duration, fault string) {
	switch word {
	case "s", "sec", "secs", "second", "seconds":
		return time.Second, ""
	case "m", "min", "mins", "minute", "minutes":
		return time.Minute, ""
	case "h", "hr", "hrs", "hour", "hours":
		return time.Hour, ""
	case "d", "day", "days":
		return day, ""
	case "w", "wk", "wks", "week", "weeks":
		return 7 * day, ""
	case "":
		return 0, "has a number without a unit: add one, as in " + durationExamples
	case "mo", "mos", "mon", "month", "months", "y", "yr", "yrs", "year", "years":
		return 0, `uses months or years, whose length varies: count in days, as in "30d"`
	case "ms", "msec", "millisecond", "milliseconds", "us", "µs", "ns":
		return 0, `uses a unit below a second: count in whole seconds, as in "30s"`
	}
	return 0, "has an unknown unit: use s, m, h, d or w, as in " + durationExamples
}

// FormatDuration writes the whole seconds of d in the canonical form, such as 3d, 1d12h, 1m30s or 0s.
func FormatDuration(d time.Duration) string {
	d = d.Truncate(time.Second)
	if d == 0 {
		return "0s"
	}
	text := make([]byte, 0, 24)
	if d < 0 {
		text, d = append(text, '-'), -d
	}
	for i, unit := range [...]time.Duration{day, time.Hour, time.Minute, time.Second} {
		if d >= unit {
			text = append(strconv.AppendInt(text, int64(d/unit), 10), "dhms"[i])
			d %= unit
		}
	}
	return string(text)
}
