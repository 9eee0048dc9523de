"""What the checks of a corpus share: its documents, a walk over them on all cores, and xmllint."""

import subprocess
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

SUFFIXES = {".html", ".htm", ".xhtml", ".txt", ".nc", ".gz", ".mht", ".mhtml", ".eml"}
# Whole annual reports, large and much alike, so every eighth stands for the rest.
SAMPLED = {"facts": 8}

Outcome = tuple[int, list[str]]
"""How many data tables a document has, and what is wrong."""


def documents_in(folders: list[Path]) -> list[Path]:
    found = (path for folder in folders for path in folder.rglob("*"))
    paths = sorted(path for path in found if path.suffix.lower() in SUFFIXES and path.is_file())
    left_out = set()
    for name, step in SAMPLED.items():
        members = [path for path in paths if path.parts[-3:-1] == (name, "docs")]
        left_out |= set(members) - set(members[::step])
    return [path for path in paths if path not in left_out]


def walk(folders: list[Path], check: Callable[[Path], Outcome]) -> bool:
    """Print each fault and a summary. True if there were tables, and no fault."""
    documents = documents_in(folders)
    tables = failed = 0
    with ProcessPoolExecutor() as pool:
        outcomes = pool.map(partial(_guarded, check), documents)
        for document, (count, faults) in zip(documents, outcomes, strict=True):
            for fault in faults:
                print(f"{document}: {fault}", flush=True)
            tables += count
            failed += len(faults)
    print(f"{len(documents)} documents, {tables} tables: {failed} faults")
    return tables > 0 and not failed


def _guarded(check: Callable[[Path], Outcome], document: Path) -> Outcome:
    try:
        return check(document)
    except Exception:
        return 0, [traceback.format_exc()]


def xmllint(*arguments: str | Path, xml: bytes | None = None) -> tuple[int, list[str]]:
    """Its status and its complaints, since it exits with 0 on a DTD that is not deterministic."""
    command = ["xmllint", "--noout", "--nonet", "--huge", *arguments, *["-"] * (xml is not None)]
    done = subprocess.run(command, input=xml, capture_output=True, check=False)
    lines = done.stderr.decode(errors="replace").splitlines()
    return done.returncode, [line[:300] for line in lines if not line.endswith(" validates")]


def complaints(*arguments: str | Path, xml: bytes | None = None) -> list[str]:
    """The first few things that xmllint has against a document that should be valid."""
    status, lines = xmllint(*arguments, xml=xml)
    return lines[:10] or [f"xmllint exits with {status}"] * bool(status)
