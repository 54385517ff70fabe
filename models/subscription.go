package models

import (
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const enabledMailChannel = "SELECT 1 FROM channels WHERE player_id = ? AND format = '" + string(MailFormat) + "' AND NOT disabled"

// subscribe starts the notices to a confirmed address, unless they are running.
func (tx *Tx) subscribe(record *emailRecord) (Email, error) {
	if running, err := tx.db.Holds("EXISTS ("+enabledMailChannel+")", record.PlayerID); err != nil {
		return Email{}, err
	} else if running {
		return tx.subscribed(record)
	}
	tx.deleteMailChannel(record.PlayerID) // one that failed for good
	return tx.startNotices(record)
}

func (tx *Tx) startNotices(record *emailRecord) (Email, error) {
	email, err := tx.subscribed(record)
	if err == nil {
		_, err = tx.addChannel(channelRecord{PlayerID: record.PlayerID, Format: MailFormat}, channelSecrets{Target: email.Address})
	}
	return email, err
}

func (tx *Tx) subscribed(record *emailRecord) (Email, error) {
	secrets, err := record.open(&tx.store.serverKey)
	return Email{Address: secrets.Address, Confirmed: true, Subscribed: true, UnsubscribeCode: secrets.UnsubscribeCode}, err
}

// Unsubscribe stops the notices that carry a code. The code stays good, since mail programs repeat themselves.
func (tx *Tx) Unsubscribe(code string) error {
	record, err := tx.changeEmail("unsubscribe_hash = ?", unsubscribeHash(code))
	if err != nil {
		return err
	}
	if record == nil {
		return cause.BadUnsubscribeCode.At("/code", "this code is wrong, or its address has since been changed or deleted; take the one in the latest notice")
	}
	tx.deleteMailChannel(record.PlayerID)
	return nil
}

func (tx *Tx) deleteMailChannel(playerID string) {
	tx.deleteChannels("player_id = ? AND format = ?", playerID, MailFormat)
}
