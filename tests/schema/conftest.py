import pytest

from tests.schema.support import Judge


@pytest.fixture
def judge(program, tmp_path):
    """Makes a `Judge` of an inferred schema."""
    xmllint = program("xmllint", "libxml2-utils")
    return lambda inferred: Judge(xmllint, tmp_path, inferred)
