"""Numbers with words among their digits: `1億2,000万円`, `12円50銭`."""

from html2xml.languages.wording import plain_words
from html2xml.model.patterns import regex
from html2xml.values.currencies import currency_signs
from html2xml.values.magnitudes import MYRIAD, magnitudes

_WHOLE = r"(?:[0-9]{1,3}(?:,[0-9]{3})++|[0-9]++)"
_GROUP = regex(rf"({_WHOLE}) ?([^\x00-\x7f]*+) ?")
_WITH_HUNDREDTHS = regex(rf"({_WHOLE}) ?([^\x00-\x7f]++) ?([0-9]{{1,2}})")


def as_one_figure(digits: str, after: str) -> tuple[str, str] | None:
    """The same amount as plain digits and what follows them: `12000` and `万円`."""
    return _with_hundredths(digits, after) or _in_myriads(digits, after)


def _with_hundredths(digits: str, after: str) -> tuple[str, str] | None:
    parts = _WITH_HUNDREDTHS.fullmatch(digits)
    word = after.strip(" )")
    if not (parts and parts[2] in currency_signs() and word in plain_words("hundredth")):
        return None
    return f"{parts[1]}.{parts[3]:0>2}", after.replace(word, parts[2])


def _in_myriads(digits: str, after: str) -> tuple[str, str] | None:
    known = magnitudes()
    starts = (after.lstrip()[:length] for length in (2, 1))
    last = next((word for word in starts if word in known and not word.isascii()), "")
    groups = _GROUP.findall(digits + last)
    words = [word for _, word in groups]
    if _GROUP.sub("", digits + last) or words[-1] != last or not known.keys() >= set(words[:-1]):
        return None
    amount = myriad = 0
    for figure, word in reversed(groups):
        power = known[word].power if word else 0
        if power >= MYRIAD:
            myriad = power - power % MYRIAD
        else:
            power += myriad  # The 3千 of 3千5百万 are thousands of 万.
        if amount >= 10**power:
            return None
        amount += int(figure.replace(",", "")) * 10**power
    return str(amount // 10 ** (known[last].power if last else 0)), after
