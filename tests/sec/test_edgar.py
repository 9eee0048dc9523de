"""Every request here goes to a loopback server that has EDGAR's paths."""

import json
import threading
import time
from contextlib import closing
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from html2xml.model.errors import InputError
from html2xml.sec.edgar import FAIR_ACCESS, Edgar, RefusedError

CONTACT = "Test Firm test@example.com"
QUICK = FAIR_ACCESS._replace(backoff=0.01, interval=0.0)
TICKERS = "/files/company_tickers.json"
INDEX = "/submissions/CIK0000000042.json"
OLDER = "/submissions/CIK0000000042-submissions-001.json"
RECENT = [("24-000003", "8-K", "2024-06-01"), ("24-000002", "DEF 14A", "2024-04-05")]
RECENT += [("24-000001", "10-K/A", "2024-03-09"), ("23-000001", "10-K", "2023-02-01")]
OLD = [("99-000002", "DEF 14A", "1999-04-01"), ("99-000001", "10-K405", "1999-02-01")]


def arrays(rows):
    serials, forms, dates = zip(*rows, strict=True)
    numbers = [f"0000000042-{serial}" for serial in serials]
    return {"accessionNumber": numbers, "form": forms, "filingDate": dates}


def archived(serial):
    return f"/Archives/edgar/data/42/0000000042{serial.replace('-', '')}/0000000042-{serial}.txt"


def submission(serial, form):
    return (
        f"<SEC-DOCUMENT>\nACCESSION NUMBER: 0000000042-{serial}\n"
        f"<DOCUMENT>\n<TYPE>{form}\n<TEXT>\nText\n</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n"
    )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        server.agents.add(self.headers["User-Agent"])
        fault = (server.faults.get(self.path) or [None]).pop(0)
        page = server.pages.get(self.path, "")
        body = (page if isinstance(page, str) else json.dumps(page)).encode()
        self.send_response(fault if isinstance(fault, int) else 200 if page else 404)
        if fault and server.retry_after:
            self.send_header("Retry-After", server.retry_after)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:20] if fault == "drop" else body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        older = {
            "name": OLDER.rsplit("/")[-1],
            "filingFrom": "1999-02-01",
            "filingTo": "1999-04-01",
        }
        server.pages = {
            TICKERS: {"0": {"cik_str": 42, "ticker": "QM-B", "title": "Quill Mills"}},
            INDEX: {"filings": {"recent": arrays(RECENT), "files": [older]}},
            OLDER: arrays(OLD),
            **{archived(serial): submission(serial, form) for serial, form, _ in RECENT + OLD},
        }
        server.asked, server.agents, server.faults = [], set(), {}
        server.retry_after = None
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HTML2XML_SEC_BASE_URL", server.url)
        monkeypatch.setenv("HTML2XML_SEC_CONTACT", CONTACT)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def edgar(server):
    with closing(Edgar(CONTACT, server.url, QUICK)) as edgar:
        yield edgar


@pytest.fixture
def fetch(cli, server):
    return lambda *arguments: cli("sec", "fetch", *arguments, "--base-url", server.url)


@pytest.mark.parametrize("company", ["qm.b", "QM-B", "42", "CIK0000000042"])
def test_older_pages_are_followed(edgar, company):
    assert [f.filed.year for f in edgar.filings(company, ["def14a"])] == [2024, 1999]


def test_a_form_takes_its_variants_but_not_its_amendments(edgar):
    assert [f.form for f in edgar.filings("42", ["10-K"])] == ["10-K", "10-K405"]
    assert [f.form for f in edgar.filings("42", ["10-k/a"])] == ["10-K/A"]


@pytest.mark.parametrize("asked", ["SC 13D", "sc13d", "Schedule 13D"])
def test_a_renamed_form_is_found_under_both_names(edgar, server, asked):
    forms = ["SCHEDULE 13D", "SCHEDULE 13D/A", "SC 13G", "SC 13D/A", "SC 13D", "SC 13E3"]
    server.pages[OLDER] = arrays((f"99-00000{n}", f, "1999-03-01") for n, f in enumerate(forms))
    assert [f.form for f in edgar.filings("42", [asked])] == ["SCHEDULE 13D", "SC 13D"]
    assert [f.form for f in edgar.filings("42", [f"{asked}/A"])] == ["SCHEDULE 13D/A", "SC 13D/A"]


def test_a_contested_proxy_statement_is_that_years_proxy_statement(edgar, server):
    forms = ["DEFC14A", "DEFA14A", "PREC14A"]
    server.pages[OLDER] = arrays((f"99-00000{n}", f, "1999-03-01") for n, f in enumerate(forms))
    assert [f.form for f in edgar.filings("42", ["DEF 14A"])] == ["DEF 14A", "DEFC14A"]
    assert [f.form for f in edgar.filings("42", ["DEFC14A"])] == ["DEFC14A"]


@pytest.mark.parametrize("filed", [date(1999, 4, 2), date(2001, 1, 1)])
def test_a_page_may_hold_filings_later_than_it_says(edgar, server, filed):
    server.pages[OLDER] = arrays([("99-000003", "8-K", filed.isoformat()), *OLD])
    assert edgar.filings("42", ["8-K"], since=filed)[-1].filed == filed


@pytest.mark.parametrize("bound", [{"since": date(2024, 4, 5)}, {"limit": 1}])
def test_older_pages_are_not_read_without_need(edgar, server, bound):
    assert [f.filed.year for f in edgar.filings("42", ["DEF 14A"], **bound)] == [2024]
    assert server.asked == [INDEX]


@pytest.mark.parametrize("status", [500, 503])
def test_it_backs_off_and_tries_again(edgar, server, status):
    server.faults[INDEX] = [status, status]
    assert edgar.filings("42", ["8-K"], limit=1)
    assert server.asked == [INDEX] * 3


@pytest.mark.parametrize("retry_after", [None, "0", "3600"])
@pytest.mark.parametrize("status", [403, 429])
def test_a_refusal_ends_the_asking(edgar, server, status, retry_after):
    server.faults[INDEX], server.retry_after = [status], retry_after
    with pytest.raises(RefusedError, match="wait ten minutes"):
        edgar.filings("42", ["8-K"])
    assert server.asked == [INDEX]


@pytest.mark.slow
def test_a_refusal_that_says_when_to_come_back_is_waited_out(edgar, server):
    server.faults[INDEX], server.retry_after = [429], "1"
    assert edgar.filings("42", ["8-K"], limit=1)
    assert server.asked == [INDEX] * 2


def test_the_command_asks_for_nothing_after_a_refusal_and_resumes_later(fetch, server, tmp_path):
    server.faults[archived("24-000002")] = [403]
    assert fetch("42").returncode == 1
    assert server.asked[-2:] == [archived("24-000003"), archived("24-000002")]
    assert fetch("42").stderr.endswith("fetched 4 filings, 1 there already\n")


@pytest.mark.slow
def test_eleven_requests_take_over_a_second(server):
    with closing(Edgar(CONTACT, server.url)) as edgar:
        start = time.monotonic()
        for _ in range(11):
            edgar.filings("42", ["8-K"], limit=1)
        assert time.monotonic() - start > 1


@pytest.mark.parametrize("damage", ["drop", "half", "error page"])
def test_a_broken_download_leaves_no_file(edgar, server, tmp_path, damage):
    path = archived("24-000003")
    if damage == "drop":
        server.faults[path] = ["drop"] * 10
    else:
        server.pages[path] = server.pages[path][:90] if damage == "half" else "<h1>Slow down</h1>"
    with pytest.raises(InputError, match="try again later"):
        edgar.download(edgar.filings("42", ["8-K"])[0], tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "index",
    [
        "<html>Maintenance</html>",
        {"filings": []},
        {"filings": {"recent": arrays([("24-000003/other", "8-K", "2024-06-01")])}},
        {"filings": {"recent": arrays([("24-000003", "8-K", "soon")])}},
    ],
)
def test_a_malformed_index_is_named(edgar, server, index):
    server.pages[INDEX] = index
    with pytest.raises(InputError, match="not an index in EDGAR's format"):
        edgar.filings("42", ["8-K"])


def test_the_command_saves_filings_and_skips_what_it_has(fetch, server, tmp_path):
    arguments = "QM.B", "--form", "DEF 14A", "-o", "new/filings"
    assert "[1/1]" in fetch(*arguments, "--since", "2024").stderr
    done = fetch(*arguments)
    assert done.returncode == 0
    assert done.stderr.endswith("fetched 1 filing, 1 there already\n")
    assert {path.name: path.read_text() for path in (tmp_path / "new/filings").iterdir()} == {
        "0000000042_2024-04-05_DEF-14A_0000000042-24-000002.txt": submission(*RECENT[1][:2]),
        "0000000042_1999-04-01_DEF-14A_0000000042-99-000002.txt": submission(*OLD[0][:2]),
    }
    assert server.asked.count(archived("24-000002")) == 1
    assert [agent.startswith(CONTACT) for agent in server.agents] == [True]


def test_one_missing_filing_does_not_stop_the_rest(fetch, server, tmp_path):
    del server.pages[archived("24-000003")]
    done = fetch("42", "--limit", "2")
    assert (done.returncode, len(list(tmp_path.glob("*.txt")))) == (1, 1)
    assert "404" in done.stderr


def test_nothing_is_asked_without_a_contact(fetch, server):
    done = fetch("42", "--contact", "no address")
    assert (done.returncode, server.asked) == (2, [])
    assert "email address" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["NONE"], "no such ticker"), (["7"], "no such CIK"), (["42", "--form", "S-1"], "no S-1")],
)
def test_what_is_not_there_is_named(fetch, arguments, cause):
    done = fetch(*arguments)
    assert done.returncode == 1
    assert cause in done.stderr
