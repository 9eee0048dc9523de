from contextlib import closing

import pytest

from html2xml.api.spool import Spool


@pytest.mark.parametrize("kept_in_memory", [0, 5, 1 << 24])
def test_all_comes_back_from_memory_or_from_disk(kept_in_memory):
    pieces = [b"one", b"two", b"x" * 600_000]
    with closing(Spool(kept_in_memory)) as spool:
        for piece in pieces:
            spool.write(piece)
        assert spool.read() == b"".join(spool.pieces()) == b"".join(pieces)
