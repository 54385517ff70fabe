package models

import (
	"bytes"
	"reflect"
	"sync"

	"gorm.io/gorm/schema"
)

var gameSchema = sync.OnceValue(func() *schema.Schema {
	parsed, err := schema.Parse(&gameRecord{}, &sync.Map{}, schema.NamingStrategy{})
	if err != nil {
		panic(err) // the record's tags are wrong
	}
	return parsed
})

// changes returns the columns in which two rows differ, with their new values.
// An update that names only those leaves the indexes on the others untouched.
func changes(before, after *gameRecord) map[string]any {
	was, is := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	changed := make(map[string]any, 12)
	for i, column := range gameSchema().Fields {
		old, value := was.Field(i), is.Field(i)
		switch {
		case sameValue(old, value):
		case column.HasDefaultValue && value.IsZero():
			changed[column.DBName] = nil
		default:
			changed[column.DBName] = value.Interface()
		}
	}
	return changed
}

func sameValue(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		return bytes.Equal(a.Bytes(), b.Bytes())
	}
	return a.Equal(b)
}
