"""Cookies are set by a header, since Safari drops a script's after seven days."""

from starlette.requests import Request
from starlette.types import Scope

from fracas.web.server.addresses import Addresses

_YEAR = 365 * 24 * 3600


def remember(
    request: Request, addresses: Addresses, name: str, value: str, path: str = "/"
) -> None:
    """NiceGUI builds a page's response itself, so `RequestGuard` adds the header on its way out."""
    # A tunnel may rewrite the host and name no scheme, so only the LAN is taken to be in the clear.
    in_the_clear = request.url.scheme == "http" and request.url.hostname in addresses.lan_names
    secure = "; Secure" if addresses.public and not in_the_clear else ""
    cookies_to_set(request.scope).append(
        f"{name}={value}; Path={path}; Max-Age={_YEAR}; HttpOnly; SameSite=Lax{secure}"
    )


def cookies_to_set(scope: Scope) -> list[str]:
    cookies: list[str] = scope.setdefault("fracas.cookies", [])
    return cookies
