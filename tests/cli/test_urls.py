"""Every command that reads a page reads it from a URL, and never shows the URL's password."""

import gzip

import pytest

from tests.source.http_server import Answer, redirect, server_fixture  # noqa: F401

PAGE = "<table><caption>Prices</caption><tr><th>Item<th>Price<tr><td>Чай<td>3</table>"
SECRET = "hunter2"
COMMANDS = [
    ["convert", "--to", "jsonl"],
    ["tables", "--show", "--to", "jsonl"],
    ["tree"],
    ["repair"],
    ["query", "--select", "SELECT *.'Price'.X"],
    ["transform", "--xslt", "markdown"],
]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_url_is_an_input(server, cli, command):
    headers = {"Content-Type": "text/html; charset=koi8-r", "Content-Encoding": "gzip"}
    server.page("/b", Answer(gzip.compress(PAGE.encode("koi8-r")), headers=headers))
    url = server.page("/a", redirect("/b")).replace("//", f"//ann:{SECRET}@")
    done = cli(*command, url)
    assert (done.returncode, "Чай" in done.stdout) == (0, True)
    assert SECRET not in done.stdout + done.stderr


@pytest.mark.parametrize("command", [["convert"], ["sec", "extract"]], ids=" ".join)
def test_a_failure_names_the_url_without_its_password(server, cli, command):
    server.page("/pdf", Answer(b"%PDF-1.7"))
    url = server.url.replace("//", f"//ann:{SECRET}@")
    done = cli(*command, f"{url}/gone", f"{url}/pdf")
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == [
        f"{server.url}/gone",
        f"{server.url}/pdf",
    ]
    assert (done.returncode, SECRET in done.stdout + done.stderr) == (1, False)
