"""What the checks of a corpus share: its documents, a walk over them on all cores, and xmllint."""

import os
import subprocess
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

SUFFIXES = {".html", ".htm", ".xhtml", ".txt", ".nc", ".gz", ".mht", ".mhtml", ".eml"}
# Whole annual reports, large and much alike, so every eighth stands for the rest.
SAMPLED = {"facts": 8}
TABLES_PER_LAPSE = 100


class Outcome(NamedTuple):
    """Of one document."""

    tables: int
    faults: Sequence[str] = ()
    lapses: Sequence[str] = ()
    """One for each table in which a heuristic fell short. Only too many of them are a failure."""


def documents_in(folders: list[Path]) -> list[Path]:
    walks = (os.walk(folder, followlinks=True) for folder in folders)
    found = (Path(parent, name) for parent, _, names in chain(*walks) for name in names)
    paths = sorted(path for path in found if path.suffix.lower() in SUFFIXES and path.is_file())
    left_out = set()
    for name, step in SAMPLED.items():
        members = [path for path in paths if path.parts[-3:-1] == (name, "docs")]
        left_out |= set(members) - set(members[::step])
    return [path for path in paths if path not in left_out]


def walk(folders: list[Path], check: Callable[[Path], Outcome]) -> bool:
    """Print what is wrong, and a summary. True if there were tables, and they pass."""
    documents = documents_in(folders)
    tables = faults = lapses = 0
    with ProcessPoolExecutor() as pool:
        outcomes = pool.map(partial(_guarded, check), documents)
        for document, outcome in zip(documents, outcomes, strict=True):
            for line in (*outcome.faults, *(f"(lapse) {each}" for each in outcome.lapses)):
                print(f"{document}: {line}", flush=True)
            tables += outcome.tables
            faults += len(outcome.faults)
            lapses += len(outcome.lapses)
    allowed = tables // TABLES_PER_LAPSE
    summary = f"{len(documents)} documents, {tables} tables: {faults} faults"
    print(summary + f", {lapses} lapses of {allowed} allowed" * bool(lapses))
    return tables > 0 and not faults and lapses <= allowed


def _guarded(check: Callable[[Path], Outcome], document: Path) -> Outcome:
    try:
        return check(document)
    except Exception:
        return Outcome(0, [traceback.format_exc()])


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
