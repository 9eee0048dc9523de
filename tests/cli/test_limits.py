"""Each stated limit holds in every command that it concerns, and the manual has it right."""

import pytest

from html2xml.model.limits import Limits

ALL = "input-bytes depth cells output-bytes"
COMMANDS = {
    "convert in/a.htm": ALL,
    "convert in/a.htm --to csv": "output-bytes",
    "tables in/a.htm": ALL,
    "tree in/a.htm": ALL,
    "tree in/a.htm --syntactic": ALL,
    "repair in/a.htm": "input-bytes depth output-bytes",
    "query in/a.htm --xpath //*": ALL,
    "query a.xml --xpath //*": "input-bytes output-bytes",
    "transform in/a.htm --xslt csv": ALL,
    "schema in/a.htm": ALL,
    "schema a.xml": "input-bytes output-bytes",
    "validate a.xml": "input-bytes",
    "sec extract in/a.htm": ALL,
    "warehouse add a.db in/a.htm": "input-bytes depth cells",
    "view in/a.htm --export out.html": ALL,
    "batch in -o out": ALL,
    "batch in -o out --sec": "output-bytes",
}


@pytest.mark.parametrize("command", COMMANDS)
def test_the_refusal_names_the_flag_and_the_flag_lifts_it(command, tmp_path, examples, cli):
    filing = (examples / "filings/harbor-proxy-2024.htm").read_text()
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.htm").write_text(filing.replace("<body>", "<body><div><div><div>"))
    (tmp_path / "a.xml").write_text("<!DOCTYPE a [<!ELEMENT a (#PCDATA)>]><a>some text</a>")
    flags = [f"--max-{limit}" for limit in COMMANDS[command].split()]
    for flag in flags:
        done = cli(*command.split(), flag, 2)
        assert (done.returncode, f"raise it with {flag}" in done.stderr) == (1, True), done.stderr
    done = cli(*command.split(), *(f"{flag}=1000000" for flag in flags))
    assert done.returncode == 0, done.stderr


def test_the_manual_states_each_default(examples):
    manual = (examples.parent / "docs/limits.md").read_text(encoding="utf-8")
    for field, default in Limits._field_defaults.items():
        assert f"| `--{field.replace('_', '-')}` | {default:,} |" in manual
