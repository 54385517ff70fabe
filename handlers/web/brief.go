package web

import (
	"encoding/json"
	"regexp"
	"strings"
)

var (
	keyInScript = regexp.MustCompile(`"(\w+(?:\.[\w-]+)+)"`)
	alias       = regexp.MustCompile(`"@:([^"]+)"`)
)

// briefCatalogue is the part of a catalogue that those scripts can ask for. Scripts spell out every key but a problem's.
func briefCatalogue(catalogue []byte, scripts ...*file) []byte {
	wanted := map[string]bool{"problem": true, "tag": true, "languages": true}
	for _, script := range scripts {
		for _, match := range keyInScript.FindAllSubmatch(script.plain, -1) {
			wanted[string(match[1])] = true
		}
	}
	for _, match := range alias.FindAllSubmatch(catalogue, -1) {
		wanted[string(match[1])] = true
	}
	var whole map[string]any
	if err := json.Unmarshal(catalogue, &whole); err != nil {
		panic(err)
	}
	return must(json.Marshal(prune(whole, "", wanted)))
}

func prune(section map[string]any, prefix string, wanted map[string]bool) map[string]any {
	for name, entry := range section {
		key := strings.TrimPrefix(prefix+"."+name, ".")
		inner, _ := entry.(map[string]any)
		if !wanted[key] && len(prune(inner, key, wanted)) == 0 {
			delete(section, name)
		}
	}
	return section
}
