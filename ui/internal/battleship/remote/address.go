package remote

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Port is KNavalBattle's, and ours unless another is given.
const Port = "54321"

const scheme = "kbattleship://"

// JoinAddress reads HOST, HOST:PORT or a kbattleship:// link.
func JoinAddress(text string) (address string, ok bool) {
	host, port, ok := split(text)
	return net.JoinHostPort(host, port), ok && host != "" && port != "0"
}

// ListenAddress reads what [JoinAddress] does, or a port alone. Without a host it means every address, and port 0 is any that is free.
func ListenAddress(text string) (address string, ok bool) {
	if _, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		text = ":" + strings.TrimSpace(text)
	}
	host, port, ok := split(text)
	return net.JoinHostPort(host, port), ok
}

func split(text string) (host, port string, ok bool) {
	text = strings.TrimSpace(text)
	if ip, err := netip.ParseAddr(text); err == nil {
		return ip.String(), Port, true
	}
	if !strings.Contains(text, "://") {
		text = scheme + text
	}
	link, err := url.Parse(text)
	if err != nil || link.Scheme+"://" != scheme || link.User != nil || strings.Trim(link.Path, "/") != "" {
		return "", "", false
	}
	number, err := strconv.ParseUint(cmp.Or(link.Port(), Port), 10, 16)
	return link.Hostname(), strconv.FormatUint(number, 10), err == nil
}

// Link returns the link that a guest can join an address by.
func Link(address string) string { return scheme + address }

// Reachable returns the addresses that a guest can call a listening one by, likeliest first. It sends nothing.
func Reachable(listening string) []string {
	at, err := netip.ParseAddrPort(listening)
	if err != nil || !at.Addr().IsUnspecified() {
		return []string{listening}
	}
	var four, six []string
	own, _ := net.InterfaceAddrs() // without them, this device's own address is all that is known
	for _, address := range own {
		prefix, err := netip.ParsePrefix(address.String())
		reachable := netip.AddrPortFrom(prefix.Addr(), at.Port()).String()
		switch {
		case err != nil || !prefix.Addr().IsGlobalUnicast():
		case prefix.Addr().Is4():
			four = append(four, reachable)
		default:
			six = append(six, reachable)
		}
	}
	if all := slices.Concat(four, six); len(all) > 0 {
		return all
	}
	return []string{net.JoinHostPort("127.0.0.1", strconv.Itoa(int(at.Port())))}
}
