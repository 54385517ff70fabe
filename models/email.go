package models

import (
	"context"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Email is a player's mail address.
type Email struct {
	Address    string // never to be logged
	Confirmed  bool
	Subscribed bool // it gets notices, or will once confirmed

	UnsubscribeCode string
}

type emailRecord struct {
	PlayerID        string `gorm:"primaryKey"`
	AddressHash     []byte
	UnsubscribeHash []byte
	Sealed          []byte
	ConfirmedAt     int64
}

func (emailRecord) TableName() string { return "emails" }

type emailSecrets struct {
	Address         string `json:"address"`
	UnsubscribeCode string `json:"unsubscribe_code"`
	// PlayerKey lets a sign-in make a token that shows the player's invites, with no other token at hand.
	PlayerKey []byte `json:"player_key"`
}

func emailKey(serverKey *secret.Key, playerID string) secret.Key {
	return serverKey.For("email " + playerID)
}

func addressHash(serverKey *secret.Key, address string) []byte {
	hash := serverKey.For("address " + address)
	return hash[:]
}

func unsubscribeHash(code string) []byte { return secret.Hash("unsubscribe code", code) }

func (r *emailRecord) open(serverKey *secret.Key) (secrets emailSecrets, err error) {
	opened, err := emailKey(serverKey, r.PlayerID).Open(r.Sealed)
	if err == nil {
		err = json.Unmarshal(opened, &secrets)
	}
	if err != nil {
		return secrets, fmt.Errorf("the mail address of player %s is damaged: %w", r.PlayerID, err)
	}
	return secrets, nil
}

// findEmail returns nil if no row meets the condition.
func findEmail(db *gorm.DB, condition string, values ...any) (*emailRecord, error) {
	var found []*emailRecord
	if err := db.Where(condition, values...).Find(&found).Error; err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func emailOf(db *gorm.DB, serverKey *secret.Key, playerID string) (Email, error) {
	record, err := findEmail(db, "player_id = ?", playerID)
	if err != nil {
		return Email{}, err
	}
	if record == nil {
		return Email{}, refusal.New(refusal.NotFound, "you have no mail address here; set one with PUT /v1/me/email")
	}
	secrets, err := record.open(serverKey)
	if err != nil {
		return Email{}, err
	}
	email := Email{Address: secrets.Address, Confirmed: record.ConfirmedAt != 0, Subscribed: true, UnsubscribeCode: secrets.UnsubscribeCode}
	if email.Confirmed {
		channel := db.Raw("SELECT 1 FROM channels WHERE player_id = ? AND format = ? AND NOT disabled", playerID, MailFormat)
		email.Subscribed, err = scanRow(channel, new(int))
	}
	return email, err
}

// Email returns a player's address.
func (s *Store) Email(ctx context.Context, playerID string) (Email, error) {
	return read(ctx, s, func(db *gorm.DB) (Email, error) { return emailOf(db, &s.serverKey, playerID) })
}

// SetEmail gives the caller an address, and queues a confirmation if mayMail doesn't object.
// An address that they have confirmed already is only subscribed again.
func (tx *Tx) SetEmail(caller *Caller, address string, mayMail func() error) (Email, error) {
	// An address gives tokens, so one that was just revoked must not set it.
	held, err := scanRow(tx.db.Raw("SELECT 1 FROM tokens WHERE hash = ?", tokenHash(caller.token)), new(int))
	if err != nil {
		return Email{}, err
	}
	if !held {
		return Email{}, refusal.New(refusal.Unauthenticated, "this token was revoked a moment ago")
	}
	same, err := findEmail(tx.db, "player_id = ? AND address_hash = ?", caller.PlayerID, addressHash(tx.key, address))
	if err != nil {
		return Email{}, err
	}
	if same != nil && same.ConfirmedAt != 0 {
		return tx.subscribe(caller.PlayerID)
	}

	if err := mayMail(); err != nil {
		return Email{}, err
	}
	if err := tx.checkConfirmationQuota(address); err != nil {
		return Email{}, err
	}
	if same == nil {
		if err := tx.replaceEmail(caller, address); err != nil {
			return Email{}, err
		}
	}
	return Email{Address: address, Subscribed: true}, tx.queueLetter(Confirmation, address, caller.PlayerID)
}

func (tx *Tx) checkConfirmationQuota(address string) error {
	wait, err := tx.quotaWait(Confirmation, address)
	if err != nil || wait == 0 {
		return err
	}
	refused := refusal.New(refusal.RateLimited,
		"that mailbox has had its confirmation mails for today; use the code in one of yours, or try again after Retry-After seconds")
	refused.RetryAfter = wait
	return refused
}

func (tx *Tx) replaceEmail(caller *Caller, address string) error {
	playerKey, err := caller.playerKey()
	if err != nil {
		return err
	}
	secrets := emailSecrets{Address: address, UnsubscribeCode: newMailCode(), PlayerKey: playerKey[:]}
	plain, err := json.Marshal(secrets)
	if err != nil {
		return err
	}
	if err := tx.DeleteEmail(caller); err != nil {
		return err
	}
	return tx.db.Create(&emailRecord{
		PlayerID: caller.PlayerID, AddressHash: addressHash(tx.key, address), UnsubscribeHash: unsubscribeHash(secrets.UnsubscribeCode),
		Sealed: emailKey(tx.key, caller.PlayerID).Seal(plain),
	}).Error
}

// DeleteEmail forgets the caller's address, if any. Its codes and unsent mail go with it.
func (tx *Tx) DeleteEmail(caller *Caller) error {
	if err := tx.dropMailChannel(caller.PlayerID); err != nil {
		return err
	}
	return tx.db.Exec("DELETE FROM emails WHERE player_id = ?", caller.PlayerID).Error
}

// ConfirmEmail uses up a confirmation code, and starts the notices.
func (tx *Tx) ConfirmEmail(code string) (Email, error) {
	record, err := tx.spendCode(Confirmation, code)
	if err != nil {
		return Email{}, err
	}
	if record == nil {
		return Email{}, refusal.Invalid("/code", "this code is wrong, used or expired; GET /v1/me/email shows whether the address is confirmed, and PUT mails a new code")
	}
	if err := tx.db.Model(record).Update("confirmed_at", millis(tx.now)).Error; err != nil {
		return Email{}, err
	}
	return tx.subscribe(record.PlayerID)
}

func (tx *Tx) subscribe(playerID string) (Email, error) {
	email, err := emailOf(tx.db, tx.key, playerID)
	if err != nil || email.Subscribed {
		return email, err
	}
	if err := tx.dropMailChannel(playerID); err != nil { // one that failed for good
		return Email{}, err
	}
	email.Subscribed = true
	_, err = tx.addChannel(playerID, MailFormat, email.Address)
	return email, err
}

// Unsubscribe stops the notices that carry a code. The code stays good, since mail programs repeat themselves.
func (tx *Tx) Unsubscribe(code string) error {
	record, err := findEmail(tx.db, "unsubscribe_hash = ?", unsubscribeHash(code))
	if err != nil {
		return err
	}
	if record == nil {
		return refusal.Invalid("/code", "this code is wrong, or its address has since been changed or deleted; take the one in the latest notice")
	}
	return tx.dropMailChannel(record.PlayerID)
}

func (tx *Tx) dropMailChannel(playerID string) error {
	return tx.db.Exec("DELETE FROM channels WHERE player_id = ? AND format = ?", playerID, MailFormat).Error
}
