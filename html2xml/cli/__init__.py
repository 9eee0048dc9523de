"""The command line: parse arguments, call the library, print."""

from html2xml.cli.group import CommandEntry, Program
from html2xml.cli.memory import run_as_process

COMMANDS = {
    "convert": CommandEntry(
        "cli.convert:convert", "Convert tables to XML, CSV, Excel and other formats."
    ),
    "tables": CommandEntry("cli.tables:tables", "List the tables, and explain how they were read."),
    "recipe": CommandEntry(
        "cli.recipe:recipe", "Write down how a page is read, to repeat and check it."
    ),
    "tree": CommandEntry("cli.tree:tree", "Print the content tree of each table."),
    "repair": CommandEntry("cli.repair:repair", "Write a page as well-formed XHTML."),
    "query": CommandEntry("cli.query:query", "Ask in XPath, XQuery or SELECT."),
    "transform": CommandEntry("cli.query:transform", "Apply an XSLT stylesheet."),
    "schema": CommandEntry("cli.schema:schema", "Infer one DTD or XSD from samples."),
    "validate": CommandEntry("cli.schema:validate", "Check XML against a DTD or XSD."),
    "sec": CommandEntry("cli.sec:sec", "Fetch SEC filings and extract their records."),
    "warehouse": CommandEntry(
        "cli.warehouse:warehouse", "Keep dated snapshots of tables in SQLite."
    ),
    "batch": CommandEntry("cli.batch:batch", "Convert a whole folder, on all cores or a cluster."),
    "view": CommandEntry("cli.view:view", "Explore a page's tables in the browser."),
}

HELP = """Every value of an HTML table under its full header path, as XML that validates.

An input is a path, - for stdin, or an http(s) URL.

\b
Examples:
  html2xml tables page.html
  html2xml convert page.html --table 2 -o out.xml

\b
Shell completion (also zsh_source and fish_source):
  eval "$(_HTML2XML_COMPLETE=bash_source html2xml)"
"""

main = Program(COMMANDS, HELP)


def run() -> None:
    """Run the command line as a process of its own. It does not return."""
    run_as_process(main)
