import pytest

from html2xml.source.http_url import is_url, without_credentials


@pytest.mark.parametrize("credentials", ["token", "ann:pw", "ann@corp:p@w", "ann:p/w", "ann:p#w?"])
def test_credentials_go(credentials):
    assert without_credentials(f"HTTPS://{credentials}@a.example/x") == "HTTPS://a.example/x"


@pytest.mark.parametrize(
    "text",
    [
        "https://a.example/@ann",
        "https://a.example:8080/?to=ann@b.example",
        "https://a.example:{port}/@ann",
        "http://[::1]:80/@ann",
        "ann:pw@page.html",
    ],
)
def test_other_at_signs_stay(text):
    assert without_credentials(text) == text


def test_only_http_and_https_are_urls():
    texts = ["HTTP://a", "https://a", "httpd.html", "file:///a"]
    assert [is_url(text) for text in texts] == [True, True, False, False]
