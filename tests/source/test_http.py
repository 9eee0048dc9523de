import base64
import gzip
import logging
import socket
import ssl
import subprocess
import time
import traceback
import tracemalloc
import zlib
from email.utils import formatdate

import httpx
import pytest

from html2xml.model.errors import Html2XmlError, InputError, LimitError, UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.source.http import Client, Policy, fetch
from html2xml.source.http_errors import HttpError
from html2xml.source.http_proxies import covers
from tests.source.http_server import PROXY_VARIABLES, Answer, hang, redirect, serving

PAGE = b"<table><tr><th>a<td>1</table>" * 20
PLAIN = ReadOptions()
SECRET = "hunter2"


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for variable in PROXY_VARIABLES:
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def other():
    with serving() as server:
        yield server


def get(url, options=PLAIN, **policy):
    with Client(options, Policy(backoff=0.001, **policy)) as client:
        return client.get(url)


def test_a_page_comes_with_its_final_url_type_and_validators(server):
    headers = {"Content-Type": "text/html; charset=koi8-r", "ETag": '"1"', "Last-Modified": "then"}
    final = server.page("/b", Answer(PAGE, headers=headers))
    response = fetch(server.page("/a", redirect("b")), PLAIN)
    assert response == (final, PAGE, "text/html; charset=koi8-r", '"1"', "then", False)
    assert server.requests[0][1]["User-Agent"].startswith("html2xml/")


def test_validators_are_sent_and_304_is_not_an_error(server):
    response = fetch(server.page("/", Answer(status=304)), PLAIN, '"1"', "then")
    sent = server.requests[0][1]
    assert response.not_modified
    assert (sent["If-None-Match"], sent["If-Modified-Since"]) == ('"1"', "then")


def test_304_that_was_not_asked_for_is_an_error(server):
    with pytest.raises(HttpError, match="304"):
        fetch(server.page("/", Answer(status=304)), PLAIN)


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("gzip", gzip.compress(PAGE)),
        ("GZIP", gzip.compress(PAGE[:50]) + gzip.compress(PAGE[50:])),
        ("deflate", zlib.compress(PAGE)),
        ("deflate", zlib.compress(PAGE, wbits=-15)),
        ("deflate, gzip", gzip.compress(zlib.compress(PAGE))),
        ("utf-8", PAGE),
    ],
    ids=["gzip", "two members", "deflate", "bare deflate", "both", "not a coding"],
)
def test_compression(server, coding, body):
    assert get(server.page("/", Answer(body, headers={"Content-Encoding": coding}))).data == PAGE


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (gzip.compress(PAGE)[:-12], {"Content-Encoding": "gzip"}),
        (zlib.compress(PAGE)[:-8], {"Content-Encoding": "deflate"}),
        (PAGE, {"Content-Length": len(PAGE) + 1}),
    ],
    ids=["gzip", "deflate", "plain"],
)
def test_half_a_page_is_an_error(server, body, headers):
    with pytest.raises(InputError, match="cut short"):
        get(server.page("/", Answer(body, headers=headers)))


def test_a_compression_that_was_not_asked_for_is_named(server):
    with pytest.raises(InputError, match="br compression"):
        get(server.page("/", Answer(b"?", headers={"Content-Encoding": "br"})))


@pytest.mark.parametrize(
    ("coding", "compress"), [("gzip", gzip.compress), ("deflate", zlib.compress)]
)
@pytest.mark.slow
def test_the_size_limit_holds_while_decompressing(server, coding, compress):
    url = server.page(
        "/", Answer(compress(bytes(40_000_000)), headers={"Content-Encoding": coding})
    )
    with Client(ReadOptions(limits=Limits(max_input_bytes=100_000))) as client:
        tracemalloc.start()
        try:
            with pytest.raises(LimitError, match="--max-input-bytes"):
                client.get(url)
            assert tracemalloc.get_traced_memory()[1] < 10_000_000
        finally:
            tracemalloc.stop()


def test_a_page_of_exactly_the_limit_is_read(server):
    url = server.page("/", Answer(gzip.compress(PAGE), headers={"Content-Encoding": "gzip"}))
    assert get(url, ReadOptions(limits=Limits(max_input_bytes=len(PAGE)))).data == PAGE


def endless(piece, pause):
    def answer(handler):
        handler.send_response(200)
        handler.end_headers()
        while not handler.server.stopping.wait(pause):
            handler.wfile.write(piece)

    return answer


def test_a_body_without_end_meets_the_size_limit(server):
    with pytest.raises(LimitError):
        get(server.page("/", endless(PAGE, 0)), ReadOptions(limits=Limits(max_input_bytes=50_000)))


@pytest.mark.parametrize("answer", [hang, endless(b" ", 0.005)], ids=["silent", "trickling"])
@pytest.mark.slow
def test_time_out(server, monkeypatch, answer):
    monkeypatch.setenv("HTML2XML_HTTP_TIMEOUT", "0.05")
    with pytest.raises(HttpError, match=r"timed out.*HTML2XML_HTTP_TIMEOUT"):
        get(server.page("/", answer), attempts=1)


@pytest.mark.parametrize("seconds", ["soon", "0", "nan", "inf"])
def test_a_wrong_time_out_is_wrong_usage(monkeypatch, seconds):
    monkeypatch.setenv("HTML2XML_HTTP_TIMEOUT", seconds)
    with pytest.raises(UsageError, match="HTML2XML_HTTP_TIMEOUT"):
        Client()


@pytest.mark.slow
def test_dripping_headers_meet_the_deadline_and_the_client_goes_on(server, monkeypatch):
    def drip(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        while not server.stopping.wait(0.005):
            handler.wfile.write(b"a")

    monkeypatch.setenv("HTML2XML_HTTP_TIMEOUT", "5")
    monkeypatch.setattr("html2xml.source.http.TIMEOUTS_PER_ATTEMPT", 0.1)
    with Client() as client:
        with pytest.raises(HttpError, match=r"trickling in after 0\.5 s"):
            client.get(server.page("/slow", drip))
        assert client.get(server.page("/", Answer(PAGE))).data == PAGE


@pytest.mark.parametrize("part", ["0-9/600", "10-599/600", "0-9/*", ""])
def test_a_part_of_the_page_is_refused(server, part):
    with pytest.raises(HttpError, match="only a part of the page"):
        get(server.page("/", Answer(PAGE[:10], 206, {"Content-Range": f"bytes {part}"})))


def test_a_range_that_is_the_whole_page_is_read(server):
    answer = Answer(PAGE[:10], 206, {"Content-Range": "bytes 0-9/10"})
    assert get(server.page("/", answer)).data == PAGE[:10]


def test_a_line_break_may_follow_gzip(server):
    body = gzip.compress(PAGE) * 2 + b"\r\n"
    assert get(server.page("/", Answer(body, 200, {"Content-Encoding": "gzip"}))).data == PAGE * 2


def test_404_is_not_retried(server):
    with pytest.raises(HttpError) as caught:
        get(server.url + "/gone")
    assert str(caught.value) == (
        f"{server.url}/gone: the server answered 404 Not Found; check the address"
    )
    assert (caught.value.status, len(server.requests)) == (404, 1)


def test_503_and_a_dropped_connection_are_retried(server):
    assert get(server.page("/", [Answer(status=503), lambda _: None, Answer(PAGE)])).data == PAGE


def test_retries_are_bounded(server):
    with pytest.raises(HttpError, match="503"):
        get(server.page("/", Answer(status=503)))
    assert len(server.requests) == 4


@pytest.mark.slow
def test_retry_after_is_waited_for(server):
    url = server.page("/", [Answer(status=429, headers={"Retry-After": "1"}), Answer(PAGE)])
    start = time.monotonic()
    assert get(url).data == PAGE
    assert time.monotonic() - start >= 1


@pytest.mark.parametrize("as_date", [False, True])
def test_a_long_retry_after_is_reported_and_not_retried(server, as_date):
    wait = formatdate(time.time() + 3600, usegmt=True) if as_date else "3600"
    with pytest.raises(HttpError, match=r"asks to wait 3[56]\d\d s"):
        get(server.page("/", Answer(status=429, headers={"Retry-After": wait})))
    assert len(server.requests) == 1


def test_a_client_has_its_own_retry_statuses_and_pace(server):
    url = server.page("/", [Answer(status=403), redirect("/"), Answer(PAGE)])
    policy = Policy(retry_statuses=frozenset({403}), backoff=0, interval=0.1)
    with Client(policy=policy, user_agent="Example Corp") as client:
        start = time.monotonic()
        assert client.get(url).data == client.get(url).data == PAGE
        assert time.monotonic() - start >= 0.3
    assert [headers["User-Agent"] for _, headers in server.requests] == ["Example Corp"] * 4


def test_a_refused_connection():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(HttpError, match="cannot connect"):
            get(f"http://127.0.0.1:{unused.getsockname()[1]}/")


def test_a_redirect_loop(server):
    with pytest.raises(HttpError, match="more than 20 times"):
        get(server.page("/", redirect("/")))


def test_a_redirect_to_a_file_is_not_followed(server, tmp_path):
    (tmp_path / "a.html").write_bytes(PAGE)
    with pytest.raises(HttpError):
        get(server.page("/", redirect((tmp_path / "a.html").as_uri())))


def test_a_cookie_set_on_the_way_is_sent_on(server):
    server.page("/b", Answer(PAGE))
    get(server.page("/a", Answer(status=302, headers={"Location": "/b", "Set-Cookie": "seen=1"})))
    assert server.requests[1][1]["Cookie"] == "seen=1"


def test_a_cookie_set_on_the_way_joins_those_given(server):
    server.page("/b", Answer(PAGE))
    moved = Answer(status=302, headers={"Location": "/b", "Set-Cookie": "seen=1"})
    get(server.page("/a", moved), ReadOptions(headers=(("cookie", "mine=2; seen=0"),)))
    assert server.requests[1][1].get_all("Cookie") == ["mine=2; seen=1"]


def test_user_headers_stay_with_their_origin(server, other, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET + "\n")
    options = ReadOptions(headers=(("X-Plain", "é"),), header_env=(("X-Token", "TOKEN"),))
    server.page("/b", redirect(other.page("/c", redirect(server.page("/d", Answer(PAGE))))))
    url = server.page("/a", redirect("/b")).replace("//", "//ann:pw@")
    assert get(url, options).data == PAGE
    seen = {
        path: [name for name in ("X-Plain", "X-Token", "Authorization") if name in headers]
        for path, headers in server.requests + other.requests
    }
    everything = ["X-Plain", "X-Token", "Authorization"]
    assert seen == {"/a": everything, "/b": everything, "/c": [], "/d": []}
    assert server.requests[0][1]["X-Token"] == SECRET


def test_credentials_in_a_url_are_sent_but_not_kept_or_logged(server, caplog):
    caplog.set_level(logging.DEBUG)
    url = server.page("/", Answer(PAGE))
    assert get(url.replace("//", f"//ann:{SECRET}%2F@")).url == url
    token = base64.b64encode(f"ann:{SECRET}/".encode()).decode()
    assert server.requests[0][1]["Authorization"] == f"Basic {token}"
    assert url in caplog.text
    assert SECRET not in caplog.text


def failure_of(url, options=PLAIN):
    """Everything that `--debug` would print."""
    with pytest.raises(Html2XmlError) as caught:
        get(url, options)
    return "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("password", [SECRET, f"{SECRET}/x", f"{SECRET}#", f"a@{SECRET}"])
def test_a_password_is_in_no_error(server, password):
    text = failure_of(server.url.replace("//", f"//ann:{password}@") + "/gone")
    assert f"{server.url}/gone" in text
    assert SECRET not in text


def test_a_secret_that_is_no_header_value_is_in_no_error(server, monkeypatch):
    monkeypatch.setenv("TOKEN", f"{SECRET}\r\nX-Other: 1")
    text = failure_of(server.url, ReadOptions(header_env=(("X-Token", "TOKEN"),)))
    assert "X-Token holds a line break" in text
    assert SECRET not in text
    assert not server.requests


def test_a_secret_given_in_place_of_its_variable_is_in_no_error(server):
    text = failure_of(server.url, ReadOptions(header_env=(("X-Token", SECRET),)))
    assert "header X-Token is not set" in text
    assert SECRET not in text


@pytest.mark.parametrize("url", ["http://", "http://[::1", "http://127.0.0.1:port/"])
def test_an_invalid_url(url):
    with pytest.raises(HttpError, match="not a valid URL"):
        get(url)


def test_the_proxy_comes_from_the_environment(server, other, monkeypatch):
    url = server.page("/", Answer(b"direct"))
    other.page(url, Answer(b"by proxy"))
    monkeypatch.setenv("HTTP_PROXY", other.url)
    assert get(url).data == b"by proxy"
    monkeypatch.setenv("NO_PROXY", "[::1], fe80::/10")
    assert get(url).data == b"by proxy"
    monkeypatch.setenv("NO_PROXY", "[::1],::1/128,127.0.0.1")
    assert get(url).data == b"direct"


@pytest.mark.parametrize(
    ("entry", "covered", "other"),
    [
        ("::1", "http://[::1]:81", "http://[::2]"),
        ("[::1]", "http://[::1]", "http://[::2]"),
        ("[::1]:81", "http://[::1]:81", "http://[::1]"),
        ("10.0.0.0/8", "http://10.1.2.3", "http://11.0.0.0"),
        ("example.org", "http://example.org", "http://notexample.org"),
        (".example.org:443", "https://a.example.org", "http://a.example.org"),
        ("http://example.org", "http://example.org", "https://example.org"),
    ],
)
def test_what_an_entry_of_no_proxy_covers(entry, covered, other):
    assert covers(entry, httpx.URL(covered))
    assert not covers(entry, httpx.URL(other))


def test_an_unusable_proxy_is_reported_without_its_password(server, other, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", other.url.replace("http://", f"gopher://{SECRET}:{SECRET}@"))
    text = failure_of(server.url)
    assert "HTTP_PROXY" in text
    assert SECRET not in text


def test_a_certificate_is_checked_and_can_be_trusted(program, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    openssl = program("openssl", "openssl")
    subprocess.run([openssl, *request.split(), *names], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving(tls) as server:
        url = server.page("/", Answer(PAGE))
        with pytest.raises(HttpError, match=r"not trusted.*SSL_CERT_FILE"):
            get(url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert get(url).data == PAGE
