"""The names of forms, and which form a cover page is."""

import re
from typing import Literal

Family = Literal["8-K", "10-K", "10-Q"]

DASH = "[-‐‑‒–—−]"
_NAME = (
    rf"(?:1 ?0 ?{DASH}? ?[KQ](?: ?{DASH}?(?:SB|405|T)){{0,2}}|8 ?{DASH}? ?K(?:12B|12G3|15D5)?"
    rf"|\d{{1,2}}{DASH}[A-Z]{{1,2}}|[SFN]{DASH}(?:\d{{1,2}}A?|CSRS?|PX|Q)|SB{DASH}[12]|10|SD)"
)
_FORM = rf"F ?O ?R ?M\s+(?P<name>{_NAME})(?P<amended> ?[/-] ?A(?:-?\d)?|(?<=[KQ])A)?(?![\w/-])"
_AMENDMENT_NUMBER = r"\(?Amendment\s+(?:No\.?|Number|#)[\s_]*[1-9]"
_FORM_HEADING = re.compile(
    rf"(?:^|\t|20549\W{{0,200}}|{_AMENDMENT_NUMBER}\)?\s+(?:to|on)\s+){_FORM}"
    rf"(?=[^\w\n]*(?:$|\t|Amendment|No\.|Mark\s|Current\s"
    r"|(?:For\s|X\W{1,9})?(?:Annual|Quarterly)\s))",
    re.IGNORECASE | re.MULTILINE,
)
_AMENDED = re.compile(rf"(?:^|\(|\t){_AMENDMENT_NUMBER}", re.IGNORECASE | re.MULTILINE)
_SCHEDULE = re.compile(
    r"^\W{0,9}SCHEDULE\s+14\s?(?:\(?(?P<letter>[AC])\)?)(?!\w)"
    r"|Statement\s+Pursuant\s+to\s+Section\s+14\s?\((?P<section>[AC])\)",
    re.IGNORECASE | re.MULTILINE,
)
_REPORT = re.compile(
    r"^.{0,9}\b(?P<kind>Annual|Quarterly|Current)\s+Report\s+(?:Pursuant\s+to|Under)\s+Section\s+13\b",
    re.IGNORECASE | re.MULTILINE,
)
_REPORT_FORMS = {"annual": "10-K", "quarterly": "10-Q", "current": "8-K"}
_OFFICIAL = re.compile(
    r"\b20549\b|(?:pursuant\s+to|under)\s+(?:section|rule)\s+1[2-5]|name\s+of\s+(?:the\s+)?registrant"
    r"|^(?:U\.?S\.? |United\s+States\s+)?Securities\s+(?:and|&)\s+Exchange\s+Commission$"
    r"|filed\s+by\s+the\s+registrant",
    re.IGNORECASE | re.MULTILINE,
)
_MEETING = re.compile(
    r"^\W{0,9}(?:Notice\s+of\s+(?:\w+\s+){0,4}Meeting|(?:\d{4}\s+)?Proxy\s+Statement\W*(?:$|for\s))",
    re.IGNORECASE | re.MULTILINE,
)
_HOLDERS = re.compile(r"(?:stock|share|unit)\s?(?:holder|owner)", re.IGNORECASE)
_PROXY = re.compile(r"proxy\s+statement", re.IGNORECASE)
_CALLED = re.compile(r"(?:annual|special|general)\s+meeting", re.IGNORECASE)
_PRELIMINARY_COPY = re.compile(r"^\W{0,9}preliminary\s+(?:cop|proxy)", re.IGNORECASE | re.MULTILINE)
# What a browser shows of the SGML wrapper: type, sequence and file name.
_WRAPPER = re.compile(
    rf"\s*({_NAME}(?:/A)?|(?:DEF|PRE)[ A-Z]14[AC]|EX-\S+)\s+\d{{1,3}}\s+[\w.-]+\.(?:html?|txt)\b"
)

# In Wingdings x, ý and þ are ticked boxes and o, ¨ and q empty ones; in Wingdings 2, R, S and T.
_TICK = "[xXýþRST☒☑✓✔✗✘√⌧⊠■🗹🗷\uf078\uf0fd\uf0fe]"
_TICKED_BOX = rf"(?:[\[(/|{{][ _]*{_TICK}[ _]*[\])/|}}]|_*{_TICK}_*)"
_TICK_BEFORE = re.compile(rf"(?<!\w){_TICKED_BOX}[ \t]*\Z|\n{_TICKED_BOX}\n\Z")
_BOX_AFTER = re.compile(r"[ \t]*(?P<box>[^\w\n]{0,2}\w?[^\w\n]{0,2})$", re.MULTILINE)
_CHOICES = (
    ("DEF ", re.compile(r"Definitive\s+(?:Proxy|Information)\s+Statement", re.IGNORECASE)),
    ("PRE ", re.compile(r"Preliminary\s+(?:Proxy|Information)\s+Statement", re.IGNORECASE)),
    ("DEFA", re.compile(r"Definitive\s+Additional\s+Materials?", re.IGNORECASE)),
    ("DEFA", re.compile(r"Soliciting\s+Materials?", re.IGNORECASE)),
)
_REVISED = {"DEF ": "DEFR", "PRE ": "PRER"}
_HEADING_REACH = 400


def standard_name(form: str) -> str:
    """One spelling for each form: `def14a` is `DEF 14A`, and `10k/a` is `10-K/A`."""
    name = re.sub(DASH, "-", " ".join(form.upper().split()))
    name = re.sub(r"^(DEF|PRE) ?(14[AC])$", r"\1 \2", name)
    name = re.sub(r"^(10|8)[ -]*([KQ])[ -]*", r"\1-\2", name.replace("1 0", "10"))
    return re.sub(r" ?/ ?A$", "/A", name)


def family_of(form: str | None) -> Family | None:
    """The form whose items this one has: `10-K405`, `10-KSB` and `10-K/A` have those of `10-K`."""
    families: tuple[Family, ...] = ("8-K", "10-K", "10-Q")
    return next((family for family in families if (form or "").startswith(family)), None)


def form_on_cover(cover: str) -> str | None:
    """The form that the opening text of a document, one line to a line, declares itself to be."""
    if wrapper := _WRAPPER.match(cover):
        return standard_name(wrapper[1])
    headings = sorted(
        [*_FORM_HEADING.finditer(cover), *_SCHEDULE.finditer(cover)], key=re.Match.start
    )
    first = next((h for h in headings if _is_near(_OFFICIAL, h)), None)
    if first and first.re is _SCHEDULE:
        return _schedule(cover, first)
    if first:
        return _report(first["name"], first, amended=bool(first["amended"]))
    if report := _REPORT.search(cover):
        return _report(_REPORT_FORMS[report["kind"].lower()], report, amended=False)
    # Early proxy statements open with the notice of the meeting, and have no cover.
    if all(sign.search(cover) for sign in (_MEETING, _CALLED, _HOLDERS, _PROXY)):
        return "PRE 14A" if _PRELIMINARY_COPY.search(cover) else "DEF 14A"
    return None


def _report(name: str, heading: re.Match[str], amended: bool) -> str:
    return standard_name(name) + ("/A" if amended or _is_near(_AMENDED, heading) else "")


def _is_near(wording: re.Pattern[str], heading: re.Match[str]) -> bool:
    start = max(0, heading.start() - _HEADING_REACH)
    return bool(wording.search(heading.string, start, heading.end() + _HEADING_REACH))


def _schedule(cover: str, heading: re.Match[str]) -> str:
    """Where no tick can be read, as when the boxes are images, the statement is definitive."""
    stage = next((stage for stage, label in _CHOICES if _is_ticked(label, cover)), "DEF ")
    if _is_near(_AMENDED, heading):
        stage = _REVISED.get(stage, stage)
    return f"{stage}14{(heading['letter'] or heading['section']).upper()}"


def _is_ticked(label: re.Pattern[str], cover: str) -> bool:
    choice = label.search(cover)
    if choice is None:
        return False
    before = cover[max(0, choice.start() - 20) : choice.start()]
    after = _BOX_AFTER.match(cover, choice.end())
    if before.endswith("\n") and after and after["box"].strip(" .;"):
        return bool(_TICK_BEFORE.search(after["box"]))
    return bool(_TICK_BEFORE.search(before))
