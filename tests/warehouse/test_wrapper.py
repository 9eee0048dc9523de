import os

import pytest

from html2xml.model.errors import InputError, NoTableError, StoreError, UsageError
from tests.source.http_server import Answer, hang, redirect
from tests.warehouse.support import prices, quotes, table, warned

SECRET = "hunter2"


def page(html, **headers):
    return Answer(html.encode(), headers={k.replace("_", "-"): v for k, v in headers.items()})


def test_refresh_sends_the_validators_and_304_adds_nothing(house, server):
    first = page(prices("Tea|3"), ETag='"1"', Last_Modified="Mon, 25 Mar 2024 10:00:00 GMT")
    house.add_from(server.page("/", [first, Answer(status=304), page(prices("Tea|4"), ETag='"2"')]))
    assert [house.refresh()[0].snapshot for _ in range(3)] == [None, 2, None]
    sent = [(h["If-None-Match"], h["If-Modified-Since"]) for _, h in server.requests]
    known = '"1"', "Mon, 25 Mar 2024 10:00:00 GMT"
    assert sent == [(None, None), known, known, ('"2"', None)]


def test_a_rendered_source_is_never_taken_to_be_unchanged(house, server):
    text = page("Item    Price\nTea         3\nJam         4\n", ETag="1")  # It needs no browser.
    house.add_from(server.page("/", text), render=True)
    house.refresh()
    assert [headers["If-None-Match"] for _, headers in server.requests] == [None, None]


def test_the_validators_of_a_login_page_are_not_kept(house, server):
    house.add_from(
        server.page("/", [page(prices("Tea|3"), ETag="1"), page("<p>Sign in", ETag="2")])
    )
    for _ in range(2):
        with pytest.raises(NoTableError):
            house.refresh()
    assert server.requests[-1][1]["If-None-Match"] == "1"


def test_304_from_a_new_redirect_target_is_not_believed(house, server):
    def unless_known(price):
        fresh = page(prices(f"Tea|{price}"), ETag="1")
        return lambda handler: Answer(status=304) if handler.headers["If-None-Match"] else fresh

    server.answers |= {"/old": unless_known(3), "/new": unless_known(4)}
    house.add_from(server.page("/latest", [redirect("/old"), redirect("/new")]))
    house.refresh()
    assert house.texts() == ["3", "4"]


def test_the_charset_of_the_response_is_used(house, server):
    body = prices("Чай|3").encode("koi8-r")
    headers = {"Content-Type": "text/html; charset=koi8-r"}
    house.add_from(server.page("/", Answer(body, headers=headers)))
    assert house.column("SELECT Item FROM Prices") == ["Чай"]


def test_refresh_uses_the_stored_flags_from_any_folder(house, monkeypatch):
    monkeypatch.chdir(house.folder)
    house.write('[columns]\nCost = ["Price"]', "names.toml")
    house.write(prices("Tea|1.500"))
    house.add_from("page.html", name="Shop", locale="de", mapping="names.toml", max_cells=99)
    monkeypatch.chdir(house.folder.parent)
    house.refresh(prices("Tea|2.500"))
    assert house.column("SELECT Cost FROM Shop ORDER BY Date") == [1500, 2500]


def test_adding_again_corrects_the_flags_but_another_table_is_another_source(house):
    both = prices("Tea|1.500") + quotes("A|2024-01-02|1")
    house.add(both, table=1)
    house.add(both, table=1, locale="de")
    house.add(both, table=2)
    assert [outcome.snapshot for outcome in house.refresh()] == [None, None]


def test_an_unchanged_source_does_not_undo_a_correction(house):
    house.add_quotes("A|2024-01-02|1")
    house.add_quotes("A|2024-01-02|2", file="corrected.html")
    assert [outcome.snapshot for outcome in house.refresh()] == [None, None]
    assert house.column("SELECT Last FROM A") == ["2"]


def test_a_flag_from_a_later_release_is_not_ignored(house):
    house.add(prices("Tea|3"))
    with house.reading() as db:
        db.execute("PRAGMA query_only = OFF")
        db.execute("""UPDATE html2xml_source SET flags = '{"sheet": 2}'""")
    with pytest.raises(StoreError, match=r"\(sheet\); upgrade"):
        house.refresh()


def test_parameters_are_escaped_and_each_value_is_a_source(house, server):
    paths = {
        "/novl?s=novl": "N",
        "/a%26b%2F%20%C3%A9?s=a%26b%2F%20%C3%A9": "A",
        "/%2E%2E?s=%2E%2E": "D",
    }
    for path, symbol in paths.items():
        server.page(path, page(quotes(f"{symbol}|2024-01-02|1")))
    params = [("s", "novl"), ("s", "a&b/ é"), ("s", ".."), ("s", "novl")]
    outcomes = house.add_from(server.url + "/{s}?s={s}", params=params, key="Symbol", date="Date")
    assert [outcome.warnings for outcome in outcomes] == [(), (), ()]
    house.refresh()
    assert [path for path, _ in server.requests] == [*paths, *paths]


def test_a_parameter_can_be_the_key_of_pages_that_do_not_state_it(house, server):
    for symbol, last in ("a", 1), ("b", 2):
        server.page(f"/{symbol}", page(table("Date|Last", f"2024-01-02|{last}")))
    flags = {"params": [("s", "a"), ("s", "b")], "date": "Date"}
    assert warned(house.add_from(server.url + "/{s}", name="Mixed", **flags)[1], "--key '{s}'")
    house.add_from(server.url + "/{s}", key="{s}", **flags)
    assert house.sql("SELECT s, Last FROM Quotes ORDER BY s") == [("a", 1), ("b", 2)]


def test_placeholders_and_parameters_must_agree(house, server):
    with pytest.raises(UsageError, match=r"\{s\} has no value; give -p s VALUE"):
        house.add_from(server.url + "/{s}")
    with pytest.raises(UsageError, match="-p s fills nothing"):
        house.add_from(server.url, params=[("s", "a")])
    assert not server.requests


def test_a_path_that_cannot_be_stored(house):
    with pytest.raises(InputError, match="not valid UTF-8"):
        house.add_from(os.fsdecode(b"caf\xe9.html"))


def test_secrets_are_sent_but_never_stored_or_printed(house, server, cli):
    answers = [page(prices("Tea|3")), page(prices("Tea|4")), Answer(status=401)]
    url = server.page("/", answers).replace("//", f"//ann:{SECRET}@")
    env = {"TOKEN": SECRET}
    runs = [
        cli("warehouse", "add", house.path, url, "--header-env", "X-Token=TOKEN", env=env),
        cli("warehouse", "refresh", house.path, env=env),
        cli("warehouse", "refresh", house.path, "--debug", env=env),
        cli("warehouse", "add", house.path, url, "--debug"),
        cli("warehouse", "list", house.path, "--sources", "--to", "jsonl"),
    ]
    assert [run.returncode for run in runs] == [0, 0, 1, 1, 0]
    assert "credentials are not stored" in runs[0].stderr
    assert [headers["X-Token"] for _, headers in server.requests[:3]] == [SECRET] * 3
    assert SECRET not in "".join(run.stdout + run.stderr for run in runs)
    assert SECRET.encode() not in b"".join(file.read_bytes() for file in house.folder.iterdir())


def test_a_plain_header_is_stored_with_a_warning_if_it_looks_secret(house, server):
    url = server.page("/", page(prices("Tea|3")))
    (outcome,) = house.add_from(url, headers={"Cookie": "a=1", "Accept-Language": "de"})
    assert [warning[:27] for warning in outcome.warnings] == ["the header Cookie is stored"]
    house.refresh()
    assert server.requests[1][1]["Accept-Language"] == "de"


def test_failed_sources_are_named_and_the_others_still_refresh(house, server, cli):
    later = {
        "/gone": Answer(status=404),
        "/slow": hang,
        "/login": page("<title>Sign in</title><form><input></form>"),
        "/keyless": page(table("Ticker|Date|Last", "K|2024-01-03|2")),
        "/fine": page(quotes("F|2024-01-03|2")),
    }
    mapping = house.write('[columns]\nLast = ["Close"]', "names.toml")
    house.add_quotes("M|2024-01-02|1", mapping=mapping)
    (house.folder / "names.toml").unlink()
    for path, answer in later.items():
        first = page(quotes(f"{path[1].upper()}|2024-01-02|1"))
        house.add_from(server.page(path, [first, answer]), key="Symbol", date="Date")
    done = cli("warehouse", "refresh", house.path, env={"HTML2XML_HTTP_TIMEOUT": "0.5"})
    assert done.returncode == 1
    starts = [
        f"error: {house.folder / 'page.html'}: {mapping}: ",
        f"error: {server.url}/gone: the server answered 404",
        f"error: {server.url}/slow: timed out",
        f"error: {server.url}/login: cannot find the table 'Quotes' on the page 'Sign in'",
        f"error: {server.url}/keyless: no column 'Symbol' for --key",
        f"{server.url}/fine: snapshot 7 with 1 new value",
    ]
    lines = done.stderr.splitlines()
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
    assert house.snapshots() == 7
    assert house.column("SELECT error IS NULL FROM html2xml_source") == [0, 0, 0, 0, 0, 1]
