"""What a release promises to programs, as plain data, and the files that it stores for them.

`0.1.0/` was made by release 0.1.0 (commit 412c932), and is never written again. For a later
release, run this file with that release installed: `python tests/release/promise.py FOLDER`.
"""

import inspect
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click

import html2xml
from html2xml.api.options import ReadKeywords
from html2xml.cli import main

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
PROXY = "filings/harbor-proxy-2024.htm"

WITH_FIELDS = [
    "convert results.html --to jsonl",
    "convert results.html --to csv",
    "tables results.html --explain --show --to jsonl",
    "query coffee.html --xpath //Cups --to jsonl",
    f"sec extract {PROXY} --to jsonl",
    "sec extract filings/harbor-8k-2024.htm --to jsonl",
    *(f"sec extract {PROXY} --to csv --only {x}" for x in ("people", "compensation", "items")),
    *(f"warehouse list warehouse.db --to csv {x}" for x in ("", "--keys", "--sources")),
    "warehouse list warehouse.db --to csv --snapshots",
    "warehouse history warehouse.db NOVL --to csv",
    "warehouse diff warehouse.db 1 2 --to csv",
    "warehouse export warehouse.db --to csv",
]
STORING = [
    "warehouse add warehouse.db quotes-17.html quotes-18.html --key Symbol --date Date",
    "warehouse add warehouse.db results.html --at 2024-12-31",
    f"sec extract {PROXY} filings/harbor-8k-2024.htm --into filings.db",
    "batch queries -o batch",
    "convert results.html flies.html --shape cells --doctype none -o cells.xml",
]
STORED = ["warehouse.db", "filings.db", "batch", "cells.xml"]
READING = [
    "warehouse export warehouse.db --to jsonl --all-revisions",
    "transform cells.xml --xslt csv",
]
ROUTES = [
    "GET /",
    "GET /table?table=2&header_rows=1&row_headers=1&transpose=false&page=0",
    "GET /xml?table=2&shape=records&typed=true",
    *(f"GET /download?table=2&kind={kind}" for kind in ("xml", "dtd", "xsd", "csv")),
    "POST /query?table=2&language=xpath&text=1",
    "POST /stop",
]


def flags(command=main, name="html2xml"):
    """Each spelling of each flag of each command, with what it takes."""
    found = {}
    for flag in command.params:
        takes = {"values": 0 if getattr(flag, "is_flag", False) else flag.nargs}
        takes |= {"repeats": True} if flag.multiple else {}
        takes |= {"choices": list(flag.type.choices)} if hasattr(flag.type, "choices") else {}
        takes |= {"required": True} if flag.required else {}
        if isinstance(flag, click.Option):
            found |= {f"{name} {spelling}": takes for spelling in flag.opts}
        else:
            found[f"{name} argument {sum(f'{name} argument' in key for key in found) + 1}"] = takes
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            found |= flags(command.get_command(context, each), f"{name} {each}")
    return found


def signatures():
    """The parameters of each public function and method, as `inspect` writes them."""
    functions = {name: getattr(html2xml, name) for name in html2xml.__all__}
    for name, kind in list(functions.items()):
        if inspect.isclass(kind):
            functions |= {f"{name}.{m}": getattr(kind, m) for m in _public(dir(kind))}
    functions["Html2XmlError"] = html2xml.Html2XmlError.__init__
    return {
        name: [
            [each.name, each.kind.name, "" if each.default is each.empty else repr(each.default)]
            for each in inspect.signature(function).parameters.values()
        ]
        for name, function in functions.items()
        if inspect.isfunction(function)
    }


def samples():
    """One of each kind of thing that the library hands out."""
    document = html2xml.read(EXAMPLES / "results.html")
    table = document[0]
    row = next(row for row in table.rows if not row.section)
    return {
        "Document": document,
        "Document.parts[]": document.parts[0],
        "Table": table,
        "Table.columns[]": table.columns[0],
        "Table.rows[]": row,
        "Table.rows[].values[]": row.values[0],
        "Table.notes[]": table.notes[0],
        "Cell": next(table.cells()),
        "Node": table.tree(),
        "Html2XmlError": html2xml.Html2XmlError("cause"),
        "select()[]": html2xml.select(EXAMPLES / "flies.html", "SELECT *.'height'.X")[0],
        "infer_schema()": html2xml.infer_schema(b"<order/>"),
        "validate()[]": html2xml.validate(b"<order/>", "cells")[0],
    }


def names():
    """Lists of names that may grow."""
    found = {"html2xml": html2xml.__all__, "reading options": list(ReadKeywords.__annotations__)}
    for name in html2xml.__all__:
        if inspect.isclass(kind := getattr(html2xml, name)):
            found[f"bases of {name}"] = [base.__name__ for base in kind.__mro__]
    for name, sample in samples().items():
        inherited = {*dir(list), *dir(tuple), *dir(Exception)}
        found[f"attributes of {name}"] = sorted(set(_public(dir(sample))) - inherited)
    return found


def tuple_fields():
    return {name: list(x._fields) for name, x in samples().items() if isinstance(x, tuple)}


def output_fields(command, folder):
    """The fields in order: of the lines themselves, and of the records inside them."""
    first = run(command, folder).splitlines()[0]
    return {"": first.split(",")} if "--to csv" in command else dict(_keys(json.loads(first)))


def routes():
    """The status and the type of each of the viewer's answers."""
    command = [sys.executable, "-m", "html2xml", "view", "--no-browser", EXAMPLES / "results.html"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as viewer:
        try:
            address = urlsplit(viewer.stdout.readline().strip())
            return {route: _answer(address, route) for route in ROUTES}
        finally:
            viewer.terminate()


def filings_in(database):
    """The rows of each table and view."""
    with closing(sqlite3.connect(database)) as db:
        db.row_factory = sqlite3.Row
        tables = db.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
        return {
            name: [dict(row) for row in db.execute(f'SELECT * FROM "{name}"')]
            for (name,) in tables.fetchall()
        }


def run(command, folder):
    arguments = [sys.executable, "-m", "html2xml", *command.split()]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def _public(names):
    return [name for name in names if not name.startswith("_")]


def _keys(record, path=""):
    yield path, list(record)
    for name, value in record.items():
        inner = value[0] if isinstance(value, list) and value else value
        if isinstance(inner, dict) and inner:
            yield from _keys(inner, f"{path}/{name}")


def _answer(address, route):
    method, path = route.split()
    path, _, form = path.partition("?") if method == "POST" else (path, "", None)
    with closing(HTTPConnection(address.netloc, timeout=60)) as connection:
        connection.request(method, address.path + path[1:], form)
        response = connection.getresponse()
        return [response.status, response.headers.get_content_type()]


def record(target):
    target.mkdir()
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(EXAMPLES, Path(scratch, "examples"))
        for command in STORING:
            run(command, folder)
        promise = {
            "flags": flags(),
            "signatures": signatures(),
            "names": names(),
            "tuple fields": tuple_fields(),
            "output fields": {command: output_fields(command, folder) for command in WITH_FIELDS},
            "routes": routes(),
            "read back": {command: run(command, folder).splitlines() for command in READING},
            "filings": filings_in(folder / "filings.db"),
        }
        for name in STORED:
            shutil.move(folder / name, target)
    for topic, entries in promise.items():
        lines = ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in entries.items())
        (target / f"{topic.replace(' ', '-')}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
