package input

import (
	"crypto/ecdh"
	"encoding/base64"
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const pushAuthBytes = 16

// PushPublicKey reads a browser's P-256 key, and returns it in base64url.
func PushPublicKey(typed string) (string, error) {
	key := anyBase64(typed)
	if _, err := ecdh.P256().NewPublicKey(key); err != nil {
		return "", cause.PushKeyMalformed.New("give an uncompressed point of the curve P-256 in base64url, as PushSubscription.toJSON() does")
	}
	return base64.RawURLEncoding.EncodeToString(key), nil
}

// PushAuth reads a browser's authentication secret, and returns it in base64url.
func PushAuth(typed string) (string, error) {
	auth := anyBase64(typed)
	if len(auth) != pushAuthBytes {
		return "", cause.PushKeyMalformed.New("give %d bytes in base64url, as PushSubscription.toJSON() does", pushAuthBytes)
	}
	return base64.RawURLEncoding.EncodeToString(auth), nil
}

var toURLAlphabet = strings.NewReplacer("+", "-", "/", "_")

// anyBase64 takes either alphabet, padded or not. It returns nil for anything else.
func anyBase64(text string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(toURLAlphabet.Replace(strings.TrimRight(text, "=")))
	if err != nil {
		return nil
	}
	return decoded
}
