from html2xml.model.evidence import Evidence, Target, Tier
from html2xml.output.listing import listing, record
from html2xml.output.terminal import aligned
from tests.output.support import row, table

EVIDENCE = [
    Evidence(Target("column", 1), "row-header", Tier.DEFAULT, "it is first", "first"),
    Evidence(Target("row", 1), "data", Tier.CONTENT, "numbers", "digits", won=False),
    *(Evidence(Target("row", n), "header", Tier.MARKUP, "all th", "th") for n in (1, 2, 4)),
    Evidence(Target("row", 4), "header", Tier.STYLE, "it is bold", "bold", won=False),
]


def test_explanation_gives_a_run_of_rows_once_and_marks_what_lost():
    lines = listing([table(["A"], evidence=EVIDENCE)], explain=True, show=False)
    assert [" ".join(line.split()) for line in lines][4:] == [
        "rows 1-2 header markup th all th",
        "row 1 data (overruled) content digits numbers",
        "row 4 header markup th all th",
        "row 4 header (agrees) style bold it is bold",
        "column 1 row-header default first it is first",
    ]


def test_record_for_programs():
    fields = record(table(["A > B"], row("r", None), evidence=EVIDENCE), explain=True, show=True)
    assert (fields["rows"], fields["columns"], fields["texts"]) == (1, 1, [[None]])
    assert (fields["evidence"][1]["target"], fields["evidence"][1]["tier"]) == ("row 1", "content")


def test_wide_characters_line_up_and_control_characters_are_shown_harmless():
    assert aligned([("人口", "1"), ("\x1b[m", "22")], right={1}) == ["人口   1", "\ufffd[m   22"]
