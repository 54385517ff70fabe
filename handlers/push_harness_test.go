package handlers_test

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
)

const pushPath = "/v1/me/push"

var base64URL = base64.RawURLEncoding.EncodeToString

type pushSubscription struct {
	ID, Service string
	LastFailure struct {
		Detail string
		Status int
	} `json:"last_failure"`
}

// browser holds the keys of a subscription at the rig's receiver.
type browser struct {
	rig          *hookRig
	id, endpoint string
	key          *ecdh.PrivateKey
	auth         []byte
}

type push struct {
	Title, Body, URL, Tag, Lang string
	Badge                       int
	header                      http.Header
}

func (r *hookRig) newBrowser() *browser {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(r.t, err)
	return &browser{rig: r, endpoint: r.url + "/" + rand.Text(), key: key, auth: []byte(rand.Text()[:16])}
}

func (b *browser) subscription() string {
	keys := map[string]string{"p256dh": base64URL(b.key.PublicKey().Bytes()), "auth": base64URL(b.auth)}
	return object("endpoint", b.endpoint, "expirationTime", nil, "keys", keys)
}

func (r *hookRig) subscribe(token string) *browser {
	r.t.Helper()
	b := r.newBrowser()
	b.id = decode[pushSubscription](r.post(pushPath, token, b.subscription()).is(http.StatusCreated)).ID
	return b
}

// pushesAfter is deliverAfter where all that arrives is for this browser.
func (b *browser) pushesAfter(wait time.Duration) (pushes []push) {
	b.rig.t.Helper()
	for _, post := range b.rig.deliverAfter(wait) {
		p := push{header: post.header}
		require.NoError(b.rig.t, json.Unmarshal(b.decrypt([]byte(post.body)), &p))
		pushes = append(pushes, p)
	}
	return pushes
}

func (b *browser) onlyPush() push {
	b.rig.t.Helper()
	pushes := b.pushesAfter(0)
	require.Len(b.rig.t, pushes, 1, b.rig.log.String())
	return pushes[0]
}

// decrypt follows RFC 8291. The browser tests do the same with a library, and check the signature.
func (b *browser) decrypt(body []byte) []byte {
	must := func(value []byte, err error) []byte {
		require.NoError(b.rig.t, err)
		return value
	}
	require.Len(b.rig.t, body, 2048, "a push's length says nothing")
	salt, senderKey, record := body[:16], body[21:86], body[86:]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	require.NoError(b.rig.t, err)
	info := "WebPush: info\x00" + string(b.key.PublicKey().Bytes()) + string(senderKey)
	material := must(hkdf.Key(sha256.New, must(b.key.ECDH(sender)), b.auth, info, 32))
	block, err := aes.NewCipher(must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16)))
	require.NoError(b.rig.t, err)
	gcm, err := cipher.NewGCM(block)
	require.NoError(b.rig.t, err)
	padded := must(gcm.Open(nil, must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12)), record, nil))
	return []byte(strings.TrimSuffix(strings.TrimRight(string(padded), "\x00"), "\x02"))
}
