package delivery

import (
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// hostNames lets through what works in practice, such as a container's name with an underscore.
var hostNames = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))

// ASCIIHost spells a host as DNS, SMTP and headers need it.
func ASCIIHost(host string) (string, error) { return hostNames.ToASCII(host) }

// asciiURL respells a URL's host, if it can.
func asciiURL(address string) string {
	if u, err := url.Parse(address); err == nil {
		if host, err := ASCIIHost(u.Hostname()); err == nil {
			return strings.Replace(address, u.Hostname(), host, 1)
		}
	}
	return address
}

// smtpHost spells a host for EHLO and Message-ID, where an address stands in brackets.
func smtpHost(host string) string {
	switch address, err := netip.ParseAddr(host); {
	case err != nil:
		name, _ := ASCIIHost(host) // checked at the start
		return name
	case address.Is4():
		return "[" + address.String() + "]"
	default:
		return "[IPv6:" + address.String() + "]"
	}
}
