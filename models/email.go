package models

import (
	"bytes"
	"context"
	"encoding/json"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Email is a player's mail address.
type Email struct {
	Address    string // never to be logged
	Confirmed  bool
	Subscribed bool // it gets notices, or will once confirmed
	// Replacement is an address that will take the place of this confirmed one, once it is confirmed itself.
	Replacement string

	UnsubscribeCode string
}

// changeEmail is findEmail for a change to the address or its player.
func (tx *Tx) changeEmail(condition string, values ...any) (*emailRecord, error) {
	record, err := findEmail(tx.db.Reader(), condition, values...)
	if record == nil {
		return nil, err
	}
	tx.db.Require("EXISTS (SELECT 1 FROM emails WHERE "+condition+")", values...)
	if _, err := tx.changePlayer(record.PlayerID); err != nil {
		return nil, err
	}
	return record, nil
}

func emailOf(q *gorm.DB, serverKey *secret.Key, playerID string) (Email, error) {
	record, err := findEmail(q, "player_id = ?", playerID)
	if err != nil {
		return Email{}, err
	}
	if record == nil {
		return Email{}, cause.NoEmail.New("you have no mail address here")
	}
	secrets, err := record.open(serverKey)
	if err != nil {
		return Email{}, err
	}
	email := Email{Address: secrets.Address, Confirmed: record.ConfirmedAt != 0, Subscribed: true, UnsubscribeCode: secrets.UnsubscribeCode}
	if !email.Confirmed {
		return email, nil
	}
	if email.Subscribed, err = db.ScanRow(q.Raw(enabledMailChannel, playerID), new(int)); err != nil {
		return email, err
	}
	replacement, err := findReplacement(q, playerID)
	if replacement != nil {
		secrets, err = replacement.open(serverKey)
		email.Replacement = secrets.Address
	}
	return email, err
}

// Email returns a player's address.
func (s *Store) Email(ctx context.Context, playerID string) (Email, error) {
	return read(ctx, s, func(q *gorm.DB) (Email, error) { return emailOf(q, &s.serverKey, playerID) })
}

// SetEmail gives the caller an address, and queues a confirmation if mayMail doesn't object. The language is the request's.
// A confirmed address stays in use until the new one is confirmed; given again, it is only subscribed again.
func (tx *Tx) SetEmail(caller *Caller, address, language string, mayMail func() error) (Email, error) {
	// An address gives tokens, so one that was just revoked must not set it.
	if _, err := tx.changeTokens(caller); err != nil {
		return Email{}, err
	}
	current, err := findEmail(tx.db.Reader(), "player_id = ?", caller.PlayerID)
	if err != nil {
		return Email{}, err
	}
	hash, confirmed := addressHash(&tx.store.serverKey, address), current != nil && current.ConfirmedAt != 0
	if confirmed && bytes.Equal(current.AddressHash, hash) {
		tx.deleteReplacement(caller.PlayerID)
		return tx.subscribe(current)
	}

	if err := mayMail(); err != nil {
		return Email{}, err
	}
	if err := tx.checkConfirmationQuota(address); err != nil {
		return Email{}, err
	}
	email, awaited := Email{Address: address, Subscribed: true}, current
	if confirmed {
		if email, err = emailOf(tx.db.Reader(), &tx.store.serverKey, caller.PlayerID); err != nil {
			return Email{}, err
		}
		email.Replacement = address
		awaited, err = findReplacement(tx.db.Reader(), caller.PlayerID)
	}
	if err == nil && (awaited == nil || !bytes.Equal(awaited.AddressHash, hash)) {
		err = tx.storeUnconfirmed(caller, address, confirmed)
	}
	if err != nil {
		return Email{}, err
	}
	return email, tx.queueAuthMail(Confirmation, address, caller.PlayerID, language)
}

func (tx *Tx) checkConfirmationQuota(address string) error {
	wait, err := tx.quotaWait(Confirmation, address)
	if err != nil || wait == 0 {
		return err
	}
	return cause.MailboxQuota(wait).New("that mailbox has had its confirmation mails for today")
}

// storeUnconfirmed makes an address the one that awaits confirmation, and voids the codes for any other.
func (tx *Tx) storeUnconfirmed(caller *Caller, address string, asReplacement bool) error {
	playerKey, err := caller.playerKey()
	if err != nil {
		return err
	}
	secrets := emailSecrets{Address: address, UnsubscribeCode: newMailCode(), PlayerKey: playerKey[:]}
	plain, err := json.Marshal(secrets)
	if err != nil {
		return err
	}
	record := emailRecord{
		PlayerID: caller.PlayerID, AddressHash: addressHash(&tx.store.serverKey, address), UnsubscribeHash: unsubscribeHash(secrets.UnsubscribeCode),
		Sealed: emailKey(&tx.store.serverKey, caller.PlayerID).Seal(plain),
	}
	if asReplacement {
		tx.deleteReplacement(caller.PlayerID)
		return tx.db.Create(new(replacementRecord(record)))
	}
	tx.deleteEmail(caller.PlayerID)
	return tx.db.Create(&record)
}

func (tx *Tx) deleteReplacement(playerID string) {
	tx.db.Exec("DELETE FROM email_replacements WHERE player_id = ?", playerID)
	tx.db.Exec("DELETE FROM mail_codes WHERE player_id = ? AND purpose = ?", playerID, Confirmation)
}

// DeleteEmail forgets the caller's address, if any. Its codes and unsent mail go with it.
func (tx *Tx) DeleteEmail(caller *Caller) error {
	if _, err := tx.changePlayer(caller.PlayerID); err != nil {
		return err
	}
	tx.deleteEmail(caller.PlayerID)
	return nil
}

func (tx *Tx) deleteEmail(playerID string) {
	tx.deleteMailChannel(playerID)
	tx.db.Exec("DELETE FROM emails WHERE player_id = ?", playerID)
}

// ConfirmEmail uses up a confirmation code, and starts the notices.
func (tx *Tx) ConfirmEmail(code string) (Email, error) {
	record, err := tx.spendCode(Confirmation, code)
	if err != nil {
		return Email{}, err
	}
	if record == nil {
		return Email{}, cause.BadConfirmationCode.At("/code", "this code is wrong, used or expired")
	}
	if replacement, err := findReplacement(tx.db.Reader(), record.PlayerID); err != nil {
		return Email{}, err
	} else if replacement != nil {
		record = replacement
	}
	record.ConfirmedAt = db.Millis(tx.Now())
	tx.deleteEmail(record.PlayerID) // with it go an earlier address's notices and codes
	if err := tx.db.Create(record); err != nil {
		return Email{}, err
	}
	return tx.startNotices(record)
}
