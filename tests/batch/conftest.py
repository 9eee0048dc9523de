import pytest

from tests.batch.support import fill


@pytest.fixture
def pages(tmp_path):
    return fill(tmp_path / "in", "a.htm", "a.html", "2024/q1/b.htm")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(cli):
    """`batch in -o out`, which must end with `status`. Gives its messages."""

    def run(*flags, status=0):
        done = cli("batch", "in", "-o", "out", *flags)
        assert (done.returncode, done.stdout) == (status, ""), done.stderr
        return done.stderr

    return run
