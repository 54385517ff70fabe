package handlers

import (
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// jsonStream writes indented JSON piece by piece. After the first error it does nothing.
type jsonStream struct {
	out *jsontext.Encoder
	err error
}

func newJSONStream(w io.Writer) *jsonStream {
	return &jsonStream{out: jsontext.NewEncoder(w, jsontext.WithIndent(" "))}
}

// ok notes an error, and reports whether there has been none so far.
func (j *jsonStream) ok(err error) bool {
	if j.err == nil {
		j.err = err
	}
	return j.err == nil
}

func (j *jsonStream) tokens(tokens ...jsontext.Token) {
	for _, token := range tokens {
		if j.err == nil {
			j.err = j.out.WriteToken(token)
		}
	}
}

func (j *jsonStream) value(value any) {
	if encoded, err := encode(0, value); j.ok(err) {
		j.err = j.out.WriteValue(encoded.Body)
	}
}

func (j *jsonStream) field(name string, value any) {
	j.tokens(jsontext.String(name))
	j.value(value)
}

func (j *jsonStream) object(writeFields func()) {
	j.tokens(jsontext.BeginObject)
	writeFields()
	j.tokens(jsontext.EndObject)
}

func (j *jsonStream) arrayField(name string, writeItems func()) {
	j.tokens(jsontext.String(name), jsontext.BeginArray)
	writeItems()
	j.tokens(jsontext.EndArray)
}
