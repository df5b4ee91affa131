"""Host names and addresses."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg")


@lru_cache(maxsize=1024)
def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(host)
    except ValueError:
        return None
    return ip.ipv4_mapped or ip if isinstance(ip, IPv6Address) else ip


@lru_cache(maxsize=1024)
def client_key(address: str) -> str:
    """An IPv6 subscriber has a whole /64, so it counts as one address."""
    ip = as_ip(address)
    return ip.packed[:8].hex() if isinstance(ip, IPv6Address) else str(ip or address)


def both_forms(network: str) -> list[str]:
    """An IPv4 network as itself, and as a socket that also takes IPv6 sees it."""
    given = ip_network(network)
    first = as_ip(str(given.network_address))
    if not isinstance(first, IPv4Address):
        return [network]
    host_bits = given.max_prefixlen - given.prefixlen
    return [f"{first}/{32 - host_bits}", f"::ffff:{first}/{128 - host_bits}"]


def is_loopback(host: str) -> bool:
    ip = as_ip(host)
    return ip.is_loopback if ip else host == "localhost" or host.endswith(".localhost")


@lru_cache(maxsize=256)
def name_in(host_header: str) -> str:
    """The host without its port or brackets; empty if it cannot be read."""
    try:
        return urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""


def is_this_computers(name: str) -> bool:
    """A name that no stranger's DNS can point here: an IP address, or the computer's own."""
    own = socket.gethostname().lower()
    short = own.partition(".")[0]
    return bool(as_ip(name)) or is_loopback(name) or name in (own, short, f"{short}.local")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    """This computer's addresses, likeliest first, read from its interfaces: nothing is sent."""
    import ifaddr

    found = [
        (adapter.nice_name.lower(), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]

    def unlikeliness(candidate: tuple[str, IPv4Address]) -> tuple[bool, bool, bool]:
        name, ip = candidate
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        return virtual, not ip.is_private, not str(ip).startswith("192.168.")

    usable = [(name, ip) for name, ip in found if not ip.is_loopback and not ip.is_link_local]
    return [str(ip) for _, ip in sorted(usable, key=unlikeliness)]
