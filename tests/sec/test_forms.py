import pytest

from html2xml.sec.forms import family_of, form_on_cover, standard_name

COMMISSION = "SECURITIES AND EXCHANGE COMMISSION\nWashington, D.C. 20549\n"
CHOICES = ["Preliminary Proxy Statement", "Definitive Proxy Statement"]
CHOICES += ["Definitive Additional Materials", "Soliciting Material under Rule 14a-12"]


@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("F O R M 1 0 - K", "10-K"),
        ("FORM 10-K", "10-K"),
        ("Form 10‑K", "10-K"),
        ("FORM 10K", "10-K"),
        ("FORM 10 - Q", "10-Q"),
        ("FORM\n8-K", "8-K"),
        ("FORM 8-K CURRENT REPORT", "8-K"),
        ("FORM 10-K FOR ANNUAL AND TRANSITION REPORTS", "10-K"),
        ("FORM 10-K405", "10-K405"),
        ("FORM 10-KSB/A", "10-KSB/A"),
        ("FORM 10-K/A-1", "10-K/A"),
        ("FORM 8-K/A (Amendment No. 2)", "8-K/A"),
        ("FORM 10-K\n(Amendment No. 1)", "10-K/A"),
        ("AMENDMENT NO. 1 TO FORM 10-Q", "10-Q/A"),
        ("FORM 10-K\nCheck if it is in any amendment to this Form 10-K/A", "10-K"),
        ("FORM 20-F", "20-F"),
        ("FORM S-1", "S-1"),
        ("[X] QUARTERLY REPORT PURSUANT TO SECTION 13 OR 15(d)", "10-Q"),
        ("SCHEDULE 14C INFORMATION\n[X] Preliminary Information Statement", "PRE 14C"),
        ("SCHEDULE 14A\n(Amendment No. 1)\n☒ Definitive Proxy Statement", "DEFR14A"),
        ("SCHEDULE 14A\n(Amendment No. __)\nOur report is on\nForm 10-K.", "DEF 14A"),
    ],
)
def test_the_heading_names_the_form(heading, form):
    assert form_on_cover(COMMISSION + heading) == form


@pytest.mark.parametrize(
    "layout", ["{box} {label}", "{box}\t{label}", "{box}\n{label}", "{label} {box}"]
)
@pytest.mark.parametrize(
    "boxes", ["☐☒", "oþ", "¨x", "£R", ("[ ]", "[X]"), ("/ /", "/X/"), ("", "X")]
)
@pytest.mark.parametrize(("ticked", "form"), [(0, "PRE 14A"), (1, "DEF 14A"), (2, "DEFA14A")])
def test_the_ticked_box_names_a_proxy_statement(layout, boxes, ticked, form):
    lines = [layout.format(box=boxes[n == ticked], label=c).strip() for n, c in enumerate(CHOICES)]
    cover = f"{COMMISSION}SCHEDULE 14A\nCheck the appropriate box:\n" + "\n".join(lines)
    assert form_on_cover(cover) == form


def test_a_notice_of_meeting_stands_for_a_cover():
    notice = "NOTICE OF 1994 ANNUAL MEETING OF SHAREHOLDERS\nPlease read the proxy statement."
    assert form_on_cover(notice) == "DEF 14A"
    assert form_on_cover(f"{notice}\nWe enclose our\nForm 10-K.\n{'Vote. ' * 99}20549") == "DEF 14A"
    assert form_on_cover("PRELIMINARY COPY\n" + notice) == "PRE 14A"


def test_a_browser_shows_the_type_of_a_saved_document():
    assert form_on_cover(f"10-K405 1 report.htm ANNUAL REPORT\n{COMMISSION}FORM 10-K") == "10-K405"


@pytest.mark.parametrize(
    "text",
    [
        "Form 10-K\nA Form 10-K is an annual report to the Securities and Exchange Commission.",
        "NOTICE OF ANNUAL MEETING\nof the rowing club",
        "Proxy statement\nA proxy statement is what asks shareholders to vote.",
        "IMG 1 gallery.html",
    ],
)
def test_a_page_about_forms_is_none(text):
    assert form_on_cover(text) is None


def test_names_and_families():
    names = [standard_name(name) for name in ("def14a", "10KSB", "10-k / a", "8-K12B", "NT 10-K")]
    assert names == ["DEF 14A", "10-KSB", "10-K/A", "8-K12B", "NT 10-K"]
    assert list(map(family_of, names)) == [None, "10-K", "10-K", "8-K", None]
