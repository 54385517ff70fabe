package api

import "time"

// Time is an instant as the API writes it: RFC 3339 in UTC with exactly three
// decimals, so that timestamps also sort as text.
type Time time.Time

const quotedTimeLayout = `"2006-01-02T15:04:05.000Z"`

// MarshalJSON implements json.Marshaler.
func (t Time) MarshalJSON() ([]byte, error) {
	return time.Time(t).UTC().AppendFormat(make([]byte, 0, len(quotedTimeLayout)), quotedTimeLayout), nil
}

// UnmarshalJSON implements json.Unmarshaler. It reads any RFC 3339 time.
func (t *Time) UnmarshalJSON(data []byte) error {
	return (*time.Time)(t).UnmarshalJSON(data)
}
