package middleware

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

func (op operation) checkQuery(raw string) error {
	if raw == "" {
		return nil
	}
	query, err := url.ParseQuery(raw)
	if err != nil {
		return cause.QueryUnreadable.New("the query can't be read; join parameters with & and percent-encode their values")
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		i := slices.IndexFunc(op.query, func(p parameter) bool { return p.Name == name })
		switch {
		case i < 0:
			return cause.ParameterUnknown.New("unknown query parameter %.40q; this route takes %s", name, op.queryNames())
		case len(query[name]) > 1:
			return cause.ParameterRepeated.New("the query parameter %s is repeated; give it once", name)
		}
		if err := op.query[i].check(query.Get(name)); err != nil {
			return err
		}
	}
	return nil
}

func (op operation) queryNames() string {
	if len(op.query) == 0 {
		return "none"
	}
	names := make([]string, len(op.query))
	for i, p := range op.query {
		names[i] = p.Name
	}
	return strings.Join(names, ", ")
}

func (p parameter) check(text string) error {
	switch p.Schema.Type {
	case "integer":
		return p.checkInteger(text)
	case "boolean":
		if _, err := strconv.ParseBool(text); err != nil {
			return cause.BadParameter.New("%s must be true or false, not %.40q", p.Name, text)
		}
	}
	return nil
}

func (p parameter) checkInteger(text string) error {
	n, err := strconv.Atoi(text)
	ok, want := err == nil, "a whole number"
	if least := p.Schema.Minimum; least != nil {
		ok, want = ok && n >= *least, fmt.Sprintf("%s from %d", want, *least)
	}
	if most := p.Schema.Maximum; most != nil {
		ok, want = ok && n <= *most, fmt.Sprintf("%s up to %d", want, *most)
	}
	if !ok {
		return cause.BadParameter.New("%s must be %s, not %.40q", p.Name, want, text)
	}
	return nil
}
