import gzip
import io
import tracemalloc

import pytest

from html2xml.model.errors import InputError, LimitError, UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.source.load import input_name, load

PAGE = "<table><tr><td>Chef’s crème brûlée, €7</table>"
DEFAULTS = ReadOptions()


@pytest.mark.parametrize(
    "data",
    [
        PAGE.encode(),
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        PAGE.encode("cp1252"),
        gzip.compress(PAGE.encode()),
    ],
)
def test_a_page_reads_the_same_however_it_is_saved(data, tmp_path):
    path = tmp_path / "page.html"
    path.write_bytes(data)
    for source in (data, path, str(path), io.BytesIO(data)):
        assert load(source, DEFAULTS).text() == PAGE


def test_a_text_file_is_not_decoded_again_by_its_meta():
    page = '<meta charset="koi8-r">' + PAGE
    assert load(io.StringIO(page), DEFAULTS).text() == page


def test_a_given_encoding_wins():
    loaded = load('<meta charset="utf-8">Мир'.encode("cp866"), DEFAULTS)
    assert loaded.text("cp866").endswith("Мир")


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_wrong_usage(encoding):
    with pytest.raises(UsageError, match=encoding):
        load(b"<p>", DEFAULTS).text(encoding)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (gzip.compress(b""), "empty"),
        (b"%PDF-1.7 <table>", "PDF"),
        (gzip.compress(b"%PDF-1.7"), "PDF"),
        (b"PK\x03\x04", "ZIP"),
        (b"\x89PNG\r\n", "image"),
        (bytes(range(256)), "binary"),
        (PAGE.encode("utf-16-le"), "--encoding utf-16le"),
        (gzip.compress(PAGE.encode())[:-12], "cut short"),
        (b"\x1f\x8bnot really gzip", "damaged"),
    ],
)
def test_what_is_not_a_page_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=f"^<bytes>: .*{cause}"):
        load(data, DEFAULTS).text()


def test_control_characters_in_a_table_are_no_reason_to_refuse_it():
    assert "\x01" in load(b"<table><td>\x00\x01\x02\x03", DEFAULTS).text()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("nowhere.html", "no such file"),
        (".", "folder"),
        ("", "name is empty"),
        (PAGE * 100, "read_string"),
        ("file:///page.html", "only http"),
        ("a\0b", "cannot read"),
    ],
)
def test_what_is_not_a_file(source, cause):
    with pytest.raises(InputError, match=cause):
        load(source, DEFAULTS)


def test_a_gzip_bomb_is_refused_without_being_unpacked():
    bomb = gzip.compress(b" " * 10_000_000) * 200
    tracemalloc.start()
    try:
        with pytest.raises(LimitError, match="--max-input-bytes"):
            load(bomb, ReadOptions(limits=Limits(max_input_bytes=50_000_000)))
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_line_break_may_follow_gzip_but_nothing_else():
    packed = gzip.compress(PAGE.encode())
    assert load(packed + b"\n", DEFAULTS).data == PAGE.encode()
    with pytest.raises(InputError, match="damaged"):
        load(packed + b"\n<table>", DEFAULTS)


@pytest.mark.parametrize("path", ["C://pages/a.html", "saved/https://example.org/a.html"])
def test_a_missing_path_is_not_taken_for_a_url(path):
    with pytest.raises(InputError, match="no such file"):
        load(path, DEFAULTS)


def test_gzip_just_within_the_limit_is_read_whole():
    data = PAGE.encode() * 100
    assert load(gzip.compress(data), ReadOptions(limits=Limits(len(data)))).data == data


def test_the_limit_is_inclusive(tmp_path):
    path = tmp_path / "page.html"
    path.write_bytes(b"<p>x")
    assert load(path, ReadOptions(limits=Limits(max_input_bytes=4))).data == b"<p>x"
    with pytest.raises(LimitError):
        load(path, ReadOptions(limits=Limits(max_input_bytes=3)))


def test_a_name_never_shows_a_password():
    assert input_name("https://ann:secret@example.org/a") == "https://example.org/a"
