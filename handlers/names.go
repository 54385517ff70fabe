package handlers

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
)

// The ways to pass for the computer, a deleted player or the operator.
const (
	asComputer = `computer(easy|medium|hard|perfect)?`
	asDeleted  = `deleted(player|user|account)`
	staffRole  = `(admin|administrator|moderator|operator)s?`
	asOperator = `(site|server|system|official)?` + staffRole + `(team|of.*server|of.*site)?|tigergoat(` + staffRole + `|mod|staff|support|team|official|server)?`
)

var (
	reservedName = skeletonPattern(`(the)?(` + asComputer + `|` + asDeleted + `|` + asOperator + `)`)
	// A handle is taken as proof of who somebody is, so more of them are kept back.
	reservedHandle = skeletonPattern(`(the)?(deleted|(mods?|staff|support)(team)?|official|system|server|root)`)
)

var remark = regexp.MustCompile(`[(\[].*`)

// lookAlikes maps letters, digits and pairs of letters to the Latin letter that they can pass for. "I" passes for "l".
var lookAlikes = strings.NewReplacer(
	"i", "l", "ı", "l", "1", "l", "0", "o", "3", "e", "4", "a", "5", "s", "7", "t", "9", "g", "rn", "m",
	"а", "a", "с", "c", "ԁ", "d", "е", "e", "һ", "h", "н", "h", "і", "l", "м", "m", "о", "o", "р", "p", "ѕ", "s", "т", "t", "у", "y",
	"α", "a", "ε", "e", "η", "h", "ι", "l", "μ", "m", "ν", "n", "ο", "o", "ρ", "p", "τ", "t",
)

// skeleton is what remains of a name without its case, accents, spaces and punctuation.
func skeleton(name string) string {
	return lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name)))
}

// skeletonPattern matches the skeletons of the words that a pattern matches.
func skeletonPattern(pattern string) *regexp.Regexp {
	return regexp.MustCompile("^(" + lookAlikes.Replace(pattern) + ")$")
}

// allowedName is input.Name for the name of a player. A number or a remark in brackets doesn't free a reserved one.
func allowedName(text string) (string, error) {
	name, err := input.Name(text)
	if slices.ContainsFunc(forms(name, remark.ReplaceAllString(name, "")), reservedName.MatchString) {
		return "", cause.NameReserved.New("that name would pass for the computer, the operator or a deleted player; choose another")
	}
	return name, err
}

// parseName returns "" for an absent name.
func parseName(typed *string) (string, error) {
	var f form
	name := valueOr(field(&f, "/name", typed, allowedName), "")
	return name, f.err()
}

// allowedHandle reads a handle, or "" for none. Adding a number or a word to a reserved one doesn't free it.
func allowedHandle(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	handle, err := input.Handle(text)
	if slices.ContainsFunc(forms(handle), reservedHandle.MatchString) ||
		slices.ContainsFunc(forms(append(strings.Split(handle, "-"), handle)...), reservedName.MatchString) {
		return "", cause.HandleReserved.New("that handle would pass for the computer, the operator or a deleted player; choose another")
	}
	return handle, err
}

// forms returns the skeletons of words, with and without the digits at their ends.
func forms(words ...string) (skeletons []string) {
	const digits = "0123456789- "
	for _, word := range words {
		skeletons = append(skeletons, skeleton(word), skeleton(strings.TrimRight(word, digits)), skeleton(strings.Trim(word, digits)))
	}
	return skeletons
}
