package input

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
)

// maxFields is the width of the bit set that tracks an object's fields.
const maxFields = 64

// shape is what decoding needs to know of a Go type, pointers aside.
type shape struct {
	kind    reflect.Kind // String, Int (of any width), Bool, Slice or Struct
	element *shape
	fields  []field
}

type field struct {
	name     string
	index    int
	required bool
	shape    *shape
}

var shapes sync.Map // reflect.Type → *shape

func cachedShape(t reflect.Type) (*shape, error) {
	if cached, ok := shapes.Load(t); ok {
		return cached.(*shape), nil
	}
	s, err := shapeOf(t, 0)
	if err != nil {
		return nil, err
	}
	shapes.Store(t, s)
	return s, nil
}

func shapeOf(t reflect.Type, depth int) (*shape, error) {
	if depth >= maxDepth {
		return nil, fmt.Errorf("input: %s is nested too deeply to decode", t)
	}
	switch t.Kind() {
	case reflect.Pointer:
		return shapeOf(t.Elem(), depth)
	case reflect.String, reflect.Bool:
		return &shape{kind: t.Kind()}, nil
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return &shape{kind: reflect.Int}, nil
	case reflect.Slice:
		element, err := shapeOf(t.Elem(), depth+1)
		if err != nil {
			return nil, err
		}
		return &shape{kind: reflect.Slice, element: element}, nil
	case reflect.Struct:
		return structShape(t, depth)
	default:
		return nil, fmt.Errorf("input: cannot decode into %s", t)
	}
}

func structShape(t reflect.Type, depth int) (*shape, error) {
	if t.NumField() > maxFields {
		return nil, fmt.Errorf("input: %s has more than %d fields", t, maxFields)
	}
	s := &shape{kind: reflect.Struct}
	for i := range t.NumField() {
		member := t.Field(i)
		name, options, _ := strings.Cut(member.Tag.Get("json"), ",")
		if name == "-" {
			continue
		}
		if name == "" || !member.IsExported() {
			return nil, fmt.Errorf("input: %s.%s must be exported and have a json tag", t, member.Name)
		}
		inner, err := shapeOf(member.Type, depth+1)
		if err != nil {
			return nil, err
		}
		optional := member.Type.Kind() == reflect.Pointer ||
			strings.Contains(options, "omitempty") || strings.Contains(options, "omitzero")
		s.fields = append(s.fields, field{name: name, index: i, required: !optional, shape: inner})
	}
	return s, nil
}

// find returns the place in s.fields of the field with exactly this name, or -1.
func (s *shape) find(name []byte) int {
	for i := range s.fields {
		if s.fields[i].name == string(name) {
			return i
		}
	}
	return -1
}

func (s *shape) String() string {
	switch s.kind {
	case reflect.String:
		return "a string"
	case reflect.Int:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}
