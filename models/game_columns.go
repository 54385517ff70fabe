package models

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"gorm.io/gorm/schema"
)

// gameColumns is GORM's reading of gameRecord, field by field. Every move reads and updates a game,
// so those two statements are built from it here, at a fraction of the cost of Find and Save.
var gameColumns = func() []*schema.Field {
	parsed, err := schema.Parse(&gameRecord{}, &sync.Map{}, schema.NamingStrategy{})
	if err != nil {
		panic(err) // the record's tags are wrong
	}
	return parsed.Fields
}()

func columnList() string {
	names := make([]string, len(gameColumns))
	for i, column := range gameColumns {
		names[i] = "games." + column.DBName
	}
	return strings.Join(names, ", ")
}

// scanTargets returns what Scan needs to fill a record from columnList.
func scanTargets(r *gameRecord) []any {
	record := reflect.ValueOf(r).Elem()
	fields, targets := make([]field, len(gameColumns)), make([]any, len(gameColumns), len(gameColumns)+8)
	for i := range fields {
		fields[i] = field{record.Field(i)}
		targets[i] = &fields[i]
	}
	return targets
}

// field scans a column, with NULL as the zero value.
type field struct{ reflect.Value }

func (f *field) Scan(value any) error {
	kind := f.Kind()
	if value == nil {
		f.SetZero()
	} else if text, ok := value.(string); ok && kind == reflect.String {
		f.SetString(text)
	} else if number, ok := value.(int64); ok && f.CanInt() {
		f.SetInt(number)
	} else if ok && kind == reflect.Bool {
		f.SetBool(number != 0)
	} else if truth, ok := value.(bool); ok && kind == reflect.Bool {
		f.SetBool(truth)
	} else if blob, ok := value.([]byte); ok && kind == reflect.Slice {
		f.SetBytes(bytes.Clone(blob))
	} else {
		return fmt.Errorf("a %T does not fit a %s", value, f.Type())
	}
	return nil
}

// changes returns the SET clause that turns one row into another, and its arguments.
// Naming only the columns that differ leaves the indexes on the others untouched.
func changes(before, after *gameRecord) (set string, args []any) {
	was, is := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	clause, args := make([]byte, 0, 256), make([]any, 0, 16)
	for i, column := range gameColumns {
		value := is.Field(i)
		if sameValue(was.Field(i), value) {
			continue
		}
		clause = append(append(append(clause, ", "...), column.DBName...), " = ?"...)
		if column.HasDefaultValue && value.IsZero() {
			args = append(args, nil)
		} else {
			args = append(args, value.Interface())
		}
	}
	return strings.TrimPrefix(string(clause), ", "), args
}

func sameValue(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		return bytes.Equal(a.Bytes(), b.Bytes())
	}
	return a.Equal(b)
}
