package handlers

import (
	"time"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func valueOr[T any](value *T, absent T) T {
	if value == nil {
		return absent
	}
	return *value
}

// optional makes the zero value an absent field.
func optional[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return new(value)
}

func optionalTime(t time.Time) *api.Time {
	if t.IsZero() {
		return nil
	}
	return new(api.Time(t))
}

// mapped converts each item. The result is never nil, so an empty list is sent as [].
func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
