"""What a browser draws for a character: nothing, a space of some width, or a font's own symbol."""

import re

from html2xml.model.patterns import regex

INVISIBLE = regex(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\ufeff"
    "\ufffe\uffff]|(?<![^\\s])[\u200c\u200d]+"
)
SPACE_POINTS = {"\xa0": 3.0, "\u2002": 5.0, "\u2003": 10.0, "\u2007": 5.0, "\u2009": 2.0}
SPACE_POINTS |= {"\u200a": 1.0, "\u202f": 2.0, "\u3000": 10.0}
KEPT_SPACE_POINTS = SPACE_POINTS | {" ": 3.0, "\t": 24.0}
# A plain space after one that does not collapse is drawn too, however many the source has.
DRAWN_SPACE = regex("\xa0[ \t\r\n]")
FONTS = {
    "wingdings": str.maketrans("üûþýxo¨qlnŸ§Øèßàáâ", "✓✗☑☒☒☐☐☐●■•▪➢➔←→↑↓"),
    # Adobe's Symbol encoding.
    "symbol": str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
        '"$@£³´¸¹º»¥¢²¬\xad®¯«·¾¨µ¶ÖåÕòÎÇÈÆÑ×ÒÓÔâãä',
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
        "∀∃≅≤≥×÷≠≡≈∞′″←↑→↓↔•—♦∝∂√∑∏∫∈∩∪∅∇⋅®©™®©™",
    ),
}
# Word writes the characters of both fonts in the private use area.
FROM_PRIVATE_USE = {0xF000 + code: code for code in range(0x20, 0x100)}


def visible(text: str) -> str:
    """The text without characters that draw nothing."""
    if text.isprintable() or text.replace("\n", "").replace("\xa0", "").isprintable():
        return text
    return INVISIBLE.sub("", text)


def words(text: str | None) -> str:
    return " ".join(visible(text or "").split())


def in_font(text: str, font: str) -> str:
    """Words in Symbol are no Greek: their writer forgot to end the font."""
    if font == "symbol" and re.search("[A-Za-z]{4}", text):
        return text
    return text.translate(FROM_PRIVATE_USE).translate(FONTS.get(font, {}))


def leading_space(text: str, keeps_spaces: bool) -> float:
    """The width in points of the spaces that start `text` and do not collapse."""
    spaces = text[: len(text) - len(text.lstrip())]
    if keeps_spaces:
        return sum(KEPT_SPACE_POINTS.get(space, 0.0) for space in spaces.rpartition("\n")[2])
    if not spaces.strip(" \n\t"):
        return 0.0
    kept = sum(SPACE_POINTS.get(space, 0.0) * spaces.count(space) for space in set(spaces))
    return kept + 3.0 * len(DRAWN_SPACE.findall(spaces))
