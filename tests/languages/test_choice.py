import subprocess
import sys

import pytest

from html2xml.languages.choice import choose_languages

GERMAN = "Umsatzerlöse und sonstige Erträge für das Geschäftsjahr"
ENGLISH = "Sales and other income for the year"
FINNISH = (
    "Yhtiön käyttöpääoma säilyi hyvänä, ja päättyneellä välikaudella myös työntekijämäärä lisääntyi"
)


@pytest.mark.parametrize(
    ("text", "tag", "languages", "habits"),
    [
        (ENGLISH, "", ("en",), "en"),
        (GERMAN, "", ("de", "en"), "de"),
        ("売上高 営業利益", "", ("ja", "en"), "ja"),
        ("资产总计", "", ("zh", "en"), "zh"),
        ("資產總計", "", ("zh", "en"), "zh"),
        ("매출액", "", ("ko", "en"), "ko"),
        (FINNISH, "", ("und", "en"), "und"),
        ("", "", ("en",), ""),
        # The tag comes before the words, which may add a second language.
        ("", "pt-br", ("pt", "en"), "pt-br"),
        ("", "nb-no", ("no", "en"), "nb-no"),
        (FINNISH, "fi", ("fi", "en"), "fi"),
        (GERMAN, "fr", ("fr", "de", "en"), "fr"),
        (f"{ENGLISH} {GERMAN}", "en", ("en", "de"), "en"),
        (GERMAN, "no such tag", ("de", "en"), "de"),
        # A template's `en` gives way, but does not settle the decimal mark.
        (GERMAN, "en", ("de", "en"), ""),
        # One word brings its language in, but not to the front.
        ("in Mio. €", "", ("en", "de"), ""),
        # Names are no evidence.
        ("Los Angeles Las Vegas Del Mar van der Berg", "", ("en",), ""),
        ("FRA POR AUS MIT UIT", "", ("en",), ""),
        ("Avec une chanson pour été, the year of sales", "", ("en", "fr"), "en"),
        ("Avec une chanson pour été dans la nuit, by sales", "", ("fr", "en"), ""),
    ],
)
def test_the_languages_and_whose_habits_count(text, tag, languages, habits):
    assert choose_languages(text, tag) == (languages, habits)


def test_the_user_is_not_overruled():
    assert choose_languages(GERMAN, "en", is_forced=True) == (("en", "de"), "en")


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["", "en-GB"])
def test_an_english_page_loads_no_other_language(lang):
    page = (
        f"<html lang='{lang}'><p>Sales of the year (in millions)<table><tr><th>Lot<th>Sold<th>Price"
        "<tr><td>Oak<td>May 1, 2024<td>€1,234 million<tr><td>Ash<td>12 weeks 2024<td>12 kg</table>"
    )
    script = f"""
import os, sys, html2xml
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
html2xml.read_string({page!r})[0].to_xml()
print(*{{os.path.basename(path)[:3] for path in opened if path.endswith(".toml")}})
print("babel" in sys.modules)
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert result.stdout.split() == ["en.", "False"]
