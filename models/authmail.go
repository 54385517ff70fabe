package models

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// mailsPerMailbox is how many auth mails a mailbox gets within the lifetime of their codes, whoever asks.
// So whenever a stranger has used up the sign-ins, the owner has been sent a code that is still good.
var mailsPerMailbox = map[Purpose]int{Confirmation: 5, SignIn: 3}

// lastSignInLifetime is for the one sign-in mail that goes beyond a mailbox's hourly limit. It answers all requests
// until the next can be asked for and sent, so a stranger who uses up the limit locks nobody out.
const lastSignInLifetime = NoticePeriod + SignInLifetime

func lastSignInQuota(addressHash []byte) noticeQuota {
	return noticeQuota{append([]byte("sign-in "), addressHash...), 1}
}

// AuthMail is a confirmation or sign-in mail that this server has leased.
type AuthMail struct {
	Purpose  Purpose
	To       string
	Language string        // of the first of its players who has one, or else of the request
	Codes    []PlayerCode  // none if there is nothing to send now
	Lifetime time.Duration // of the codes
	Wait     time.Duration // without codes: until the mailbox has room for it, or 0 to drop it
	outbox.Lease

	id string
}

// PlayerCode is a code and the player for whom it acts.
type PlayerCode struct {
	Player Player
	Code   string
}

type authMailRecord struct {
	ID          string
	Purpose     Purpose
	AddressHash []byte
	MailboxHash []byte
	PlayerID    sql.NullString
	Language    string
	RequestedAt int64
}

func (authMailRecord) TableName() string { return "auth_mails" }

// mailboxHash names a quota. All spellings of a mailbox share one for confirmations. For sign-ins they must not,
// as requests for an unknown spelling would use it up without mailing the owner a code.
func (tx *Tx) mailboxHash(purpose Purpose, address string) []byte {
	if purpose == Confirmation {
		address = mailboxOf(address)
	}
	return addressHash(&tx.store.serverKey, address)
}

// quotaWait returns how long it is until another auth mail may be asked for an address.
func (tx *Tx) quotaWait(purpose Purpose, address string) (time.Duration, error) {
	return tx.waitForRoom("SELECT requested_at AS at FROM auth_mails WHERE mailbox_hash = ? AND purpose = ?",
		[]any{tx.mailboxHash(purpose, address), purpose}, mailsPerMailbox[purpose], purpose.lifetime())
}

func (tx *Tx) queueAuthMail(purpose Purpose, address, playerID, language string) error {
	record := authMailRecord{
		ID: newID(), Purpose: purpose, AddressHash: addressHash(&tx.store.serverKey, address), MailboxHash: tx.mailboxHash(purpose, address),
		PlayerID: sql.NullString{String: playerID, Valid: playerID != ""}, Language: language, RequestedAt: db.Millis(tx.Now()),
	}
	outbox.Add(tx.db, record.ID)
	return tx.db.Create(&record)
}

// ClaimAuthMail leases a mail that is due. Its codes are made only now, so the queue holds no secret
// and a delay takes nothing off their lifetime.
func (s *Store) ClaimAuthMail(ctx context.Context, id string) (mail *AuthMail, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		lease, err := outbox.Claim(tx.db, id)
		if err != nil {
			return err
		}
		var record authMailRecord
		if err := tx.db.Reader().Where("id = ?", id).Find(&record).Error; err != nil {
			return err
		}
		mail = &AuthMail{Purpose: record.Purpose, Lifetime: record.Purpose.lifetime(), Lease: lease, id: id}
		if tx.Now().Sub(db.FromMillis(record.RequestedAt)) >= record.Purpose.lifetime() {
			return nil // nobody is waiting for it any more
		}
		return tx.addCodes(mail, &record)
	})
	return mail, err
}

// findHolders returns the addresses for which a mail should carry a code.
func findHolders(q *gorm.DB, r *authMailRecord) (holders []*emailRecord, err error) {
	if r.Purpose == SignIn {
		err = q.Where("address_hash = ? AND confirmed_at <> 0", r.AddressHash).Order("confirmed_at DESC").Find(&holders).Error
		return holders, err
	}
	awaited, err := findReplacement(q, r.PlayerID.String)
	if awaited == nil && err == nil {
		awaited, err = findEmail(q, "player_id = ? AND confirmed_at = 0", r.PlayerID.String)
	}
	if awaited != nil && bytes.Equal(awaited.AddressHash, r.AddressHash) {
		holders = append(holders, awaited)
	}
	return holders, err
}

func (tx *Tx) addCodes(mail *AuthMail, r *authMailRecord) error {
	holders, err := findHolders(tx.db.Reader(), r)
	if len(holders) == 0 || err != nil {
		return err
	}
	secrets, err := holders[0].open(&tx.store.serverKey)
	if err != nil {
		return err
	}
	mail.To = secrets.Address
	if admitted, err := tx.admit(mail, r); !admitted || err != nil {
		return err
	}
	for _, holder := range holders {
		var player playerRecord
		if err := tx.db.Reader().Where("id = ?", holder.PlayerID).Take(&player).Error; err != nil {
			return err
		}
		mail.Codes = append(mail.Codes, PlayerCode{Player: player.player(), Code: tx.issueCode(r.Purpose, holder, mail.Lifetime)})
		mail.Language = cmp.Or(mail.Language, player.Language)
	}
	mail.Language = cmp.Or(mail.Language, r.Language)
	return nil
}

// admit counts a mail against its mailbox's hourly limit. Beyond that, a confirmation waits.
func (tx *Tx) admit(mail *AuthMail, r *authMailRecord) (bool, error) {
	wait, err := tx.take(tx.mailboxQuota(mail.To), r.ID)
	if r.Purpose == Confirmation {
		mail.Wait = wait
	} else if wait > 0 && err == nil {
		mail.Lifetime = lastSignInLifetime
		wait, err = tx.take(lastSignInQuota(r.AddressHash), r.ID)
	}
	return wait == 0, err
}

// FinishAuthMail takes a mail off the queue.
func (s *Store) FinishAuthMail(ctx context.Context, mail *AuthMail) error {
	return s.db.Write(ctx, mail.Finish)
}

// RetryAuthMail puts a mail back, to fall due after a wait. Until then it doesn't count as sent.
func (s *Store) RetryAuthMail(ctx context.Context, mail *AuthMail, wait time.Duration) error {
	mail.Failures++
	return s.db.Write(ctx, func(tx *db.Tx) error {
		tx.Exec("DELETE FROM recent_notices WHERE message_id = ?", mail.id)
		return mail.Release(tx, wait)
	})
}
