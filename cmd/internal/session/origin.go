package session

import (
	"errors"
	"net/netip"
	"net/url"
	"strings"
)

var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// Origin returns the scheme and host of a server's address or of a link. Without a scheme, it is https, or http on loopback.
func Origin(address string) (string, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		if IsLoopback("http://" + address) {
			address = "http://" + address
		} else {
			address = "https://" + address
		}
	}
	parsed, err := url.Parse(address)
	if err != nil || defaultPorts[parsed.Scheme] == "" || parsed.Hostname() == "" || parsed.User != nil {
		// The address is not quoted, as a link may hold a secret.
		return "", errors.New("that is not a server's address; write it like https://games.example.org")
	}
	return parsed.Scheme + "://" + strings.TrimSuffix(strings.ToLower(parsed.Host), defaultPorts[parsed.Scheme]), nil
}

// IsLoopback reports whether a URL names this machine.
func IsLoopback(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return ip.IsLoopback() || strings.EqualFold(parsed.Hostname(), "localhost")
}

// serverKey names an origin in a way that suits a file. A local server is the same under both of its usual names.
func serverKey(origin string) string {
	scheme, host, _ := strings.Cut(origin, "://")
	if name, _, _ := strings.Cut(host, ":"); name == "localhost" {
		host = "127.0.0.1" + strings.TrimPrefix(host, name)
	}
	return scheme + "_" + url.QueryEscape(host)
}
