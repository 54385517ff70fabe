package models

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

const responseLifetime = 24 * time.Hour

// IdempotencyKey names a request that may be a repeat.
type IdempotencyKey struct {
	Caller  *Caller // nil without a token, when the key is the only secret
	Key     string
	Request string // equal for equal requests
}

// Response is an answer, ready to send.
type Response struct {
	Status   int    `json:"status"`
	Location string `json:"location,omitempty"`
	Body     []byte `json:"body,omitempty"`
	// Message stands in for the body of a message that was sent, whose id is known only after the commit.
	Message  *MessageRef `json:"message,omitempty"`
	Replayed bool        `json:"-"`
}

// responseHead is the first line of a stored response, and the body follows it. Schema 3 had the body inside it.
// A response can carry a token or an invite, so the whole is encrypted.
type responseHead struct {
	Request []byte `json:"request"`
	Response
}

const selectStored = "SELECT sealed FROM stored_responses WHERE hash = ? AND expires_at > ?"

// secrets returns the hash under which the key's response is stored, its cipher, and the request's digest.
func (k IdempotencyKey) secrets() (hash []byte, cipher secret.Key, request []byte) {
	var player, token string
	if k.Caller != nil {
		player, token = k.Caller.PlayerID, k.Caller.token
	}
	return secret.Hash("idempotency", player, k.Key), secret.Derive("answer key", token, k.Key), secret.Hash("request", k.Request)
}

// StoredResponse returns the response that a request got the first time. Replayed is false if there is none.
func (s *Store) StoredResponse(ctx context.Context, key IdempotencyKey) (Response, error) {
	return read(ctx, s, func(q *gorm.DB) (Response, error) { return findResponse(q, key, s.Now()) })
}

// Idempotent is StoredResponse, except that the first time it calls respond, and stores the response in the write
// that holds its effect.
func (tx *Tx) Idempotent(key IdempotencyKey, respond func() (Response, error)) (Response, error) {
	if !tx.db.Guess() { // that the key is new, as nearly all are
		if first, err := findResponse(tx.db.Reader(), key, tx.Now()); err != nil || first.Replayed {
			return first, err
		}
	}
	hash, cipher, request := key.secrets()
	now := db.Millis(tx.Now())
	tx.db.Require("NOT EXISTS ("+selectStored+")", hash, now)

	response, err := respond()
	if err != nil {
		return Response{}, err
	}
	head := responseHead{Request: request, Response: response}
	head.Body = nil
	plain, err := json.Marshal(head)
	if err != nil {
		return Response{}, err
	}
	tx.db.Exec(`INSERT INTO stored_responses (hash, sealed, expires_at) VALUES (?, ?, ?)
		ON CONFLICT (hash) DO UPDATE SET sealed = excluded.sealed, expires_at = excluded.expires_at`,
		hash, cipher.Seal(append(append(plain, '\n'), response.Body...)), now+responseLifetime.Milliseconds())
	return response, nil
}

func findResponse(q *gorm.DB, key IdempotencyKey, now time.Time) (Response, error) {
	hash, cipher, request := key.secrets()
	var sealed []byte
	if found, err := db.ScanRow(q.Raw(selectStored, hash, db.Millis(now)), &sealed); err != nil || !found {
		return Response{}, err
	}
	plain, err := cipher.Open(sealed)
	if err != nil {
		return Response{}, cause.KeyOfOtherToken.New("you used this key with another of your tokens")
	}
	var first responseHead
	head, body, _ := bytes.Cut(plain, []byte("\n"))
	if err := json.Unmarshal(head, &first); err != nil {
		return Response{}, err
	}
	if !bytes.Equal(first.Request, request) {
		return Response{}, cause.KeyOfOtherRequest.New("this key was used for a different request")
	}
	first.Replayed = true
	first.Body, err = redactDeleted(q, append(first.Body, body...))
	return first.Response, err
}
