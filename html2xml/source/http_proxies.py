"""Sends each request through the proxy that the environment names for it, if any.

httpx can do that itself, but fails on an entry of NO_PROXY such as `[::1]` or `fe80::/10`.
"""

from ipaddress import ip_address, ip_network
from urllib.request import getproxies

import httpx


class ProxyTransport(httpx.BaseTransport):
    def __init__(self) -> None:
        settings = getproxies()
        self._exempt = settings.get("no", "").lower().replace(",", " ").split()
        self._direct = httpx.HTTPTransport()
        self._proxies = {
            scheme: httpx.HTTPTransport(proxy=url if "://" in url else f"http://{url}")
            for scheme in ("http", "https", "all")
            if (url := settings.get(scheme)) and "*" not in self._exempt
        }

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        proxy = self._proxies.get(request.url.scheme) or self._proxies.get("all")
        if proxy is None or any(covers(entry, request.url) for entry in self._exempt):
            return self._direct.handle_request(request)
        return proxy.handle_request(request)

    def close(self) -> None:
        for transport in (self._direct, *self._proxies.values()):
            transport.close()


def covers(entry: str, url: httpx.URL) -> bool:
    """Whether an entry of NO_PROXY names the URL's network, address or domain."""
    entry = entry.removeprefix(f"{url.scheme}://").removeprefix("all://").rstrip("/")
    try:
        return ip_address(url.host) in ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        domain = "." + entry.lstrip("*.")
        port = url.port or (443 if url.scheme == "https" else 80)
        host = f".[{url.host}]" if ":" in url.host else f".{url.host}"
        return host.endswith(domain) or f"{host}:{port}".endswith(domain)
