"""The signs, codes and names of currencies, each as an ISO 4217 code."""

from html2xml.languages.wording import meanings, plain_words, remembered
from html2xml.values.characters import spelling
from html2xml.values.conventions import main_locale


@remembered
def currency_signs() -> dict[str, str]:
    """What may stand before or after an amount, by its `spelling`."""
    codes = plain_words("currency_code") | plain_words("currency_code_or_word")
    signs = {spelling(sign): code for sign, code in meanings("currency").items()}
    return {code: code for code in codes} | signs


@remembered
def currency_names() -> dict[str, str]:
    """What may stand after an amount: the signs, and the names in the page's own language."""
    names: dict[str, str] = {}
    if locale := main_locale():
        from babel.numbers import get_currency_name

        for code in sorted(plain_words("currency_code")):
            for count in (None, 1, 2, 5):  # One count of each plural form.
                names[spelling(get_currency_name(code, count, locale))] = code
    return names | currency_signs()
