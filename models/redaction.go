package models

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"gorm.io/gorm"
)

// redactDeleted returns a stored JSON body without the names and handles of the players who have since been deleted.
// A deletion can't do this, as only the request's sender can open the response.
//
// It relies on the API showing a player's name and handle only in an object whose "id" is the player's.
func redactDeleted(q *gorm.DB, body []byte) ([]byte, error) {
	ids, err := objectIDs(body)
	if err != nil || len(ids) == 0 {
		return body, err
	}
	var gone []string
	if err := q.Raw("SELECT id FROM players WHERE id IN ? AND deleted", slices.Collect(maps.Values(ids))).Scan(&gone).Error; err != nil || len(gone) == 0 {
		return body, err
	}

	var redacted bytes.Buffer
	in, out := jsontext.NewDecoder(bytes.NewReader(body)), jsontext.NewEncoder(&redacted, jsontext.PreserveRawStrings(true))
	err = eachToken(in, func(token jsontext.Token, at jsontext.Pointer) error {
		switch field := at.LastToken(); {
		case !slices.Contains(gone, ids[at.Parent()]):
		case field == "handle":
			return nil
		case field == "name" && !afterFieldName(in):
			token = jsontext.String(deletedName)
		}
		return out.WriteToken(token)
	})
	return redacted.Bytes(), err
}

// objectIDs returns the "id" of each object in a JSON text, by the object's place.
func objectIDs(text []byte) (map[jsontext.Pointer]string, error) {
	ids, in := map[jsontext.Pointer]string{}, jsontext.NewDecoder(bytes.NewReader(text))
	return ids, eachToken(in, func(token jsontext.Token, at jsontext.Pointer) error {
		if at.LastToken() == "id" && !afterFieldName(in) {
			ids[at.Parent()] = token.String()
		}
		return nil
	})
}

func eachToken(in *jsontext.Decoder, visit func(jsontext.Token, jsontext.Pointer) error) error {
	for {
		token, err := in.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = visit(token, in.StackPointer())
		}
		if err != nil {
			return err
		}
	}
}

// afterFieldName tells a field's name from its value, which have the same pointer.
func afterFieldName(in *jsontext.Decoder) bool {
	kind, tokens := in.StackIndex(in.StackDepth())
	return kind == '{' && tokens%2 == 1
}
