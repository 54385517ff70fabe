package models

import (
	"cmp"
	"context"
	"crypto/ecdh"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// MaxPushSubscriptions is how many browsers may get a player's notices.
const MaxPushSubscriptions = 10

// Browser is what it takes, besides the endpoint, to push to a subscription.
type Browser struct {
	PublicKey string `json:"public_key"` // base64url, like Auth; never to be logged
	Auth      string `json:"auth"`
	Host      string `json:"host"` // this server's, as the browser reached it
}

// PushKey returns the key pair that signs pushes (RFC 8292). It follows from the server key,
// so it is as well sealed as that, and the same on every server and in every copy of the database.
func (s *Store) PushKey() *ecdh.PrivateKey {
	for seed := s.serverKey.For("push key"); ; seed = seed.For("again") {
		if key, err := ecdh.P256().NewPrivateKey(seed[:]); err == nil { // one seed in 2³² is too large for the curve
			return key
		}
	}
}

const (
	pushSubscriptionOf = "player_id = ? AND format = '" + string(PushFormat) + "'"
	atEndpoint         = "endpoint_hash = ? AND endpoint_hash <> ''" // the second half admits the partial index
)

// PushSubscriptions lists a player's push subscriptions, oldest first.
func (s *Store) PushSubscriptions(ctx context.Context, playerID string, page Page) (List[Channel], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Channel], error) {
		after, err := page.after("push", place{})
		if err != nil {
			return List[Channel]{}, err
		}
		var rows []channelRecord
		if err := q.Where(pushSubscriptionOf+" AND seq > ?", playerID, after.seq).Order("seq").Limit(page.Limit + 1).Find(&rows).Error; err != nil {
			return List[Channel]{}, err
		}
		return paged(page, "push", rows,
			func(r *channelRecord) place { return place{seq: r.Seq} },
			func(r *channelRecord) (Channel, error) { return r.channel(&s.serverKey) })
	})
}

// SubscribeToPush has the caller's notices pushed to a browser, until the caller's token ends.
// A browser has one subscription, so whoever used it before gets no more notices there.
func (tx *Tx) SubscribeToPush(caller *Caller, endpoint string, browser Browser) (subscription Channel, isNew bool, err error) {
	if _, err := tx.changeTokens(caller); err != nil {
		return Channel{}, false, err
	}
	hash := tx.store.serverKey.For("push endpoint " + endpoint).Text(32)
	earlier, err := tx.subscriptionAt(hash)
	if err != nil {
		return Channel{}, false, err
	}
	own := earlier.PlayerID == caller.PlayerID
	if own && earlier.Browser == browser { // it keeps its place in the log, and its hourly count
		earlier.TokenID = caller.TokenID
		tx.db.Exec("UPDATE channels SET token_id = ? WHERE id = ?", caller.TokenID, earlier.ID)
		return earlier, false, nil
	}
	var held int64
	if err := tx.db.Reader().Model(&channelRecord{}).Where(pushSubscriptionOf, caller.PlayerID).Count(&held).Error; err != nil {
		return Channel{}, false, err
	}
	if held >= MaxPushSubscriptions && !own {
		return Channel{}, false, cause.TooManyPushSubscriptions(MaxPushSubscriptions).New(
			"you have %d push subscriptions, which is the limit; delete one first", MaxPushSubscriptions)
	}
	if earlier.ID != "" {
		tx.deleteChannels("id = ?", earlier.ID)
	}
	subscription, err = tx.addChannel(channelRecord{PlayerID: caller.PlayerID, Format: PushFormat, TokenID: caller.TokenID, EndpointHash: hash},
		channelSecrets{Target: endpoint, Browser: browser})
	return subscription, true, err
}

// subscriptionAt returns anyone's subscription at an endpoint, or the zero Channel, and requires that it stays so.
func (tx *Tx) subscriptionAt(endpointHash string) (Channel, error) {
	var record channelRecord
	err := tx.db.Reader().Where(atEndpoint, endpointHash).Find(&record).Error
	tx.db.Require("coalesce((SELECT id FROM channels WHERE "+atEndpoint+"), '') = ?", endpointHash, record.ID)
	if err != nil || record.ID == "" {
		return Channel{}, err
	}
	return record.channel(&tx.store.serverKey)
}

// EndPushSubscription removes one of the caller's push subscriptions, with all that it has yet to be sent.
func (tx *Tx) EndPushSubscription(caller *Caller, id string) error {
	if _, err := tx.changePlayer(caller.PlayerID); err != nil {
		return err
	}
	if own, err := tx.db.Holds("EXISTS (SELECT 1 FROM channels WHERE "+pushSubscriptionOf+" AND id = ?)", caller.PlayerID, id); !own {
		return cmp.Or[error](err, cause.NoSuchPushSubscription.New("you have no push subscription with that id"))
	}
	tx.deleteChannels("id = ?", id)
	return nil
}

// CountAwaiting returns how many games wait for a player, as [Filter.NeedsMe] would list them.
func (s *Store) CountAwaiting(ctx context.Context, playerID string) (int, error) {
	return read(ctx, s, func(q *gorm.DB) (count int, err error) {
		_, err = db.ScanRow(q.Raw("SELECT count(*) FROM games WHERE ("+unfinishedOf+") AND needs & (CASE WHEN creator_id = @player THEN 1 ELSE 2 END) > 0",
			named{"player": playerID}), &count)
		return count, err
	})
}
