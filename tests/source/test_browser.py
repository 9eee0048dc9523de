"""`--render`, with a real Chromium and servers on loopback."""

import asyncio
import select
import socket

import pytest

import html2xml
from html2xml.model.errors import Html2XmlError, InputError, LimitError, UsageError
from tests.source.http_server import Answer, redirect, server_fixture, serving  # noqa: F401
from tests.source.test_contents import save, seeds, table

pytestmark = pytest.mark.slow

BUILD = f"""const add = (seed, to = document.body) =>
    to.innerHTML += `{table("${seed}")}`;"""


@pytest.fixture(autouse=True)
def chromium(program):
    program("chromium", "chromium")


def page(script, markup=""):
    return f"<!DOCTYPE html><body>{markup}<script>{BUILD}{script}</script>"


def served(script, markup="", **headers):
    return Answer(page(script, markup).encode(), headers=headers)


def test_a_table_built_by_a_script_converts(server):
    server.page("/seed", Answer(b"Leek"))
    url = server.page("/", served("fetch('/seed').then(r => r.text()).then(add)"))
    assert seeds(url, render=True) == [(1, "Leek")]


def test_the_browser_says_what_is_hidden_and_frames_come_after_the_page(tmp_path):
    markup = f"""<iframe src="p_files/f.html"></iframe>
        <iframe class=off src="p_files/f.html"></iframe>
        {table("Leek<span class=off>Leek</span>")}<div id=late></div>"""
    script = "document.styleSheets[0].insertRule('.off {display: none}'); add('Oat', late)"
    files = {
        "p.html": page("", f"<style></style>{markup}") + '<script src="p_files/a.js"></script>',
        "p_files/a.js": script,
        "p_files/f.html": page("add('Pea')"),
    }

    async def in_a_notebook():
        return seeds(save(tmp_path, files), render=True)

    assert asyncio.run(in_a_notebook()) == [(1, "Leek"), (2, "Oat"), (3, "Pea")]


def test_wait_for_waits():
    late = page("setTimeout(() => add('Leek'), 1500)").encode()
    assert seeds(late, wait_for="table td") == [(1, "Leek")]


def test_a_wrong_selector_is_wrong_usage():
    with pytest.raises(UsageError, match="--wait-for"):
        seeds(page("").encode(), wait_for="td[")


def test_a_script_that_never_ends_meets_the_time_limit(monkeypatch):
    monkeypatch.setenv("HTML2XML_RENDER_TIMEOUT", "4")
    with pytest.raises(InputError, match=r"within 4 s.*HTML2XML_RENDER_TIMEOUT"):
        seeds(page("for (;;);").encode(), render=True)


def test_a_local_file_reaches_no_network_and_no_file_outside_its_folder(tmp_path):
    outside = save(tmp_path, {"out.html": table("Outside")})
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{tcp.getsockname()[1]}"
        markup = f"""<link rel=preconnect href="http://{host}"><iframe src="http://{host}"></iframe>
            <iframe src="../out.html"></iframe><iframe src="{outside.as_uri()}"></iframe>"""
        script = f"""fetch('http://{host}').catch(() => 0);
            new Worker(URL.createObjectURL(new Blob(["new WebSocket('ws://{host}')"])));
            const call = new RTCPeerConnection(
                {{iceServers: [{{urls: 'stun:127.0.0.1:{udp.getsockname()[1]}'}}]}});
            call.createDataChannel(''); call.setLocalDescription();
            new WebSocket('ws://{host}').onerror = () => add('Leek', late);"""
        path = save(tmp_path / "in", {"p.html": page(script, markup + "<p id=late>")})
        document = html2xml.read(path, wait_for="#late table")
        assert select.select([tcp, udp], [], [], 0)[0] == []
    assert [each.grid.rows[1][0].text for each in document] == ["Leek"]
    assert "not saved with it" in document.warnings[0]


def test_a_page_from_a_url_reaches_no_local_file(server, tmp_path):
    local = save(tmp_path, {"local.html": table("Local")}).as_uri()
    script = f"fetch('{local}').then(() => add('Read'), () => add('Refused'))"
    url = server.page("/", served(script, f'<iframe src="{local}"></iframe>'))
    assert seeds(url, render=True) == [(1, "Refused")]


def test_headers_go_to_their_origin_alone(server):
    with serving() as other:
        server.page("/a.js", redirect(other.page("/b.js", Answer(b"add('Leek')"))))
        url = server.page("/", Answer(page("").encode() + b"<script src=/a.js></script>"))
        headers = {"X-Token": "t", "Cookie": "given=1"}
        assert seeds(url.replace("//", "//ann:pw@"), render=True, headers=headers) == [(1, "Leek")]
    own, foreign = dict(server.requests)["/a.js"], dict(other.requests)["/b.js"]
    assert (own["X-Token"], own["Cookie"], own["Authorization"]) == (
        "t",
        "given=1",
        "Basic YW5uOnB3",
    )
    assert "X-Token" not in foreign and "Authorization" not in foreign


def test_what_a_page_loads_counts_towards_the_limit(server):
    server.page("/big", Answer(b" " * 500_000))
    url = server.page("/", served("fetch('/big').then(r => r.text())"))
    with pytest.raises(LimitError, match="--max-input-bytes"):
        seeds(url, wait_for="table", max_input_bytes=100_000)


@pytest.mark.parametrize(("name", "cause"), [("no-such", "names no program"), ("false", "start")])
def test_a_missing_browser_gets_its_remedy(monkeypatch, name, cause):
    monkeypatch.setenv("HTML2XML_BROWSER", name)
    with pytest.raises(Html2XmlError, match=f"{cause}.*HTML2XML_BROWSER"):
        seeds(page("").encode(), render=True)


def test_shadow_roots_and_generated_text_come_along():
    markup = """<style>b::before {content: "-"} .d-none {color: red}</style>
        <div id=host></div><div id=plain></div>"""
    script = """add('Oat', host.attachShadow({mode: 'open'}));
        add('<b>5</b>', plain); add('Red <span class=d-none>kale</span>', plain)"""
    found = seeds(page(script, markup).encode(), render=True)
    assert found == [(1, "-5"), (2, "Red kale"), (3, "Oat")]
