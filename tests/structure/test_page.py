"""Whole pages as they were built from tables."""

from html2xml.api.pages import read_page
from html2xml.markup.page import parse
from html2xml.model.grid import Prose
from html2xml.model.options import ReadOptions
from tests.structure.support import addressed, read_all

OLD_PAGE = """<BODY BGCOLOR=white><CENTER>
<TABLE WIDTH=760><TR><TD><IMG SRC=logo.gif ALT="Tide Club"><TD ALIGN=right>Updated 3 May 1999
<TR><TD COLSPAN=2><IMG SRC=line.gif></TABLE>
<TABLE><TR><TD><A HREF=a>Home</A><TD>|<TD><A HREF=b>Tides</A><TD>|<TD><A HREF=c>Join</A></TABLE>
<TABLE WIDTH=760><TR>
<TD VALIGN=top>
  <TABLE><TR><TD BGCOLOR=navy><B>Menu</B><TR><TD><A HREF=a>Home</A><TR><TD><A HREF=b>Log</A></TABLE>
  <TABLE><TR><TD><IMG SRC=dot.gif><TD><A HREF=a>Races</A>
         <TR><TD><IMG SRC=dot.gif><TD><A HREF=b>Moorings</A></TABLE>
  <FORM><TABLE><TR><TD>Name<TD><INPUT NAME=n><TR><TD>Berth<TD><SELECT><OPTION>1<OPTION>2</SELECT>
  <TR><TD><TD><INPUT TYPE=submit VALUE=Send></TABLE></FORM>
<TD><FONT SIZE=4><B>High Water</B></FONT><BR>
  <TABLE BGCOLOR=black><TR><TD>
  <TABLE><TR><TD><FONT COLOR=white><B>Port<TD><B>Height<TD><B>Range
  <TR><TD><A HREF=e>East</A><TD>5.2<TD>3.8<TR><TD><A HREF=w>West</A><TD>4.7<TD>3.6</TABLE>
  </TABLE>
<TR><TD COLSPAN=2>&copy; 1999 Tide Club</TABLE>
<TABLE><TR><TD><B>News</B><TD><B>Links</B>
<TR><TD>The hut has a new roof.<P>Dues are due.<P>The bar opens at six.<P>Mind the step.
<TD><A HREF=a>Weather</A><BR><A HREF=b>Charts</A><BR><A HREF=c>Ferries</A></TABLE>
<TABLE><TR><TD><A HREF=p>Previous</A><TD><A HREF=1>1</A><TD><A HREF=2>2</A><TD><A HREF=n>Next</A>
<TR><TD COLSPAN=4>Best viewed at 800 x 600</TABLE>
"""


def test_the_data_table_is_found_among_frames_menus_and_forms():
    tables = read_all(OLD_PAGE)
    (data,) = [table for table in tables if not table.skipped]
    assert (data.number, data.title) == (8, "High Water")
    assert addressed(data)[0] == ("East", "Height", "5.2")
    assert [table.number for table in tables] == list(range(1, 11))


def test_a_skipped_table_is_converted_on_request():
    page = "<table><tr><td>•<td>Sow<tr><td>•<td>Reap</table>"
    assert not read_all(page)[0].rows
    for options in ({"all": True}, {"table": (1,)}):
        (table,) = read_all(page, **options)
        assert table.skipped == "it is a list of bullets or footnotes"
        assert addressed(table) == [("•", "Sow", "Reap")]


def test_a_data_table_that_holds_another_gives_no_prose():
    page = parse("""<p>Before</p><table><tr><th>Order<th>Parts<tr><td>May<td>
        <table><tr><th>Part<th>Count<tr><td>Hinge<td>4</table></table><p>After</p>""")
    blocks = read_page(page, ReadOptions(), "")
    assert [b.text if isinstance(b, Prose) else b.number for b in blocks] == [
        "Before",
        1,
        2,
        "After",
    ]
