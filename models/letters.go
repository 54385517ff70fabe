package models

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"gorm.io/gorm"
)

// lettersPerMailbox is how many letters a mailbox gets within the lifetime of their codes, whoever asks.
// So whenever a stranger has used up the sign-ins, the owner has been sent a code that is still good.
var lettersPerMailbox = map[Purpose]int{Confirmation: 5, SignIn: 3}

// Letter is a mail that carries codes, claimed for sending.
type Letter struct {
	Purpose  Purpose
	To       string
	Codes    []PlayerCode // none if there is nothing to send after all
	Attempts int          // this one included

	seq   int64
	claim string
}

// PlayerCode is a code and the player for whom it acts.
type PlayerCode struct {
	Player Player
	Code   string
}

type letterRecord struct {
	Seq         int64 `gorm:"primaryKey"`
	Purpose     Purpose
	AddressHash []byte
	MailboxHash []byte
	PlayerID    sql.NullString
	RequestedAt int64
	Attempts    int
	Lease       string
	DueAt       *int64
}

func (letterRecord) TableName() string { return "letters" }

// mailboxHash names a quota. All +tags of an address share one for confirmations. For sign-ins they must not,
// as requests for an unknown tag would use it up without mailing the owner a code.
func (tx *Tx) mailboxHash(purpose Purpose, address string) []byte {
	local, domain, _ := strings.Cut(address, "@")
	if purpose == Confirmation {
		local, _, _ = strings.Cut(local, "+")
	}
	return addressHash(tx.key, local+"@"+domain)
}

// quotaWait returns how long it is until an address may be sent another letter.
func (tx *Tx) quotaWait(purpose Purpose, address string) (time.Duration, error) {
	var oldest int64
	full, err := scanRow(tx.db.Raw(`SELECT requested_at FROM letters WHERE mailbox_hash = @mailbox AND purpose = @purpose
		ORDER BY requested_at DESC LIMIT 1 OFFSET @others`,
		named{"mailbox": tx.mailboxHash(purpose, address), "purpose": purpose, "others": lettersPerMailbox[purpose] - 1}), &oldest)
	if !full {
		return 0, err
	}
	return max(fromMillis(oldest).Add(purpose.lifetime()).Sub(tx.now), 0), err
}

func (tx *Tx) queueLetter(purpose Purpose, address, playerID string) error {
	record := letterRecord{
		Purpose: purpose, AddressHash: addressHash(tx.key, address), MailboxHash: tx.mailboxHash(purpose, address),
		PlayerID: orNull(playerID), RequestedAt: millis(tx.now), DueAt: new(millis(tx.now)),
	}
	return tx.db.Create(&record).Error
}

// ClaimLetter takes the letter that is longest due, or returns nil. If this server dies, it falls due again when the lease ends.
// The codes are made only now, so the queue holds no secret and a delay takes nothing off their lifetime.
func (s *Store) ClaimLetter(ctx context.Context) (*Letter, error) {
	const nextDue = "SELECT seq FROM letters WHERE due_at <= @now ORDER BY due_at, seq LIMIT 1"
	due, err := read(ctx, s, func(db *gorm.DB) (bool, error) {
		return scanRow(db.Raw(nextDue, named{"now": millis(s.Now())}), new(int64))
	})
	if !due {
		return nil, err
	}
	var letter *Letter
	err = s.Write(ctx, func(tx *Tx) error {
		var claimed letterRecord
		letter = nil
		found, err := scanRow(tx.db.Raw("UPDATE letters SET lease = @claim, due_at = @end, attempts = attempts + 1 WHERE seq = ("+nextDue+") RETURNING seq",
			named{"claim": newID(), "now": millis(tx.now), "end": millis(tx.now.Add(LeaseTime))}), &claimed.Seq)
		if !found {
			return err
		}
		if err = tx.db.Where("seq = ?", claimed.Seq).Take(&claimed).Error; err == nil {
			letter, err = tx.fillLetter(&claimed)
		}
		return err
	})
	return letter, err
}

func (tx *Tx) fillLetter(r *letterRecord) (*Letter, error) {
	letter := &Letter{Purpose: r.Purpose, Attempts: r.Attempts, seq: r.Seq, claim: r.Lease}
	if tx.now.Sub(fromMillis(r.RequestedAt)) >= r.Purpose.lifetime() {
		return letter, nil // nobody is waiting for it any more
	}
	query := tx.db.Where("address_hash = ? AND confirmed_at <> 0", r.AddressHash).Order("confirmed_at DESC")
	if r.Purpose == Confirmation {
		query = tx.db.Where("player_id = ? AND confirmed_at = 0", r.PlayerID.String)
	}
	var holders []emailRecord
	if err := query.Find(&holders).Error; err != nil {
		return nil, err
	}
	for _, holder := range holders {
		secrets, err := holder.open(tx.key)
		if err != nil {
			return nil, err
		}
		player, err := findPlayer(tx.db, holder.PlayerID)
		if err != nil {
			return nil, err
		}
		code, err := tx.issueCode(r.Purpose, player.ID)
		if err != nil {
			return nil, err
		}
		letter.To, letter.Codes = secrets.Address, append(letter.Codes, PlayerCode{Player: player, Code: code})
	}
	return letter, nil
}

// FinishLetter takes a letter off the queue.
func (s *Store) FinishLetter(ctx context.Context, letter *Letter) error {
	return s.releaseLetter(ctx, letter, nil)
}

// RetryLetter puts a letter back, to fall due after a wait.
func (s *Store) RetryLetter(ctx context.Context, letter *Letter, wait time.Duration) error {
	return s.releaseLetter(ctx, letter, new(millis(s.Now().Add(wait))))
}

func (s *Store) releaseLetter(ctx context.Context, letter *Letter, dueAt *int64) error {
	return s.Write(ctx, func(tx *Tx) error {
		return tx.db.Exec("UPDATE letters SET lease = '', due_at = ? WHERE seq = ? AND lease = ?", dueAt, letter.seq, letter.claim).Error
	})
}
