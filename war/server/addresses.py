"""Where a request came from, and where it thinks the server is."""

import re
from collections.abc import Sequence
from ipaddress import ip_network
from urllib.parse import urlsplit

from starlette.requests import Request

from war.server.rate_limits import household
from war.server.services import services_of

_HOST = re.compile(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def in_both_families(networks: Sequence[str]) -> list[str]:
    """The networks, with each IPv4 one also written as IPv6.

    Under `--host ::`, a connection from 127.0.0.1 appears to come from ::ffff:127.0.0.1.
    """
    in_ipv4 = [network for network in map(ip_network, networks) if network.version == 4]
    mapped = [f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in in_ipv4]
    return [*networks, *mapped]


def visitor(request: Request) -> str:
    """The address that this request counts against in the rate limits.

    If it came through a trusted proxy, middleware has already set `request.client` from
    X-Forwarded-For. That header is ignored from anyone else.
    """
    return household(request.client.host if request.client else "")


def site_url(request: Request) -> str | None:
    """The site's address with its final slash, or None if the Host header is no host name."""
    origin = _requested_origin(request)
    return services_of(request).public_url or (origin and origin + "/")


def is_https(request: Request) -> bool:
    public_url = services_of(request).public_url or ""
    return request.scope["scheme"] == "https" or public_url.startswith("https:")


def is_from_another_origin(request: Request) -> bool:
    """Whether a page of another site sent this request.

    Browsers tell that in the Sec-Fetch-Site or Origin header, which no page can forge. A client
    such as curl sends neither, and is let through.
    """
    # Sec-Fetch-Site is preferred. Origin has to be compared with Host, which a proxy may rewrite.
    if verdict := request.headers.get("sec-fetch-site"):
        return verdict not in ("same-origin", "none")
    origin = request.headers.get("origin")
    if origin is None:
        return False
    public = urlsplit(services_of(request).public_url or "")
    return origin not in (_requested_origin(request), _origin(public.scheme, public.netloc))


def _requested_origin(request: Request) -> str | None:
    return _origin(request.scope["scheme"], request.headers.get("host", ""))


def _origin(scheme: str, host: str) -> str | None:
    """The origin as a browser writes it: in lower case, and without the scheme's usual port."""
    if scheme not in _USUAL_PORTS or not _HOST.fullmatch(host.lower()):
        return None
    return f"{scheme}://{host.lower().removesuffix(_USUAL_PORTS[scheme])}"
