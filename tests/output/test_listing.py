from html2xml.model.evidence import Evidence, Target, Tier, numbered
from html2xml.output.listing import listing, record
from html2xml.output.terminal import aligned
from tests.output.support import row, table

EVIDENCE = [
    Evidence(Target("column", 1), "row-header", Tier.DEFAULT, "it is first", "first"),
    Evidence(Target("row", 1), "data", Tier.CONTENT, "numbers", "digits", won=False),
    *(Evidence(Target("row", n), "header", Tier.MARKUP, "all th", "th") for n in (1, 2, 4)),
    Evidence(Target("row", 4), "header", Tier.STYLE, "it is bold", "bold", won=False),
]


def test_explanation_leads_with_the_winners_and_gives_each_claim_once():
    lines = listing([table(["A"], evidence=EVIDENCE)], explain=True, show=False)
    assert [" ".join(line.split()) for line in lines][4:] == [
        "rows 1-2, 4 header markup th all th",
        "column 1 row-header default first it is first",
        "Overruled:",
        "row 1 data content digits numbers",
        "Also in favour: bold",
    ]


def test_a_claim_about_many_scattered_rows_stays_short():
    assert numbered("row", range(1, 100, 2)) == "rows 1, 3, 5, 7, 9, 11 and 44 more"


def test_record_for_programs():
    fields = record(table(["A > B"], row("r", None), evidence=EVIDENCE), explain=True, show=True)
    assert (fields["rows"], fields["columns"], fields["texts"]) == (1, 1, [[None]])
    assert (fields["evidence"][1]["target"], fields["evidence"][1]["tier"]) == ("row 1", "content")


def test_wide_characters_line_up_and_control_characters_are_shown_harmless():
    assert aligned([("人口", "1"), ("\x1b[m", "22")], right={1}) == ["人口   1", "\ufffd[m   22"]
