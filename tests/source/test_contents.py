import gzip
import os
from email.message import EmailMessage

import pytest

import html2xml
from html2xml.model.errors import InputError, LimitError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.source.contents import contents_of
from html2xml.source.load import load

WORKBOOK = """<html><head><meta name="Excel Workbook Frameset">
<link id="shLink" href="my%20book_files/sheet001.htm">
<link id="shLink" href="my%20book_files/sheet002.htm">
<!--[if gte mso 9]><xml><x:ExcelWorksheet><x:Name>Seeds &amp; bulbs</x:Name>
<x:WorksheetSource HRef="my%20book_files/sheet001.htm"/></x:ExcelWorksheet></xml><![endif]-->
</head><frameset><frame src="my%20book_files/sheet001.htm" name="frSheet">
<frame src="my%20book_files/tabstrip.htm" name="frTabs"></frameset></html>"""


def table(seed):
    return f"<table><tr><th>Seed<th>Packets<tr><td>{seed}<td>14<tr><td>Kale<td>22</table>"


def seeds(source, **options):
    return [(t.number, t.grid.rows[1][0].text) for t in html2xml.read(source, **options)]


def contents(source, **options):
    options = ReadOptions(**options)
    return contents_of(load(source, options), options)


def save(folder, files):
    """The first of the files."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / next(iter(files))


def mhtml(*parts):
    """Each part is its type, the header that names it, and its text."""
    bodies = (f"--b\r\nContent-Type: {k}\r\n{name}\r\n\r\n{text}\r\n" for k, name, text in parts)
    head = 'From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\tboundary="b"\r\n\r\n'
    return (head + "".join(bodies) + "--b--\r\n").encode()


def mail(seed="Leek", **how):
    message = EmailMessage()
    message["Subject"] = "Order"
    message.set_content("Seed      Packets\nPlain          14\nKale           22\n")
    message.add_alternative(table(seed), subtype="html", **how)
    return message


@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1250"])
def test_an_email_is_read_once_in_its_own_charset(transfer, charset):
    assert seeds(bytes(mail("Łubin", cte=transfer, charset=charset))) == [(1, "Łubin")]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"  \n"])
@pytest.mark.parametrize("saved", [gzip.compress, lambda data: b"\xef\xbb\xbf\n" + data])
def test_an_email_saved_another_way(saved, line_end):
    data = bytes(mail("Leek" * 20, cte="quoted-printable")).replace(b"\n", line_end)
    assert seeds(saved(data)) == [(1, "Leek" * 20)]


def test_attached_pages_and_forwarded_messages_follow_the_body():
    message = mail()
    message.add_attachment(table("Bean").encode(), "application", "octet-stream", filename="a.htm")
    message.add_attachment(b"%PDF-", "application", "pdf", filename="a.pdf")
    message.add_attachment(mail("Pea"))
    assert seeds(bytes(message)) == [(1, "Leek"), (2, "Bean"), (3, "Pea")]


def test_every_message_of_a_mailbox_is_read():
    box = b"".join(b"From a@b Mon Jan  1 00:00:00 2024\n" + bytes(mail(s)) for s in ("Pea", "Oat"))
    assert seeds(box) == [(1, "Pea"), (2, "Oat")]


def test_an_email_in_plain_text_has_fixed_width_tables():
    assert seeds(bytes(mail().get_payload(0))) == [(1, "Plain")]


def test_text_that_opens_with_a_field_is_no_email():
    text = "Subject: seeds\nFrom: the shed\n\nSeed      Packets\n"
    assert [each.text for each in contents(text.encode()).documents] == [text]


def test_mhtml_gives_its_frames_stylesheets_and_address():
    saved = mhtml(
        ("text/html", "Content-Location: https://example.org/a/", '<iframe src="cid:f@x">'),
        ("text/css", "Content-Location: https://example.org/\r\n s.css", "p{}"),
        ("text/html", "Content-ID: <f@x>", table("Leek")),
        ("text/html", "Content-ID: <unused@x>", table("Bean")),
    )
    page = contents(saved).documents[0]
    assert page.url == "https://example.org/a/"
    assert [page.stylesheet(href) for href in ("../s.css", "s.css")] == ["p{}", None]
    assert seeds(saved) == [(1, "Leek")]


@pytest.mark.parametrize("kept", [110, -30])
def test_a_mime_file_that_is_cut_off_is_refused(kept):
    with pytest.raises(InputError, match=r"cut off.*save or download it again"):
        seeds(mhtml(("text/html", "Content-ID: <a>", table("Leek")))[:kept])


def test_a_mime_file_without_a_page_says_so():
    with pytest.raises(InputError, match="holds no page"):
        seeds(mhtml(("image/png", "Content-ID: <a>", "")))


def test_a_workbook_gives_every_sheet_under_its_name_and_no_tabs(tmp_path):
    sheets = {"sheet001": "Leek", "sheet002": "Bean", "tabstrip": "Tab"}
    files = {f"my book_files/{name}.htm": table(seed) for name, seed in sheets.items()}
    book = save(tmp_path, {"my book.htm": WORKBOOK} | files)
    assert seeds(book) == seeds(book, render=True) == [(1, "Leek"), (2, "Bean")]
    assert html2xml.read(book)[0].title == "Seeds & bulbs"
    place = "Content-Location: file:///C:/1/"
    parts = [("text/html", place + name, text) for name, text in files.items()]
    assert seeds(mhtml(("text/html", place + "b.htm", WORKBOOK), *parts)) == seeds(book)


def test_a_missing_sheet_is_named(tmp_path):
    book = save(tmp_path, {"b.htm": WORKBOOK, "my book_files/sheet001.htm": table("Leek")})
    with pytest.raises(InputError, match=r"sheet002\.htm.*beside its folder of sheets"):
        seeds(book)


def test_frames_are_numbered_after_their_page_and_read_once(tmp_path):
    page = f"""<IFRAME SRC='p_files/a.html?x=1'></IFRAME>{table("Leek")}
        <iframe srcdoc="{table("Oat")}"></iframe><iframe src="p_files/a.html"></iframe>
        <iframe hidden src="h.html"></iframe><!-- <iframe src="h.html"> -->
        <script>write('<iframe src="h.html">')</script><iframe src="gone.html"></iframe>"""
    inner = table("Bean") + '<iframe src="../p.html"></iframe><iframe src=b.html></iframe>'
    files = {"p_files/a.html": inner, "p_files/b.html": table("Pea"), "h.html": table("Hidden")}
    path = save(tmp_path, {"p.html": page} | files)
    assert seeds(path) == [(1, "Leek"), (2, "Bean"), (3, "Pea"), (4, "Oat")]
    assert contents(path).warnings == ["the frame 'gone.html' was not saved with it"]


def test_a_frame_brings_in_only_pages(tmp_path):
    path = save(tmp_path, {"p.html": '<iframe src="notes.txt">', "notes.txt": table("Leek")})
    assert len(contents(path).documents) == 1


def test_no_file_outside_the_folder_is_read(tmp_path):
    outside = save(tmp_path, {"out.css": "outside"})
    path = save(tmp_path / "in", {"p.html": "<p>", "p_files/s é.css": "inside", ".s.css": "dot"})
    (path.parent / "link.css").symlink_to(outside)
    (path.parent / "up").symlink_to(tmp_path)
    (path.parent / "loop.css").symlink_to("loop.css")
    os.mkfifo(path.parent / "pipe.css")
    stylesheet = contents(path).documents[0].stylesheet
    assert stylesheet("./p_files/s%20%C3%A9.css?v=2") == stylesheet("p_files\\s é.css") == "inside"
    ways_out = ["../out.css", "%2e%2e/out.css", "..\\out.css", "link.css", "up/out.css"]
    ways_out += [str(outside), str(outside).replace("/", "%2F"), outside.as_uri()]
    no_files = [".s.css", "loop.css", "pipe.css", "p_files", "", "a\0.css", "//[", "x" * 5000]
    assert [href for href in ways_out + no_files if stylesheet(href)] == []


def test_content_has_no_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(save(tmp_path, {"s.css": "p{}"}).parent)
    assert contents(b"<p>").documents[0].stylesheet("s.css") is None


def test_saved_files_count_towards_the_limit(tmp_path):
    path = save(tmp_path, {"p.html": '<frame src="a.htm">', "a.htm": table("Leek")})
    with pytest.raises(LimitError, match="--max-input-bytes"):
        contents(path, limits=Limits(max_input_bytes=50))


@pytest.mark.parametrize("price", ["£1,200", "3¾"])
def test_an_undeclared_english_page_keeps_its_signs(price):
    assert seeds(table(price).encode("cp1252")) == [(1, price)]


@pytest.mark.parametrize(("seed", "encoding"), [("Лук и капуста", "cp1251"), ("ねぎの種", "sjis")])
def test_an_undeclared_page_in_another_script_is_still_recognised(seed, encoding):
    assert seeds(table(seed).encode(encoding)) == [(1, seed)]


def test_a_wrong_charset_gets_a_warning_that_names_the_flag():
    page = '<meta charset="utf-8">' + table("Mâche")
    (warning,) = html2xml.read(page.encode("cp1252")).warnings
    assert "utf-8" in warning and "--encoding" in warning
    assert not html2xml.read(page.encode("cp1252"), encoding="cp1252").warnings
    assert not html2xml.read(page.replace("â", "\ufffd").encode()).warnings


def test_a_saved_stylesheet_hides_text(tmp_path):
    page = '<link rel=stylesheet href="p_files/a.css">' + table("Leek<span class=q>Leek</span>")
    sheets = {"p_files/a.css": '@import "b.css";', "p_files/b.css": ".q {display: none}"}
    assert seeds(save(tmp_path, {"p.html": page} | sheets)) == [(1, "Leek")]
    place = "Content-Location: https://example.org/"
    parts = [("text/css", place + name, text) for name, text in sheets.items()]
    assert seeds(mhtml(("text/html", place, page), *parts)) == [(1, "Leek")]
