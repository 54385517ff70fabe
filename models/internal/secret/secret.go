// Package secret makes, hashes and encrypts the server's secrets.
package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
)

// Crockford's alphabet in lower case: safe in URLs and shells, and without the letters that people misread.
var alphabet = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// Random returns n characters of five random bits each, 52 at most.
func Random(n int) string { return NewKey().Text(n) }

// Key is 256 secret bits.
type Key [32]byte

// NewKey returns a random key.
func NewKey() Key {
	var key Key
	_, _ = rand.Read(key[:]) // never fails
	return key
}

// Hash digests its parts. The purpose keeps hashes of the same text for different ends unrelated.
// It is fast, so it protects only what is too random to guess.
func Hash(purpose string, parts ...string) []byte {
	key := Derive(purpose, parts...)
	return key[:]
}

// Derive makes a key from secret parts, for one purpose.
func Derive(purpose string, parts ...string) Key {
	message := append(make([]byte, 0, 128), purpose...)
	for _, part := range parts {
		message = append(binary.BigEndian.AppendUint32(message, uint32(len(part))), part...)
	}
	return sha256.Sum256(message)
}

// For returns the subkey for a label. It reveals nothing of k.
func (k Key) For(label string) Key {
	mac := hmac.New(sha256.New, k[:])
	mac.Write([]byte(label))
	return Key(mac.Sum(nil))
}

// Text spells the first n characters of the key.
func (k Key) Text(n int) string { return alphabet.EncodeToString(k[:])[:n] }

// Seal encrypts and authenticates a message.
func (k Key) Seal(message []byte) []byte { return k.aead().Seal(nil, nil, message, nil) }

// Open undoes Seal. It fails under any other key.
func (k Key) Open(sealed []byte) ([]byte, error) { return k.aead().Open(nil, nil, sealed, nil) }

// OpenKey is Open for a sealed key.
func (k Key) OpenKey(sealed []byte) (Key, error) {
	var key Key
	opened, err := k.Open(sealed)
	copy(key[:], opened)
	return key, err
}

func (k Key) aead() cipher.AEAD {
	// Neither call can fail with a 32-byte key.
	block, _ := aes.NewCipher(k[:])
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}
