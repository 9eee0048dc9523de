import re
import tomllib

import pytest

from html2xml.languages.files import FOLDER, LanguageFile, file_of, openings
from html2xml.languages.wording import ENGLISH, keyed, listed, reading_in

ONLY_IN_AN_OPENING = {"telltale_letters", "tags"}


def entries(language):
    return list(file_of(language).items())


def kinds(entry):
    """Patterns or plain words, alone or in a table."""
    if isinstance(entry, dict):
        return {(dict, type(each)) for each in entry.values()}
    return {type(entry)}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.name)
def test_entry_by_entry_a_file_reads_as_it_does_whole(path):
    text = path.read_text(encoding="utf-8")
    assert dict(LanguageFile(text)) == tomllib.loads(text)


@pytest.mark.parametrize("language", openings())
def test_every_entry_is_one_that_english_has(language):
    english = dict(entries(ENGLISH))
    assert {name for name, _ in entries(language)} - ONLY_IN_AN_OPENING - english.keys() == set()
    for name, entry in entries(language):
        if english.get(name):
            assert kinds(entry) <= kinds(english[name]), name


@pytest.mark.parametrize("language", openings())
def test_every_pattern_compiles_and_captures_nothing(language):
    """Rules build larger patterns from the entries, and number their own groups."""
    with reading_in(tuple(dict.fromkeys((language, ENGLISH)))):
        for name, entry in entries(language):
            if kinds(entry) == {list}:
                patterns = listed(name)
            elif kinds(entry) == {(dict, list)}:
                patterns = [each for group in keyed(name).values() for each in group]
            else:
                continue
            assert re.compile("|".join(patterns)).groups == 0, name


@pytest.mark.parametrize("language", openings())
def test_a_name_in_braces_is_an_entry(language):
    named = set(re.findall(r"\{([a-z_]+)\}", repr([entry for _, entry in entries(language)])))
    assert named - {"year"} <= dict(entries(ENGLISH)).keys()


@pytest.mark.parametrize("language", sorted(openings().keys() - {ENGLISH}))
def test_no_telltale_is_english_too(language):
    own, english = (set(openings()[each]["telltale_words"].split()) for each in (language, ENGLISH))
    assert own
    assert not own & english
