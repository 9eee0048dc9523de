"""Each file in tests/transcripts holds commands and what they print. Add one for each bug."""

import shutil
from pathlib import Path

import pytest

from tests.transcript import run_page

TRANSCRIPTS = sorted((Path(__file__).parent.parent / "transcripts").glob("*.md"))


@pytest.mark.parametrize("page", TRANSCRIPTS, ids=lambda page: page.stem)
def test_transcript(page, tmp_path, examples, program):
    shutil.copytree(examples, tmp_path / "examples")
    run_page(page, tmp_path, program)
