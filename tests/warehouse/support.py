"""Pages, and a warehouse in a scratch folder, for the tests of this package."""

import json
import sqlite3
from contextlib import closing, contextmanager
from html import escape

from html2xml.warehouse import Warehouse
from html2xml.warehouse.format import open_warehouse


def table(*rows, title="Quotes"):
    """Rows as `a|b|c`, the headings first."""
    caption = f"<caption>{escape(title)}</caption>" if title else ""
    lines = (
        "<tr>" + "".join(f"<{'td' if n else 'th'}>{escape(cell)}" for cell in row.split("|"))
        for n, row in enumerate(rows)
    )
    return f"<table>{caption}{''.join(lines)}</table>"


def quotes(*rows, title="Quotes"):
    return table("Symbol|Date|Last", *rows, title=title)


def prices(*rows, title="Prices"):
    return table("Item|Price", *rows, title=title)


def raise_error(outcome):
    if outcome.error:
        raise outcome.error


class House:
    """One warehouse file. Its SQL runs on a plain connection, as a user's would."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "house.db"
        self.warehouse = Warehouse(self.path)

    def write(self, html, file="page.html"):
        (self.folder / file).write_text(html, encoding="utf-8")
        return str(self.folder / file)

    def add(self, html, file="page.html", **flags):
        (outcome,) = self.add_from(self.write(html, file), **flags)
        return outcome

    def add_quotes(self, *rows, **flags):
        return self.add(quotes(*rows), key="Symbol", date="Date", **flags)

    def add_from(self, address, params=(), **flags):
        values = {name: [value for n, value in params if n == name] for name, _ in params}
        return self.warehouse.add(address, params=values, progress=raise_error, **flags)

    def refresh(self, html=None):
        if html is not None:
            self.write(html)
        return self.warehouse.refresh(progress=raise_error)

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as db:
            return db.execute(statement, parameters).fetchall()

    def column(self, statement, *parameters):
        return [row[0] for row in self.sql(statement, *parameters)]

    def columns_of(self, view):
        return self.column("SELECT name FROM pragma_table_info(?)", view)

    def snapshots(self):
        return self.column("SELECT count(*) FROM html2xml_snapshot")[0]

    def texts(self):
        return sorted(self.column("SELECT text FROM html2xml_values"))

    @contextmanager
    def reading(self):
        with open_warehouse(self.path) as store, store.reading() as db:
            yield db

    def export(self, form, name=None, all_revisions=False):
        if form == "xml":
            return self.warehouse.to_xml(name=name)
        return "".join(self.warehouse.values(name=name, all_revisions=all_revisions).lines(form))

    def values(self, **flags):
        return [json.loads(line) for line in self.export("jsonl", **flags).splitlines()]


def fields(report, *names):
    return [tuple(row[report.fields.index(name)] for name in names) for row in report.rows]


def warned(outcome, words):
    return any(words in warning for warning in outcome.warnings)
