package models

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// MaxWebhooks is how many webhooks a player may have.
const MaxWebhooks = 10

// maxPending bounds the cost of counting a backlog.
const maxPending = 10_000

// Format is the way in which a channel is spoken to.
type Format string

// The formats. All but the last two are webhooks.
const (
	StandardFormat Format = "standard"
	SlackFormat    Format = "slack"
	DiscordFormat  Format = "discord"
	NtfyFormat     Format = "ntfy"
	MailFormat     Format = "mail"
	PushFormat     Format = "push"
)

// IsWebhook tells the formats that a player tunes from mail and push, which share one choice of notices.
func (f Format) IsWebhook() bool { return f != MailFormat && f != PushFormat }

// Topics says what a channel hears of besides the usual.
type Topics struct {
	LiveGames bool // turns in games on fast clocks
	Inbox     bool // mail and push always do
}

// Channel is a receiver of a player's events. Times that don't apply are zero.
type Channel struct {
	ID        string
	PlayerID  string
	Format    Format
	Target    string // a URL or a mail address; never to be logged
	Secret    string // signs what a webhook is sent
	Language  string // its player's; read for sending alone
	CreatedAt time.Time
	Topics

	Browser Browser // of a push subscription
	TokenID string  // the token with which a push subscription ends

	Pending       int // events that wait, up to maxPending; counted by Webhooks alone
	Disabled      bool
	SucceededAt   time.Time
	FailedAt      time.Time
	Failure       string // what went wrong at FailedAt
	FailureStatus int    // its HTTP status, if the receiver answered
}

type channelRecord struct {
	Seq         int64 `gorm:"primaryKey"`
	ID          string
	PlayerID    string
	Format      Format
	Sealed      []byte
	LiveGames   bool
	Inbox       bool
	CreatedAt   int64 `gorm:"autoCreateTime:false"`
	Disabled    bool
	SucceededAt int64
	FailedAt    int64
	Failure     string
	FailureCode int

	TokenID, EndpointHash string
}

func (channelRecord) TableName() string { return "channels" }

type channelSecrets struct {
	Target  string  `json:"target"`
	Secret  string  `json:"secret"`
	Browser Browser `json:"browser,omitzero"`
}

func channelKey(serverKey *secret.Key, id string) secret.Key { return serverKey.For("channel " + id) }

func (r *channelRecord) channel(serverKey *secret.Key) (Channel, error) {
	var secrets channelSecrets
	opened, err := channelKey(serverKey, r.ID).Open(r.Sealed)
	if err == nil {
		err = json.Unmarshal(opened, &secrets)
	}
	if err != nil {
		return Channel{}, fmt.Errorf("channel %s is damaged: %w", r.ID, err)
	}
	return Channel{
		ID: r.ID, PlayerID: r.PlayerID, Format: r.Format, Target: secrets.Target, Secret: secrets.Secret, Browser: secrets.Browser, TokenID: r.TokenID,
		Topics: Topics{LiveGames: r.LiveGames, Inbox: r.Inbox || !r.Format.IsWebhook()}, CreatedAt: db.FromMillis(r.CreatedAt), Disabled: r.Disabled,
		SucceededAt: db.FromMillis(r.SucceededAt), FailedAt: db.FromMillis(r.FailedAt), Failure: r.Failure, FailureStatus: r.FailureCode,
	}, nil
}

// addChannel gives the record's player a receiver for their events from now on.
func (tx *Tx) addChannel(record channelRecord, secrets channelSecrets) (Channel, error) {
	plain, err := json.Marshal(secrets)
	if err != nil {
		return Channel{}, err
	}
	record.ID, record.CreatedAt = newID(), db.Millis(tx.Now())
	record.Sealed = channelKey(&tx.store.serverKey, record.ID).Seal(plain)
	if err := tx.db.Create(&record); err != nil {
		return Channel{}, err
	}
	outbox.Subscribe(tx.db, record.ID, record.PlayerID)
	return record.channel(&tx.store.serverKey)
}

func webhooksOf(q *gorm.DB, playerID string) *gorm.DB {
	return q.Model(&channelRecord{}).Where("player_id = ? AND format NOT IN (?, ?)", playerID, MailFormat, PushFormat)
}

func findWebhook(q *gorm.DB, playerID, id string) (record channelRecord, err error) {
	err = webhooksOf(q, playerID).Where("id = ?", id).Take(&record).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		err = cause.NoSuchWebhook.New("you have no webhook with that id")
	}
	return record, err
}

// Webhooks lists a player's webhooks, oldest first.
func (s *Store) Webhooks(ctx context.Context, playerID string, page Page) (List[Channel], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Channel], error) {
		after, err := page.after("webhooks", place{})
		if err != nil {
			return List[Channel]{}, err
		}
		var rows []channelRecord
		if err := webhooksOf(q, playerID).Where("seq > ?", after.seq).Order("seq").Limit(page.Limit + 1).Find(&rows).Error; err != nil {
			return List[Channel]{}, err
		}
		return paged(page, "webhooks", rows,
			func(r *channelRecord) place { return place{seq: r.Seq} },
			func(r *channelRecord) (Channel, error) {
				channel, err := r.channel(&s.serverKey)
				if err == nil {
					channel.Pending, err = countPending(q, r)
				}
				return channel, err
			})
	})
}

func countPending(q *gorm.DB, r *channelRecord) (count int, err error) {
	var sentThrough, inboxThrough int64
	enabled, err := db.ScanRow(q.Raw("SELECT sent_through, inbox_through FROM outbox WHERE id = ?", r.ID), &sentThrough, &inboxThrough)
	if enabled && err == nil {
		_, err = db.ScanRow(q.Raw("SELECT count(*) FROM ("+playerEventsSQL+") AS pending",
			named{"player": r.PlayerID, "after": sentThrough, "limit": maxPending}), &count)
	}
	if enabled && err == nil && r.Inbox {
		var inbox []Event
		inbox, err = findInboxEvents(q, r.PlayerID, inboxThrough, maxPending-count)
		count += len(inbox)
	}
	return count, err
}

// Webhook returns one of a player's webhooks.
func (s *Store) Webhook(ctx context.Context, playerID, id string) (Channel, error) {
	return read(ctx, s, func(q *gorm.DB) (Channel, error) {
		record, err := findWebhook(q, playerID, id)
		if err != nil {
			return Channel{}, err
		}
		hook, err := record.channel(&s.serverKey)
		if err == nil {
			_, err = db.ScanRow(q.Raw("SELECT language FROM players WHERE id = ?", playerID), &hook.Language)
		}
		return hook, err
	})
}

// CreateWebhook has the caller's events sent to a URL.
func (tx *Tx) CreateWebhook(caller *Caller, format Format, url string, topics Topics) (Channel, error) {
	if _, err := tx.changePlayer(caller.PlayerID); err != nil {
		return Channel{}, err
	}
	var held int64
	if err := webhooksOf(tx.db.Reader(), caller.PlayerID).Count(&held).Error; err != nil {
		return Channel{}, err
	}
	if held >= MaxWebhooks {
		return Channel{}, cause.TooManyWebhooks(MaxWebhooks).New("you have %d webhooks, which is the limit; delete one first", MaxWebhooks)
	}
	signingKey := secret.NewKey()
	return tx.addChannel(channelRecord{PlayerID: caller.PlayerID, Format: format, LiveGames: topics.LiveGames, Inbox: topics.Inbox},
		channelSecrets{Target: url, Secret: "whsec_" + base64.StdEncoding.EncodeToString(signingKey[:])})
}

// DeleteWebhook removes one of the caller's webhooks, with all that it has yet to be sent.
func (tx *Tx) DeleteWebhook(caller *Caller, id string) error {
	if err := tx.changeWebhook(caller, id); err != nil {
		return err
	}
	tx.deleteChannels("id = ?", id)
	return nil
}

func (tx *Tx) changeWebhook(caller *Caller, id string) error {
	if _, err := tx.changePlayer(caller.PlayerID); err != nil {
		return err
	}
	_, err := findWebhook(tx.db.Reader(), caller.PlayerID, id)
	return err
}

func (tx *Tx) deleteChannels(condition string, args ...any) {
	tx.db.Exec("DELETE FROM outbox WHERE id IN (SELECT id FROM channels WHERE "+condition+")", args...)
	tx.db.Exec("DELETE FROM channels WHERE "+condition, args...)
}

// TestResult is how a test of a webhook went.
type TestResult struct {
	Failure string // empty for success
	Status  int    // a failure's HTTP status, if the receiver answered
	Gone    bool   // the receiver wants no more
}

// RecordTest notes a test of one of the caller's webhooks. Success enables it and ends any wait for a retry.
func (tx *Tx) RecordTest(caller *Caller, id string, result TestResult) error {
	if err := tx.changeWebhook(caller, id); err != nil {
		return err
	}
	if result.Failure != "" {
		tx.noteFailure(id, result.Failure, result.Status, result.Gone)
		return nil
	}
	tx.noteSuccess(id)
	outbox.Subscribe(tx.db, id, caller.PlayerID)
	return nil
}
