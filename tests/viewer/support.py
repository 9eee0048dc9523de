"""Pages for the viewer's tests."""

from html2xml.model.options import ReadOptions
from html2xml.viewer.session import Session
from html2xml.viewer.views import Views

STATEMENT = """<html lang=en><h2>Owner's "equity"</h2><table>
<tr><td><td><td colspan=3><b>2024</b><td><td colspan=3><b>2023</b>
<tr><td colspan=9>
<tr><td><b>Sales:</b><td><td><td><td><td><td><td><td>
<tr><td style="padding-left:9pt">Rye's<td><td>$<td>1,250<td><td><td>$<td>(1,100<td>)
<tr><td style="padding-left:9pt">Other<td><td><td>7<td><td><td><td>7<td>
<tr><td style="padding-left:9pt">Other<td><td colspan=2>7<td><td><td><td><td>
<tr><td style="padding-left:9pt">"Mill's" own<td><td><td>6<td><td><td><td>2<td>
<tr><td>Total sales<td><td>$<td>1,270<td><td><td>$<td>(1,091<td>)
</table>"""

CONTINUED = """<h2>Stock</h2>
<table><tr><th><th>In<th>Out<tr><th>Rye<td>1<td>2<tr><th>Oats<td>3<td>4</table>
<hr><h2>Stock (continued)</h2>
<table><tr><th><th>In<th>Out<tr><th>Corn<td>5<td>6<tr><th>Rice<td>7<td>8<tr><th>Teff<td>9<td>0</table>"""

PAIRS = """<table><tr><th>Name<td>Quay<th>Opened<td>1998
<tr><th>Town<td>Leith<th>Staff<td>31</table>"""

SPANS = """<table><tr><th><th>A<th>B<th>C
<tr><th>x<td>1<td rowspan=2>2<td>3
<tr><th>y<td colspan=3>4
<tr><th>z<td colspan=2>5 &amp; &lt;6&gt;<td>7</table>"""

ENDLESS = "count(for $a in 1 to 99999, $b in 1 to 99999 return if ($a + $b = 0) then 1 else ())"

MARKUP_AS_TEXT = "</script><img src=pixel.png onerror=alert(1)><!-- data -->"
ACTIVE = f"""<link rel=stylesheet href=sheet.css><style>body {{ background: url(back.png) }}</style>
<script>alert("from the page")</script><script src=code.js></script><iframe src=frame.html></iframe>
<table onclick="alert(2)"><caption>{MARKUP_AS_TEXT.replace("<", "&lt;")}</caption>
<tr><th><th>Text<th>Link
<tr><th>One<img src=photo.png onerror="alert(3)"><td>{MARKUP_AS_TEXT.replace("<", "&lt;")}
<td><a href="javascript:alert(4)">Größe</a></table>"""


MANY = (
    "".join(
        f"<h2>{title}</h2><table><tr><th><th>In<th>Out"
        f"<tr><th>{label}<td>{n}<td>2<tr><th>Oats<td>7<td>8</table>"
        for title, label, n in [
            ("Depots", "Crème – fraîche", 33),
            ("Owners’ loans", "Rye", 1),
            ("Stock", "Depots", 5),
        ]
    )
    + "<h2>Where to write</h2><table><tr><td>Quay Street<td>Leith</table>"
)

DOUBTED = """<h2>Stock</h2><table><tr><th><th>In<th>Out
<tr><th>Rye<td>1<td>2<tr><th>Oats<td>4<td>8</table>
<h2>Costs</h2><table><tr><th><th>2024<th>2023<th>2022
<tr><th>Rent<td>$110<td>$120<td>$130<tr><th>Wages<td>$215<td>$225<td>$235
<tr><th>Total<td>$325<td>$945<td>$365</table>"""


def wide_table(rows, columns):
    head = "".join(f"<th>Month {x}" for x in range(columns))
    body = "".join(
        f"<tr><th>Item {y}" + "".join(f"<td>{y}.{x:02}" for x in range(columns))
        for y in range(rows)
    )
    return f"<table><tr><th>{head}{body}</table>"


def in_sections(rows):
    def section(name):
        items = (f"<tr><th>{name} {n}<td>{n}.5<td>-{n}" for n in range(1, rows + 1))
        return f"<tr><th colspan=3>{name}{''.join(items)}"

    return f"<table><tr><th><th>Up<th>Down{section('Grain')}{section('Feed')}</table>"


def long_table(rows):
    body = "".join(f"<tr><th>Item {n}<td>{n}.5<td>-{n}" for n in range(1, rows + 1))
    return f"<table><tr><th><th>Up<th>Down{body}</table>"


def saved(folder, markup, name="page.html"):
    path = folder / name
    path.write_text(markup, encoding="utf-8")
    return path


def views_of(source, **flags):
    options = ReadOptions(**flags)
    source = source.encode() if isinstance(source, str) else source
    return Views(Session(source, options))
