package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	maxDepth  = 8
	jsonSpace = " \t\r\n"

	sendFromFile = "put the JSON in a file and send it with curl --data-binary @body.json"
	objectHint   = `send one JSON object, as in {"field":"value"}`
)

var (
	formField   = regexp.MustCompile(`^[\w.%\[\]-]+=`)
	unquotedKey = regexp.MustCompile(`^'?\{\s*\w+\s*:`)
)

// checkSyntax accepts exactly one well-formed JSON object of modest depth.
func checkSyntax(text []byte) error {
	if err := checkDepthAndEscapes(text); err != nil {
		return err
	}
	if !json.Valid(text) {
		return explainSyntax(text)
	}
	body := bytes.TrimLeft(text, jsonSpace)
	switch {
	case body[0] == '{':
		return nil
	case hasPrefix(body, `"{`):
		return syntaxErrorf("the body is a string with JSON inside, so it was encoded twice: send the object itself")
	default:
		return syntaxErrorf("the body is %s: %s", describe(bytes.TrimRight(body, jsonSpace)), objectHint)
	}
}

// checkDepthAndEscapes refuses what encoding/json lets through: deep nesting and lone surrogates.
func checkDepthAndEscapes(text []byte) error {
	depth, inString := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			first := escapedRune(text[i:])
			switch {
			case !utf16.IsSurrogate(first):
				i++
			case utf16.DecodeRune(first, escapedRune(text[i+escapeLength:])) != unicode.ReplacementChar:
				i += 2*escapeLength - 1
			default:
				return syntaxErrorf(`the escape \u%04x at %s is half of a surrogate pair: `+
					"add the other half, or write the character itself", first, place(text, i))
			}
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			if depth++; depth > maxDepth {
				return syntaxErrorf("the JSON is nested more than %d deep at %s: remove the extra brackets", maxDepth, place(text, i))
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return nil
}

const escapeLength = len(`\u0000`)

// escapedRune returns the value of the \u escape that text begins with, or -1.
func escapedRune(text []byte) rune {
	if len(text) < escapeLength || !hasPrefix(text, `\u`) {
		return -1
	}
	value, err := strconv.ParseUint(string(text[2:escapeLength]), 16, 16)
	if err != nil {
		return -1
	}
	return rune(value)
}

// explainSyntax names the likely cause of malformed JSON, which is more often a shell or an editor than a typo.
func explainSyntax(text []byte) error {
	body := bytes.Trim(text, jsonSpace)
	switch {
	case hasPrefix(body, "@"), hasPrefix(body, "'@"):
		return syntaxErrorf("the body is the file name %s, not the file's contents: "+
			"send it with curl --data-binary @body.json, as --data-raw and most other tools do not read files", quote(string(body)))
	case formField.Match(body):
		return syntaxErrorf("the body is form-encoded, not JSON: %s", objectHint)
	case unquotedKey.Match(body) && !bytes.ContainsAny(body, `"“”`):
		return syntaxErrorf(`the JSON has no double quotes, probably because the shell removed them: `+
			`write -d '{"field":"value"}', or in cmd.exe -d "{\"field\":\"value\"}", or %s`, sendFromFile)
	case hasPrefix(body, "'{"):
		return syntaxErrorf("the JSON is wrapped in single quotes, which the shell did not remove: leave them out, or %s", sendFromFile)
	}

	var first json.RawMessage
	decoder := json.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&first)
	var fault *json.SyntaxError
	switch {
	case errors.As(err, &fault):
		return explainCharacter(text, min(max(int(fault.Offset)-1, 0), len(text)-1))
	case err != nil:
		return syntaxErrorf("the JSON ends too soon, at %s: close every quote and bracket, "+
			"and check that the shell did not split it at a space", place(text, len(bytes.TrimRight(text, jsonSpace))))
	case body[0] != '{':
		return syntaxErrorf("the body %s is not a JSON object: %s", quote(string(body)), objectHint)
	}
	rest := bytes.TrimLeft(text[decoder.InputOffset():], jsonSpace)
	return syntaxErrorf("the text %s at %s follows the JSON object: remove it, and send one object only",
		quote(string(rest)), place(text, len(text)-len(rest)))
}

// explainCharacter says what is wrong with the first character that is not JSON.
func explainCharacter(text []byte, offset int) error {
	r, _ := utf8.DecodeRune(text[offset:])
	where := place(text, offset)
	before := bytes.TrimRight(text[:offset], jsonSpace)
	curly := bytes.ContainsAny(text[:offset+utf8.RuneLen(r)], "“”„‘’")
	inString := endsInString(text[:offset])
	switch {
	case inString && r < ' ':
		return syntaxErrorf(`a string holds the control character %U at %s: close the string before it, or escape it, as in \n`, r, where)
	case inString:
		return syntaxErrorf(`a string has an unknown escape at %s: write a backslash as \\, and \u with four hex digits`, where)
	case r == '\'':
		return syntaxErrorf(`the JSON has a single quote at %s: use double quotes, as in {"field":"value"}`, where)
	case r == '\\':
		return syntaxErrorf("the JSON has backslash-escaped quotes or a stray backslash at %s: remove the backslashes, or %s", where, sendFromFile)
	case (r == '}' || r == ']') && bytes.HasSuffix(before, []byte(",")):
		return syntaxErrorf("the JSON has a trailing comma at %s: remove it", place(text, len(before)-1))
	case r == '/' || r == '#':
		return syntaxErrorf("the JSON has a comment or a stray %q at %s: remove it", string(r), where)
	case curly && (r >= utf8.RuneSelf || unicode.IsLetter(r)):
		return syntaxErrorf(`the JSON has curly quotes near %s, as word processors write them: retype them as straight double quotes (")`, where)
	case len(before) == 0:
		return syntaxErrorf("the body begins with %q at %s: %s", string(r), where, objectHint)
	}
	return syntaxErrorf("the JSON has an unexpected %q at %s: put names and strings in double quotes, "+
		"a colon after each name and a comma between fields", string(r), where)
}

func endsInString(text []byte) bool {
	inString := false
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			inString = !inString
		}
	}
	return inString
}

// place gives a byte offset as an editor shows it.
func place(text []byte, offset int) string {
	before := text[:offset]
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(before[lineStart:])+1)
}
