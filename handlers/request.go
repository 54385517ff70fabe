package handlers

import (
	"errors"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

const (
	maxBodyBytes    = 64 << 10
	defaultPageSize = 50
)

func readBody(c echo.Context) ([]byte, error) { return readBodyUpTo(c, maxBodyBytes) }

func readBodyUpTo(c echo.Context, limit int64) ([]byte, error) {
	request := c.Request()
	var raw []byte
	var err error = &http.MaxBytesError{}
	if request.ContentLength <= limit {
		raw, err = io.ReadAll(http.MaxBytesReader(c.Response().Writer, request.Body, limit))
	}
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case err == nil:
		return raw, nil
	case tooLarge:
		return nil, cause.BodyTooLarge(limit).New("the body is over the limit of %d KiB; send less", limit>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, cause.BodyTooSlow.New("the body took too long to arrive; send the request again")
	default:
		return nil, cause.BodyCutOff.New("the body broke off before its end; send the request again")
	}
}

// decode reads the body as JSON, whatever its Content-Type: curl -d calls it a form.
func decode[Body any](c echo.Context) (Body, error) {
	raw, err := readBody(c)
	if err != nil {
		return *new(Body), err
	}
	return input.JSON[Body](raw)
}

// form gathers what is wrong with a request's fields, so that one answer names it all.
type form struct{ faults []refusal.Field }

func (f *form) addError(pointer string, err error) {
	name := strings.ReplaceAll(pointer[1:], "/", ".")
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		refused = cause.BadField.New("%s", err)
	}
	fault := refused.Field(pointer)
	fault.Detail = name + ": " + err.Error()
	f.faults = append(f.faults, fault)
}

func (f *form) err() error {
	if len(f.faults) == 0 {
		return nil
	}
	return refusal.Invalid(f.faults...)
}

// field parses an optional field. It returns nil if that is absent or at fault.
func field[Text ~string, T any](f *form, pointer string, text *Text, parse func(string) (T, error)) *T {
	if text == nil {
		return nil
	}
	value, err := parse(string(*text))
	if err != nil {
		f.addError(pointer, err)
		return nil
	}
	return &value
}

func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) { return input.Choice(text, choices...) }
}

// queryValue parses an optional query parameter. It returns the zero value if that is absent.
func queryValue[Text ~string, T any](name string, text *Text, parse func(string) (T, error)) (value T, err error) {
	if text == nil {
		return value, nil
	}
	if value, err = parse(string(*text)); err != nil {
		err = cause.BadParameter.New("%s: %s", name, err)
	}
	return value, err
}

// queryChoice is queryValue for a parameter that names a choice.
func queryChoice[Text, T ~string](name string, text *Text, choices ...T) (T, error) {
	return queryValue(name, text, oneOf(choices...))
}

func page(limit *int, cursor *string) models.Page {
	return models.Page{Limit: valueOr(limit, defaultPageSize), Cursor: valueOr(cursor, "")}
}
