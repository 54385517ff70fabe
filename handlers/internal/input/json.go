package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const maxFieldErrors = 10

// durationFields are the string fields in which a bare number lacks more than its quotes.
var durationFields = []string{"turn_time", "time", "initial", "increment", "max"}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// JSON decodes one JSON object into the struct that into points to, ignoring nothing.
// A field is required unless it is a pointer or tagged omitempty. Null means absent, and a blank body is {}.
//
// A fault in the body is a *SyntaxError or FieldErrors, after which the struct may be partly filled.
// Any other error is the caller's: into has a type that cannot be decoded.
func JSON(raw []byte, into any) error {
	target := reflect.ValueOf(into)
	if target.Kind() != reflect.Pointer || target.Elem().Kind() != reflect.Struct {
		return fmt.Errorf("input: need a pointer to a struct, not %T", into)
	}
	s, err := cachedShape(target.Type())
	if err != nil {
		return err
	}
	text, err := Text(raw)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}")
	}
	if err := checkSyntax(text); err != nil {
		return err
	}
	d := decoder{cursor: cursor{text: text}}
	d.object(target.Elem(), s)
	if len(d.faults) > 0 {
		return d.faults
	}
	return nil
}

type decoder struct {
	cursor
	path   [maxDepth]step
	depth  int
	faults FieldErrors
}

// step leads into an object by name, or into a list by index. Paths become text only for a fault.
type step struct {
	name   string
	index  int
	inList bool
}

func (d *decoder) value(target reflect.Value, s *shape) {
	for target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	switch first := d.peek(); {
	case s.kind == reflect.Struct && first == '{':
		d.object(target, s)
	case s.kind == reflect.Slice && first == '[':
		d.list(target, s)
	case s.kind == reflect.String && first == '"':
		target.SetString(string(unquote(d.take())))
	case s.kind == reflect.Bool && (first == 't' || first == 'f'):
		target.SetBool(d.take()[0] == 't')
	case s.kind == reflect.Int && isNumber(d.text[d.offset:]):
		d.integer(target, s)
	default:
		d.wrongType(s, d.take())
	}
}

func (d *decoder) object(target reflect.Value, s *shape) {
	var seen, misspelt uint64
	d.depth++
	for d.open(); !d.full() && d.more(); {
		name := unquote(d.take())
		i := s.find(name)
		if i < 0 {
			if meant := d.unknownField(string(name), s); meant >= 0 {
				misspelt |= 1 << meant
			}
			d.take()
			continue
		}
		f := &s.fields[i]
		d.path[d.depth-1] = step{name: f.name}
		switch {
		case seen&(1<<i) != 0:
			d.take()
			d.report(d.fieldName() + " is repeated: give it once")
		case d.peek() == 'n':
			d.take()
			if f.required {
				d.report(fmt.Sprintf("%s is required and cannot be null: set it to %s", d.fieldName(), f.shape))
			}
		default:
			d.value(target.Field(f.index), f.shape)
		}
		seen |= 1 << i
	}
	for i, f := range s.fields {
		if f.required && (seen|misspelt)&(1<<i) == 0 {
			d.path[d.depth-1] = step{name: f.name}
			d.report(fmt.Sprintf("%s is required: add it as %s", d.fieldName(), f.shape))
		}
	}
	d.depth--
}

func (d *decoder) list(target reflect.Value, s *shape) {
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	d.depth++
	for d.open(); !d.full() && d.more(); {
		i := target.Len()
		d.path[d.depth-1] = step{index: i, inList: true}
		target.Grow(1)
		target.SetLen(i + 1)
		d.value(target.Index(i), s.element)
	}
	d.depth--
}

func (d *decoder) integer(target reflect.Value, s *shape) {
	literal := d.take()
	switch number, err := wholeNumber(literal); {
	case errors.Is(err, errFraction):
		d.wrongType(s, literal)
	case err != nil || target.OverflowInt(number):
		d.report(fmt.Sprintf("%s is out of range with %s: use one nearer to zero", d.fieldName(), describe(literal)))
	default:
		target.SetInt(number)
	}
}

func (d *decoder) wrongType(s *shape, literal []byte) {
	hint := ""
	switch first := literal[0]; {
	case s.kind == reflect.String && isNumber(literal) && slices.Contains(durationFields, d.path[d.depth-1].name):
		hint = ": write it in quotes with its unit, as in " + durationExamples
	case s.kind == reflect.String && isNumber(literal):
		hint = ": write it in quotes"
	case (s.kind == reflect.Int || s.kind == reflect.Bool) && first == '"' && json.Valid(literal[1:len(literal)-1]):
		hint = ": write it without quotes"
	case s.kind == reflect.Slice && first != 'n':
		hint = ": write it in square brackets"
	}
	d.report(fmt.Sprintf("%s must be %s, not %s%s", d.fieldName(), s, describe(literal), hint))
}

// unknownField reports name, and returns the place of the field that was probably meant, or -1.
func (d *decoder) unknownField(name string, s *shape) int {
	d.path[d.depth-1] = step{name: name}
	meant := nearestField(name, s.fields)
	var hint string
	switch {
	case meant >= 0:
		hint = "did you mean " + s.fields[meant].name + "?"
	case len(s.fields) == 0:
		hint = "remove it, as no fields are taken here"
	default:
		names := make([]string, len(s.fields))
		for i, f := range s.fields {
			names[i] = f.name
		}
		hint = "use only " + listOf(names, "and")
	}
	d.report(fmt.Sprintf("unknown field %s: %s", quote(d.fieldName()), hint))
	return meant
}

// full ends decoding early, wherever the cursor stands: nothing more would be reported.
func (d *decoder) full() bool { return len(d.faults) == maxFieldErrors }

func (d *decoder) report(detail string) {
	if d.full() {
		return
	}
	var pointer strings.Builder
	for _, s := range d.path[:d.depth] {
		pointer.WriteByte('/')
		if s.inList {
			pointer.WriteString(strconv.Itoa(s.index))
		} else {
			pointer.WriteString(pointerEscapes.Replace(s.name))
		}
	}
	if fault := (FieldError{Pointer: pointer.String(), Detail: detail}); !slices.Contains(d.faults, fault) {
		d.faults = append(d.faults, fault)
	}
}

// fieldName writes the current path for people, as in rules.multi_jump or lines[0][1].
func (d *decoder) fieldName() string {
	var name strings.Builder
	for i, s := range d.path[:d.depth] {
		switch {
		case s.inList:
			name.WriteString("[" + strconv.Itoa(s.index) + "]")
		case i > 0:
			name.WriteString("." + s.name)
		default:
			name.WriteString(s.name)
		}
	}
	return name.String()
}
