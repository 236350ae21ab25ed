"""Where the server can be reached: on this machine, on its networks, or through a proxy."""

import re
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from fracas.errors import InputError
from fracas.locales import Message

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?|[0-9a-f:]+:[0-9a-f:]*")
_OFF_THE_NETWORK = ("192.0.2.1", 9)  # reserved for documentation, so only a default route has it


@dataclass(frozen=True)
class Addresses:
    """`lan` has this machine's own, the likeliest first. `public` is the origin of a proxy."""

    port: int = 0
    lan: tuple[str, ...] = ()
    public: str = ""

    @property
    def local(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def shared(self) -> list[str]:
        """The origins that another machine can open, the best first."""
        return [*filter(None, [self.public]), *(f"http://{ip}:{self.port}" for ip in self.lan)]

    @property
    def lan_names(self) -> list[str]:
        machine = socket.gethostname().lower()
        return [*self.lan, machine, f"{machine}.local"] if self.lan else []


def public_origin(url: str) -> str:
    """The URL as a browser spells it in `Origin`."""

    def refused(reason: str) -> InputError:
        return InputError(Message(f"web.public_url.{reason}", url=url[:200]))

    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refused("malformed") from None
    if parts.scheme != "https":
        raise refused("not_https")
    if not _HOST.fullmatch(host) or host in ("0.0.0.0", "::") or port == 0:
        raise refused("malformed")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise refused("more_than_a_host")
    name = f"[{host}]" if ":" in host else host
    return f"https://{name}" if port in (None, 443) else f"https://{name}:{port}"


def lan_addresses() -> tuple[str, ...]:
    """That of the default route comes first: the others may be a virtual adapter's."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    routed = _default_route_address()
    return tuple(sorted(usable, key=lambda ip: (ip != routed, not ip.startswith("192.168."))))


def _default_route_address() -> str:
    """Empty if there is none. Connecting a UDP socket looks the route up, and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as lookup:
        return "" if lookup.connect_ex(_OFF_THE_NETWORK) else str(lookup.getsockname()[0])
