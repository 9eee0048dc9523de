"""The ways in which reports of each country state their scale."""

import pytest

from html2xml.languages.wording import reading_in
from html2xml.values.scale import scale_of

STATEMENTS = {
    "de": {
        (3, "EUR"): "in TEUR|T€|in Tsd. €|Angaben in Tausend Euro|in 1.000 Euro|in 1.000 €",
        (6, "EUR"): "Mio. €|in Millionen Euro|Umsatz (Mio. EUR)|in Mio. €, außer je Aktie",
        (6, "CHF"): "in Mio. CHF|CHF Mio.|in Millionen Franken",
        (9, "EUR"): "in Mrd. €|in Milliarden Euro",
        (12, "EUR"): "in Billionen Euro|in Bio. €",
    },
    "fr": {
        (3, "EUR"): "en milliers d'euros|(en K€)|en k€|Montants exprimés en milliers d’euros",
        (6, "EUR"): "en M€|(En millions d'euros)",
        (9, "EUR"): "en Md€|en Mds€|en milliards d’euros",
    },
    "es": {
        (3, "EUR"): "Miles de euros|(Expresado en miles de euros)|(miles €)",
        (3, None): "(Cifras en miles de pesos)|En miles",
        (6, "USD"): "Millones de dólares|en millones de US$",
        (9, "EUR"): "en miles de millones de euros",
    },
    "it": {
        (3, "EUR"): "(migliaia di euro)|€/000|(Euro/000)|Valori in Euro migliaia",
        (6, "EUR"): "(milioni di euro)|€ mln|(€ milioni)|€/mln",
        (9, "EUR"): "in miliardi di euro|€ mld",
    },
    "pt": {
        (3, "BRL"): "(Em milhares de reais)|R$ mil|(R$ Mil)|Reais Mil",
        (6, "BRL"): "R$ milhões|(em milhões de R$)|R$ MM",
        (9, "BRL"): "R$ bilhões|R$ bi",
        (9, "EUR"): "mil milhões de euros",
    },
    "nl": {
        (3, "EUR"): "x € 1.000|(x € 1.000)|Bedragen x € 1.000|in duizenden euro's|(x 1.000 euro)",
        (6, "EUR"): "x € 1 miljoen|in € mln|(in miljoenen euro’s)|mln euro",
    },
    "sv": {
        (3, "SEK"): "tkr|(Tkr)|KSEK|TSEK|Belopp i kkr|Beloppen är angivna i tusental kronor",
        (6, "SEK"): "Mkr|MSEK|mnkr|miljoner kronor",
        (9, "SEK"): "mdkr|Mdr kr",
    },
    "da": {
        (3, "DKK"): "t.kr.|tkr.|DKK '000|1.000 kr.|(1.000 kr.)|TDKK|DKK 1.000",
        (6, "DKK"): "mio. kr.|DKK mio.|mDKK",
        (9, "DKK"): "mia. kr.",
    },
    "no": {
        (3, "NOK"): "Beløp i NOK 1000|Tall i tusen kroner|TNOK|(NOK 1 000)|Beløp i 1 000 kr",
        (6, "NOK"): "MNOK|mill. kroner|NOK mill.|Beløp i mill. kr",
    },
    "pl": {
        (3, "PLN"): "w tys. zł|tys. PLN|(w tysiącach złotych)|PLN'000",
        (6, "PLN"): "mln zł|w milionach złotych",
    },
    "ru": {
        (3, "RUB"): "тыс. руб.|(в тысячах рублей)|Единица измерения: тыс. руб.",
        (6, "RUB"): "млн руб.|в млн. рублей",
        (6, "USD"): "млн долл. США|в миллионах долларов США",
    },
    "ja": {(3, "JPY"): "（単位：千円）|金額（千円）", (8, "JPY"): "単位：億円"},
    "zh": {
        (0, "CNY"): "单位：元 币种：人民币|单位：人民币元",
        (3, "TWD"): "單位：新台幣千元|單位：新臺幣仟元",
        (3, "HKD"): "千港元|港幣千元",
        (4, "CNY"): "单位：万元|金额（万元）|单位：万元 币种：人民币",
        (8, "USD"): "（亿美元）",
    },
    "ko": {
        (0, "KRW"): "(단위 : 원)",
        (3, "KRW"): "(단위: 천원)|단위 : 천 원",
        (8, "KRW"): "(억원)",
    },
}
NO_STATEMENTS = {
    "de": "Kredite über 5 Mio. €|Fälle je Million Einwohner",
    "fr": "Des milliers de clients",
    "es": "Casos por cada mil habitantes|Préstamos de 5 millones",
    "pt": "Lucro por lote de mil ações",
    "ja": "千葉県|100万円以上",
    "zh": "万科企业|每万元产值能耗",
    "ko": "인천 지원|천안",
}


def read(language, text):
    with reading_in((language, "en")):
        scale = scale_of(text)
    return scale and (scale.power, scale.currency)


@pytest.mark.parametrize("language", STATEMENTS)
def test_statements(language):
    expected = {
        t: meaning for meaning, texts in STATEMENTS[language].items() for t in texts.split("|")
    }
    assert {text: read(language, text) for text in expected} == expected


@pytest.mark.parametrize("language", NO_STATEMENTS)
def test_near_misses(language):
    assert [text for text in NO_STATEMENTS[language].split("|") if read(language, text)] == []
