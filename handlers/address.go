package handlers

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// addressOf returns what per-address limits count by: the client's IPv4 address,
// or its IPv6 /64, within which one subscriber can pick any address.
func (s *Server) addressOf(c echo.Context) netip.Addr {
	client := s.clientIP(c.Request())
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

// clientIP reads X-Forwarded-For from the right and stops at the first stranger, who may have made up the rest.
func (s *Server) clientIP(r *http.Request) netip.Addr {
	client := parseIP(r.RemoteAddr)
	for _, header := range slices.Backward(r.Header[echo.HeaderXForwardedFor]) {
		for _, text := range slices.Backward(strings.Split(header, ",")) {
			hop := parseIP(strings.TrimSpace(text))
			if !s.isTrustedProxy(client) || !hop.IsValid() {
				return client
			}
			client = hop
		}
	}
	return client
}

// scheme is the one that the client used. The server itself speaks only plain HTTP.
func (s *Server) scheme(r *http.Request) string {
	first, _, _ := strings.Cut(r.Header.Get(echo.HeaderXForwardedProto), ",")
	if strings.EqualFold(strings.TrimSpace(first), "https") && s.isTrustedProxy(parseIP(r.RemoteAddr)) {
		return "https"
	}
	return "http"
}

func (s *Server) isTrustedProxy(ip netip.Addr) bool {
	return slices.ContainsFunc(s.options.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(ip) })
}

// parseIP reads an address with or without a port. It returns the zero Addr for anything else.
func parseIP(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	ip := withPort.Addr()
	if err != nil {
		ip, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return ip.Unmap().WithZone("")
}
