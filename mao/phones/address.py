"""Where to listen, and the address that guests are given. No connection is opened to find it."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from mao.core.text import excerpt
from mao.errors import MaoError

_EVERYWHERE = ("0.0.0.0", "::")
# Home routers hand out the first, and container bridges mostly take the last.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(awdl|br-|bridge|cni|llw|lx[cd]|ppp|tap|u?tun|veth|virbr|wg|zt)|docker|hyper-v|podman|tailscale|vbox|virtual|vm|vpn|wireguard|wsl",
    re.IGNORECASE,
)


class Listen(NamedTuple):
    """The host and port that were asked for. An empty host is the local network, and port 0 is any."""

    host: str = ""
    port: int = 0

    @classmethod
    def read(cls, text: str) -> "Listen":
        """Parse `HOST:PORT`, or either part alone. Raises `MaoError`."""
        text = text.strip()
        place = f":{text}" if text.isdigit() else text
        try:
            parts = urlsplit(f"//{place}")
            if parts.netloc != place or parts.username is not None:
                raise ValueError(text)
            # A socket would refuse a name that can't be encoded, and less kindly.
            (parts.hostname or "").encode("idna")
            return cls(parts.hostname or "", parts.port or 0)
        except ValueError:
            raise MaoError(
                f"Can't listen on '{excerpt(text)}'. Give HOST:PORT, as in 192.168.1.20:8000."
            ) from None


class Address(NamedTuple):
    """An address to listen on, and the one that guests are shown for it."""

    bound: str
    # What a phone calls this computer. It differs from `bound` only when that is every address.
    shown: str


def addresses(listen: Listen) -> list[Address]:
    """List the addresses to serve at, the likeliest first. Raises `MaoError` if there is none."""
    if listen.host and listen.host not in _EVERYWHERE:
        return [Address(listen.host, listen.host)]
    if found := ranked(ifaddr.get_adapters()):
        return [Address(listen.host or each, each) for each in found]
    raise MaoError("This computer is on no local network. Join the same Wi-Fi as the phones.")


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """List the adapters' IPv4 addresses, real interfaces before a VPN's or a container's.

    An address on the open internet is left out.
    """
    found = []
    for adapter in adapters:
        virtual = any(_VIRTUAL.search(name) for name in (adapter.name, adapter.nice_name))
        for ip in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (ip.is_loopback or ip.is_unspecified or ip.is_global):
                homes = (place for place, network in enumerate(_HOME_NETWORKS) if ip in network)
                found.append((ip.is_link_local, virtual, next(homes, len(_HOME_NETWORKS)), ip))
    return list(dict.fromkeys(str(ip) for *_, ip in sorted(found)))


def authority(host: str, port: int) -> str:
    """Format a host and port as a browser writes them in the `Host` header."""
    name = f"[{host}]" if ":" in host else host
    return name if port == 80 else f"{name}:{port}"
