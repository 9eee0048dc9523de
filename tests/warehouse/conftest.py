import pytest

from tests.source.http_server import server_fixture  # noqa: F401
from tests.warehouse.support import House


@pytest.fixture
def house(tmp_path):
    return House(tmp_path)
