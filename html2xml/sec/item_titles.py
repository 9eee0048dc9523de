"""The items that each form has, with words that their titles have had since 1993.

Filers reword titles freely, so a match is evidence for a heading and no condition of one.
"""

import re

from html2xml.sec.forms import Family

CURRENT_REPORT = {
    "1.01": "entry|definitive agreement",
    "1.02": "termination",
    "1.03": "bankruptcy|receivership",
    "1.04": "mine safety",
    "1.05": "cybersecurity",
    "2.01": "completion|acquisition|disposition",
    "2.02": "results of operation|financial condition",
    "2.03": "creation|financial obligation",
    "2.04": "triggering",
    "2.05": "exit|disposal",
    "2.06": "impairment",
    "3.01": "delisting|listing",
    "3.02": "unregistered",
    "3.03": "modification",
    "4.01": "accountant",
    "4.02": "non.?reliance",
    "5.01": "in control",
    "5.02": "departure|election|appointment|compensatory",
    "5.03": "amendments? to|fiscal year",
    "5.04": "suspension",
    "5.05": "code of ethics",
    "5.06": "shell company",
    "5.07": "submission|vote",
    "5.08": "nomination",
    "6.01": "computational",
    "6.02": "servicer|trustee",
    "6.03": "credit enhancement",
    "6.04": "required distribution",
    "6.05": "updating",
    "6.06": "static pool",
    "7.01": "regulation f",
    "8.01": "other event",
    "9.01": "financial statement|exhibit",
    # Before August 2004.
    "1": "in control",
    "2": "acquisition|disposition",
    "3": "bankruptcy|receivership",
    "4": "accountant",
    "5": "other (?:event|information|material)",
    "6": "resignation",
    "7": "financial statement|exhibit",
    "8": "fiscal year",
    "9": "regulation [fs]",
    "10": "code of ethics",
    "11": "suspension",
    "12": "results of operation",
}

_DISCUSSION = "discussion|plan of operation|narrative analysis"
# Form 10-KSB numbers most items one lower than 10-K, and 10-K's last items have moved.
ANNUAL_REPORT = {
    "1": "business",
    "1A": "risk factors|executive officers",
    "1B": "unresolved",
    "1C": "cybersecurity",
    "2": "propert",
    "3": "legal",
    "4": "mine safety|submission|reserved",
    "4A": "executive officers",
    "5": "market",
    "6": f"selected|reserved|{_DISCUSSION}",
    "7": f"{_DISCUSSION}|financial statements",
    "7A": "qualitative|market risk",
    "8": "financial statements|disagreements",
    "8A": "controls",
    "8B": "other information",
    "9": "disagreements|directors",
    "9A": "controls",
    "9B": "other information",
    "9C": "foreign jurisdictions",
    "10": "directors|executive",
    "11": "compensation|ownership",
    "12": "ownership|relationships",
    "13": "relationships|exhibits",
    "14": "account|exhibits|controls",
    "15": "exhibit|account",
    "16": "summary|exhibits|account",
}

QUARTERLY_REPORT = {
    "I": {
        "1": "financial (?:statements|information)",
        "2": _DISCUSSION,
        "3": "qualitative|market risk|controls",
        "4": "controls",
    },
    "II": {
        "1": "legal",
        "1A": "risk factors",
        "2": "unregistered|changes in securities|purchases|use of proceeds",
        "3": "default",
        "4": "mine safety|submission|reserved",
        "5": "other information",
        "6": "exhibit",
    },
}

NUMBERS: dict[Family, list[str]] = {
    "8-K": list(CURRENT_REPORT),
    "10-K": list(ANNUAL_REPORT),
    "10-Q": list(QUARTERLY_REPORT["II"]),
}


def is_usual_title(family: Family, number: str, title: str) -> bool:
    """The title has words that the form gives to this item."""
    if family == "10-Q":
        return _quarterly_part(number, title) is not None
    return _matches((CURRENT_REPORT if family == "8-K" else ANNUAL_REPORT).get(number), title)


def part_of(family: Family, number: str, title: str, printed: str | None) -> str | None:
    """The item's part. `printed` is the last part heading, which filers often leave out."""
    if family == "10-Q":
        return _quarterly_part(number, title) or printed
    if family == "8-K":
        return None
    whole = int(number.rstrip("ABC"))
    return "I" if whole <= 4 else "II" if whole <= 8 else printed


def _quarterly_part(number: str, title: str) -> str | None:
    """The part of a 10-Q that has an item of this number and title."""
    parts = QUARTERLY_REPORT.items()
    return next((part for part, titles in parts if _matches(titles.get(number), title)), None)


def _matches(words: str | None, title: str) -> bool:
    return words is not None and re.search(words, title[:100], re.IGNORECASE) is not None
