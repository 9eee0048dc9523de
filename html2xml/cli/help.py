"""Help in sections, so that a command's own flags are not lost among the shared ones."""

import click

from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions

_SECTIONS = dict.fromkeys(ReadOptions._fields, "Reading") | dict.fromkeys(Limits._fields, "Limits")


class ReadingCommand(click.Command):
    """A command that has the reading flags."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": []}
        for flag in self.get_params(ctx):
            if isinstance(flag, click.Option) and (record := flag.get_help_record(ctx)):
                sections.setdefault(_SECTIONS.get(flag.name or "", "Options"), []).append(record)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)
