"""Currency signs and codes, as ISO 4217 codes."""

_SIGNS = {
    "USD": "$ US$ U.S.$ $US $U.S.",
    "CAD": "C$ CA$ CAN$ CDN$ $CA $CAN",
    "AUD": "A$ AU$ $A $AU",
    "NZD": "NZ$",
    "HKD": "HK$",
    "SGD": "S$ SG$",
    "TWD": "NT$",
    "MXN": "MX$ MEX$",
    "BRL": "R$",
    "EUR": "€ EURO EUROS",
    "GBP": "£ GB£ ₤",
    "JPY": "¥ JP¥ 円",
    "CNY": "CN¥ RMB RMB¥ 元",
    "INR": "₹ RS. RS",
    "KRW": "₩ 원",
    "RUB": "₽ РУБ РУБ.",
    "UAH": "₴ ГРН",
    "TRY": "₺",
    "ILS": "₪ NIS",
    "VND": "₫",
    "PHP": "₱",
    "NGN": "₦",
    "THB": "฿",
    "PLN": "ZŁ",
    "CZK": "KČ",
    "CHF": "SFR SFR.",
    # These name no one currency, so they stand as they are.
    "kr": "KR KR.",
    "¢": "¢",
}
SIGNS = {sign: code for code, signs in _SIGNS.items() for sign in signs.split()}
"""In upper case."""

_CODES = (
    "USD EUR GBP JPY CNY CHF CAD AUD NZD HKD SGD TWD KRW INR IDR MYR THB VND PKR BDT LKR NPR "
    "SEK NOK DKK ISK PLN CZK HUF BGN HRK RSD UAH RUB BYN KZT ILS AED QAR KWD BHD OMR JOD EGP "
    "ZAR NGN KES GHS TZS UGX XOF XAF TND DZD MXN BRL ARS CLP UYU CRC DEM FRF ITL NLG BEF"
)
_WORD_CODES = "ALL AMD BAM BOB COP CUP DOP ESP GEL MAD PEN PHP RON SAR TOP TRY"
CODES = frozenset(_CODES.split())
WORD_CODES = frozenset(_WORD_CODES.split())
"""Codes that are also words or names: `TOP 10` and `PHP 7.4` are not money."""

POINT_CURRENCIES = frozenset({"USD", "GBP", "JPY", "CNY", "INR", "AUD", "NZD", "HKD", "SGD", "CAD"})
"""Where one of these leads an amount, the amount is written with a decimal point."""
