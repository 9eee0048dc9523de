"""The manual is true and complete: its examples run, and it names every command and flag."""

import re
import shutil
from pathlib import Path

import click
import pytest

import html2xml
from html2xml.cli import COMMANDS, main
from tests.transcript import run_page

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def commands_under(name):
    """The command and, if it is a group, its subcommands, each with its full name."""
    command = main.get_command(click.Context(main), name)
    children = command.commands.items() if isinstance(command, click.Group) else ()
    return [(name, command), *((f"{name} {word}", child) for word, child in children)]


def in_manual(words):
    return re.search(rf"(?<![\w-]){re.escape(words)}(?![\w-])", MANUAL) is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, examples, program):
    shutil.copytree(examples, tmp_path / "examples")
    run_page(page, tmp_path, program)


@pytest.mark.parametrize("name", COMMANDS)
def test_command_and_its_flags_are_in_the_manual(name):
    missing = []
    for full_name, command in commands_under(name):
        if not in_manual(f"html2xml {full_name}") and not in_manual(f"`{full_name}"):
            missing.append(full_name)
        flags = (p for p in command.params if isinstance(p, click.Option) and not p.hidden)
        missing += [f"{full_name} {f.opts[-1]}" for f in flags if not any(map(in_manual, f.opts))]
    assert not missing


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(name):
    for full_name, command in commands_under(name):
        text = command.get_help(click.Context(command, info_name="the-command"))
        assert f"html2xml {full_name}" in text


def test_every_public_name_is_in_the_manual():
    assert [name for name in html2xml.__all__ if not in_manual(name)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "block",
    [
        "```console\n$ echo one\ntwo\n```",
        "```console\n$ echo one\n```",
        "```console\n$ echo one; false\n...\n```",
        "```pycon\n>>> 1 + 1\n3\n```",
    ],
)
def test_a_wrong_example_fails(block, tmp_path, program):
    page = tmp_path / "page.md"
    page.write_text(block)
    with pytest.raises(AssertionError):
        run_page(page, tmp_path, program)
