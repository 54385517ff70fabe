package delivery

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"code.dny.dev/ssrf"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const maxURLLength = 2000

var (
	errNotPublic = errors.New("the address is private, loopback or link-local, and this server posts only to public ones " +
		"unless its operator allows others with --webhook-allow")

	publicAddresses = ssrf.New()
	// Some resolvers read hosts such as 127.1 and 0x7f000001 as addresses.
	endsInNumber = regexp.MustCompile(`(^|\.)(\d+|0x[0-9a-f]*)$`)
)

// guard keeps players from reaching the server's own network. It lists the networks that the operator has opened.
type guard []netip.Prefix

func (g guard) opens(ip netip.Addr) bool {
	return slices.ContainsFunc(g, func(network netip.Prefix) bool { return network.Contains(ip) })
}

func (g guard) permits(ip netip.Addr) bool {
	ip = ip.WithZone("").Unmap()
	if g.opens(ip) {
		return true
	}
	if ssrf.IPv6NAT64Prefix.Contains(ip) {
		ip = netip.AddrFrom4([4]byte(ip.AsSlice()[12:])) // where the gateway would send it
	}
	return ip.IsValid() && publicAddresses.SafeAddr(ip) == nil
}

// control checks the address about to be dialled, so a name can't pass a check and then resolve elsewhere.
func (g guard) control(_, address string, _ syscall.RawConn) error {
	if target, err := netip.ParseAddrPort(address); err != nil || !g.permits(target.Addr()) {
		return errNotPublic
	}
	return nil
}

// CheckURL says why a URL will never work, as far as that shows without the network. It doesn't quote the URL.
func (w *Webhooks) CheckURL(text string) error { return w.guard.checkURL(text) }

func (g guard) checkURL(text string) error {
	if len(text) > maxURLLength {
		return cause.URLTooLong(maxURLLength).New("it may have %d characters at most", maxURLLength)
	}
	target, err := url.Parse(text)
	if err != nil || (target.Scheme != "http" && target.Scheme != "https") || target.Hostname() == "" || strings.Contains(text, " ") {
		return cause.URLMalformed.New("give a whole http or https URL without spaces, such as https://example.org/hook")
	}
	if port, err := strconv.ParseUint(target.Port(), 10, 16); target.Port() != "" && (err != nil || port == 0) {
		return cause.URLBadPort.New("the port must be from 1 to 65535")
	}
	host := strings.TrimSuffix(strings.ToLower(target.Hostname()), ".")
	addresses := addressesOf(host)
	if addresses == nil && endsInNumber.MatchString(host) {
		return cause.URLBadHost.New("the host must be a name, or an IP address in its usual form")
	}
	if addresses != nil && !slices.ContainsFunc(addresses, g.permits) {
		return cause.URLNotPublic.New("%s", errNotPublic)
	}
	return nil
}

// addressesOf returns the addresses that a host stands for without a look-up, if any.
func addressesOf(host string) []netip.Addr {
	if ip, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{ip}
	}
	if host == "localhost" || strings.HasSuffix(host, ".localhost") {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}
	}
	return nil
}
