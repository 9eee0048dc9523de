"""A whole batch: survey the folder, do what is left to do, and keep the manifest."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from html2xml.api.notices import Warn
from html2xml.batch import manifest
from html2xml.batch.job import Job
from html2xml.batch.plan import Plan
from html2xml.batch.record import Record
from html2xml.batch.staging import claimed, stage_in
from html2xml.model.errors import InputError, OutputError


@contextmanager
def planned(job: Job, say: Warn) -> Iterator[Plan]:
    """The outputs' folder is this run's until the block ends."""
    with (
        claimed(job.outputs, job.request.out),
        _index() as index,
        manifest.opened(job.outputs, index) as book,
    ):
        if count := book.damaged_lines:
            lines = "a damaged line was" if count == 1 else f"{count:,} damaged lines were"
            say(f"{book.path}: {lines} dropped")
        plan = Plan(job, book, index)
        plan.survey()
        tally = plan.tally
        if not (tally.to_do or tally.up_to_date or tally.unlisted):
            names = " or ".join(job.request.include) or ".htm, .html, .mhtml, .txt or .nc"
            remedy = "check the path, or choose other names with --include"
            raise InputError(f"the folder has no {names} files", remedy, job.request.folder)
        yield plan


@contextmanager
def _index() -> Iterator[sqlite3.Connection]:
    """A temporary file, with a small cache."""
    try:
        with closing(sqlite3.connect("")) as index:
            yield index
    except sqlite3.OperationalError as error:
        remedy = "the disk may be full, so free some space or point TMPDIR to another"
        raise OutputError(f"cannot write the run's temporary index: {error}", remedy) from error


@contextmanager
def working(
    job: Job, plan: Plan, jobs: int | None, scheduler: str | None, say: Warn
) -> Iterator[Iterator[Record]]:
    """The record of each file to do, once it is in the manifest. Leaving the block stops all."""
    if not plan.tally.to_do:
        yield iter(())
        return
    with ExitStack() as stack:
        stage = stack.enter_context(stage_in(job.outputs))
        if scheduler is None:
            from html2xml.batch.local import on_cores, usable_cores

            lanes = min(jobs or usable_cores(), plan.tally.to_do)
            records = on_cores(job, stage, plan.hand_out(), lanes)
        else:
            from html2xml.batch.cluster import connected

            cluster = stack.enter_context(connected(scheduler, say))
            records = cluster.run(job, stage, plan.hand_out(), plan.tally.weight, jobs)
        yield map(plan.enter, stack.enter_context(closing(records)))
