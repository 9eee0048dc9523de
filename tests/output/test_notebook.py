from lxml import html

from tests.output.support import row, table


def test_headings_span_and_text_stays_text():
    sample = table(["G > A", "G > <b>", "C"], row("s > r", "1", None, "<script>"), title="<i>")
    shown = html.fromstring(sample._repr_html_())
    assert not shown.xpath("//script | //b | //i")
    assert shown.xpath("//th[@colspan=2]/text()") == ["G"]
    assert [cell.text for cell in shown.xpath("//tbody/tr/*")] == ["s › r", "1", None, "<script>"]


def test_a_long_table_is_cut_and_says_so():
    shown = table(["A"], *[row("r", "1")] * 1000)._repr_html_()
    assert shown.count("<td") == 60
    assert "1,000 × 1" in shown
