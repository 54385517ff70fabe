package models

import (
	"bytes"
	"encoding/json"
	"time"

	"gorm.io/gorm/clause"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

const answerLifetime = 24 * time.Hour

// Attempt is a request that may be a repeat.
type Attempt struct {
	Caller  *Caller // nil without a token, when the key is the only secret
	Key     string
	Request string // equal for equal requests
}

// Answer is a response, ready to send.
type Answer struct {
	Status   int    `json:"status"`
	Location string `json:"location,omitempty"`
	Body     []byte `json:"body,omitempty"`
	Replayed bool   `json:"-"`
}

type keptAnswer struct {
	Hash      []byte `gorm:"primaryKey"`
	Sealed    []byte
	ExpiresAt int64
}

// sealedAnswer is what a keptAnswer holds. An answer can carry a token or an invite, so it is encrypted.
type sealedAnswer struct {
	Request []byte `json:"request"`
	Answer
}

// Once returns the answer that an attempt got the first time. If this is that time,
// it calls do and keeps the answer in the transaction that holds its effect.
func (tx *Tx) Once(attempt Attempt, do func() (Answer, error)) (Answer, error) {
	var player, token string
	if attempt.Caller != nil {
		player, token = attempt.Caller.PlayerID, attempt.Caller.token
	}
	hash := secret.Hash("idempotency", player, attempt.Key)
	key := secret.Derive("answer key", token, attempt.Key)
	request := secret.Hash("request", attempt.Request)

	var sealed []byte
	found, err := scanRow(tx.db.Raw("SELECT sealed FROM kept_answers WHERE hash = ? AND expires_at > ?", hash, millis(tx.now)), &sealed)
	if err != nil {
		return Answer{}, err
	}
	if found {
		return replay(key, sealed, request)
	}

	answer, err := do()
	if err != nil {
		return Answer{}, err
	}
	plain, err := json.Marshal(sealedAnswer{Request: request, Answer: answer})
	if err != nil {
		return Answer{}, err
	}
	kept := keptAnswer{Hash: hash, Sealed: key.Seal(plain), ExpiresAt: millis(tx.now.Add(answerLifetime))}
	return answer, tx.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&kept).Error
}

func replay(key secret.Key, sealed, request []byte) (Answer, error) {
	plain, err := key.Open(sealed)
	if err != nil {
		return Answer{}, refusal.New(refusal.IdempotencyKeyReused,
			"you used this Idempotency-Key with another of your tokens; repeat the request with that token, or choose a new key")
	}
	var first sealedAnswer
	if err := json.Unmarshal(plain, &first); err != nil {
		return Answer{}, err
	}
	if !bytes.Equal(first.Request, request) {
		return Answer{}, refusal.New(refusal.IdempotencyKeyReused,
			"this Idempotency-Key was used for a different request; choose a new key for each new request")
	}
	first.Replayed = true
	return first.Answer, nil
}
