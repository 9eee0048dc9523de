"""The stored format. A released migration never changes: add another, and a fixture for it.

    source ──< snapshot ──< snapshot_table
                  │  └───── page
                member
                  │
    collection ──< key ──< record ──< revision ──< row ──< value
        └──< column ─────────────────────────────────────────┘

Lists are JSON arrays. Times are ISO 8601 in UTC, and so sort as text.
"""

import json
import os
import unicodedata

from html2xml.store.database import Mode, Store
from html2xml.store.format import Format, Kind
from html2xml.version import __version__

_VERSION_1 = """
CREATE TABLE html2xml_source (
    id INTEGER PRIMARY KEY,
    location TEXT NOT NULL,  -- A URL without credentials, an absolute path, or - for stdin.
    selection TEXT NOT NULL, -- Tells apart two uses of one location.
    template TEXT,           -- The URL before its parameters were filled in.
    flags TEXT NOT NULL,     -- A JSON object, from the latest add.
    tables TEXT NOT NULL,    -- What the page held when last read, and which tables to follow.
    digest BLOB NOT NULL,    -- Of the values last read.
    url TEXT,                -- After redirects. The two validators belong to it.
    etag TEXT,
    last_modified TEXT,
    refresh INTEGER NOT NULL,
    checked_at TEXT NOT NULL,
    error TEXT,              -- Why the latest refresh failed.
    UNIQUE (location, selection)
);

CREATE TABLE html2xml_page (
    id INTEGER PRIMARY KEY,
    sha256 TEXT NOT NULL UNIQUE,
    gzip BLOB NOT NULL
);

CREATE TABLE html2xml_snapshot (
    id INTEGER PRIMARY KEY,
    source_id INTEGER NOT NULL REFERENCES html2xml_source,
    page_id INTEGER NOT NULL REFERENCES html2xml_page,
    at TEXT NOT NULL,        -- The time that the user gave, else fetched_at.
    fetched_at TEXT NOT NULL,
    url TEXT,
    content_type TEXT,
    flags TEXT NOT NULL,
    release TEXT NOT NULL,   -- The version of html2xml that read the page.
    digest BLOB NOT NULL,
    value_count INTEGER NOT NULL,
    new_value_count INTEGER NOT NULL
);
CREATE INDEX html2xml_snapshot_by_source ON html2xml_snapshot (source_id, at);

CREATE TABLE html2xml_collection (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    identity TEXT NOT NULL,  -- The key and date columns of its first snapshot.
    view TEXT,
    sql_names TEXT NOT NULL  -- Of the columns that its views have besides the page's.
);

CREATE TABLE html2xml_snapshot_table (
    snapshot_id INTEGER NOT NULL REFERENCES html2xml_snapshot,
    number INTEGER NOT NULL,
    collection_id INTEGER NOT NULL REFERENCES html2xml_collection,
    title TEXT NOT NULL,
    headings TEXT NOT NULL,
    notes TEXT NOT NULL,
    PRIMARY KEY (snapshot_id, number)
);

CREATE TABLE html2xml_column (
    id INTEGER PRIMARY KEY,
    collection_id INTEGER NOT NULL REFERENCES html2xml_collection,
    path TEXT NOT NULL,
    occurrence INTEGER NOT NULL,  -- From 1, among the columns of a table that share a path.
    sql_name TEXT NOT NULL,
    numbers INTEGER NOT NULL,     -- How many values of each type it has had.
    dates INTEGER NOT NULL,
    texts INTEGER NOT NULL,
    scales TEXT NOT NULL,         -- Every scale that its numbers have had.
    UNIQUE (collection_id, path, occurrence)
);

CREATE TABLE html2xml_key (
    id INTEGER PRIMARY KEY,
    collection_id INTEGER NOT NULL REFERENCES html2xml_collection,
    path TEXT NOT NULL,
    text TEXT NOT NULL,      -- The labels of the path with > between them.
    folded TEXT NOT NULL,    -- The first label, case-folded and without white space.
    source_id INTEGER NOT NULL REFERENCES html2xml_source,  -- Where it was first seen.
    view TEXT,
    UNIQUE (collection_id, path)
);
CREATE INDEX html2xml_key_by_text ON html2xml_key (collection_id, text);
CREATE INDEX html2xml_key_by_folded ON html2xml_key (collection_id, folded);
CREATE INDEX html2xml_key_with_view ON html2xml_key (collection_id) WHERE view IS NOT NULL;

-- One key on one date.
CREATE TABLE html2xml_record (
    id INTEGER PRIMARY KEY,
    key_id INTEGER NOT NULL REFERENCES html2xml_key,
    date_text TEXT NOT NULL,  -- As first printed.
    date_folded TEXT NOT NULL,
    date_iso TEXT,
    revision_id INTEGER       -- The current revision: the last by (at, id).
);
CREATE INDEX html2xml_record_by_text ON html2xml_record (key_id, date_folded);
CREATE INDEX html2xml_record_by_date ON html2xml_record (key_id, date_iso);

-- What one snapshot said of a record. Revisions, rows and values are never changed.
CREATE TABLE html2xml_revision (
    id INTEGER PRIMARY KEY,
    record_id INTEGER NOT NULL REFERENCES html2xml_record,
    snapshot_id INTEGER NOT NULL REFERENCES html2xml_snapshot,
    at TEXT NOT NULL,
    digest BLOB NOT NULL
);
CREATE INDEX html2xml_revision_by_record ON html2xml_revision (record_id, at);

-- Every revision that a snapshot held, including those that an earlier one brought.
CREATE TABLE html2xml_member (
    snapshot_id INTEGER NOT NULL REFERENCES html2xml_snapshot,
    revision_id INTEGER NOT NULL REFERENCES html2xml_revision,
    PRIMARY KEY (snapshot_id, revision_id)
) WITHOUT ROWID;

CREATE TABLE html2xml_row (
    id INTEGER PRIMARY KEY,
    revision_id INTEGER NOT NULL REFERENCES html2xml_revision,
    occurrence INTEGER NOT NULL,  -- From 1, among the rows of a page that share key and date.
    table_number INTEGER NOT NULL,
    source_row INTEGER NOT NULL,
    total INTEGER NOT NULL,
    detail TEXT,                  -- A JSON object with notes and links, where there are any.
    UNIQUE (revision_id, occurrence)
);

CREATE TABLE html2xml_value (
    row_id INTEGER NOT NULL REFERENCES html2xml_row,
    column_id INTEGER NOT NULL REFERENCES html2xml_column,
    text TEXT NOT NULL,
    type TEXT NOT NULL,
    value TEXT,              -- Text, so that no digit is lost.
    unit TEXT,
    scale INTEGER NOT NULL,
    detail TEXT,             -- A JSON object with notes, links, repeated and concept.
    PRIMARY KEY (row_id, column_id)
) WITHOUT ROWID;

CREATE VIEW html2xml_all_values AS
SELECT c.name AS collection, k.text AS key, d.date_text AS date, d.date_iso, r.occurrence,
    f.sql_name AS column_name, f.path AS column_path, v.text, v.type, v.value, v.unit, v.scale,
    r.total, n.snapshot_id AS snapshot, n.at, n.id = d.revision_id AS is_current
FROM html2xml_collection c
JOIN html2xml_key k ON k.collection_id = c.id
JOIN html2xml_record d ON d.key_id = k.id
JOIN html2xml_revision n ON n.record_id = d.id
JOIN html2xml_row r ON r.revision_id = n.id
JOIN html2xml_value v ON v.row_id = r.id
JOIN html2xml_column f ON f.id = v.column_id;

CREATE VIEW html2xml_values AS SELECT * FROM html2xml_all_values WHERE is_current;
"""

_VERSION_2 = """
ALTER TABLE html2xml_source ADD COLUMN reader TEXT;
ALTER TABLE html2xml_snapshot ADD COLUMN reader TEXT;
ALTER TABLE html2xml_value ADD COLUMN period_start TEXT;
ALTER TABLE html2xml_value ADD COLUMN period_end TEXT;
ALTER TABLE html2xml_value ADD COLUMN doubts TEXT;

DROP VIEW IF EXISTS html2xml_all_values;
CREATE VIEW html2xml_all_values AS
SELECT c.name AS collection, k.text AS key, d.date_text AS date, d.date_iso, r.occurrence,
    f.sql_name AS column_name, f.path AS column_path, v.text, v.type, v.value, v.unit, v.scale,
    r.total, n.snapshot_id AS snapshot, n.at, n.id = d.revision_id AS is_current,
    v.period_start, v.period_end, v.doubts
FROM html2xml_collection c
JOIN html2xml_key k ON k.collection_id = c.id
JOIN html2xml_record d ON d.key_id = k.id
JOIN html2xml_revision n ON n.record_id = d.id
JOIN html2xml_row r ON r.revision_id = n.id
JOIN html2xml_value v ON v.row_id = r.id
JOIN html2xml_column f ON f.id = v.column_id;
"""

FORMAT = Format(Kind.WAREHOUSE, [_VERSION_1, _VERSION_2])

READER = f"{__version__}/{FORMAT.version}"
"""Stored with all that this release reads. Another may read the same page differently."""

PATH_SEPARATOR = " > "

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
"""Paths are looked up by their JSON, so this spelling is part of the format."""


def folded(label: str) -> str:
    """What labels have in common that differ only in case and spacing. Part of the format."""
    return "".join(unicodedata.normalize("NFC", label).casefold().split())


def open_warehouse(path: str | os.PathLike[str], mode: Mode = "read") -> Store:
    return Store(path, FORMAT, mode)
