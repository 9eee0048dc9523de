import pytest

from tests.source.http_server import PROXY_VARIABLES, serving
from tests.warehouse.support import House


@pytest.fixture
def house(tmp_path):
    return House(tmp_path)


@pytest.fixture
def server(monkeypatch):
    for variable in PROXY_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    with serving() as server:
        yield server
