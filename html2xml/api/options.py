"""The checks that options pass before any input is read."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike, fspath
from typing import Any, TypedDict, get_args

from html2xml.model.errors import UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.model.recipe import Recipe
from html2xml.output.element_names import is_name
from html2xml.output.files import FilePath, is_stream, refuse_overwriting, same_file
from html2xml.output.formats import FORMATS, format_for
from html2xml.output.request import EACH_TABLE
from html2xml.output.request import Doctype as Doctype
from html2xml.output.request import OutputOptions as OutputOptions
from html2xml.output.request import Shape as Shape

SHAPES: tuple[Shape, ...] = get_args(Shape)


class ReadKeywords(TypedDict, total=False):
    """The reading flags as keyword arguments."""

    table: int | Iterable[int] | None
    match: str | None
    css: str | None
    all: bool
    header_rows: int | None
    row_headers: int | None
    transpose: bool
    join: bool
    encoding: str | None
    locale: str | None
    null_values: str | Iterable[str] | None
    mapping: str | PathLike[str] | None
    typed: bool
    apply_scale: bool
    headers: Mapping[str, str] | None
    header_env: Mapping[str, str] | None
    skip_rows: int
    scale: int | None
    fiscal_year_end: str | None
    strict: bool
    facts: bool
    inline: bool
    ignore: str | Iterable[str] | None
    comments: bool
    render: bool
    wait_for: str | None
    recipe: str | PathLike[str] | None
    max_input_bytes: int
    max_depth: int
    max_cells: int
    max_output_bytes: int


class ConvertKeywords(ReadKeywords, total=False):
    """The reading flags, and those of `convert`."""

    shape: Shape | None
    to: str | None
    doctype: Doctype | None
    dtd: str | PathLike[str] | None
    xsd: str | PathLike[str] | None
    xslt: str | PathLike[str] | None
    params: Mapping[str, str] | None
    allow_files: bool
    root: str | None
    wide: bool
    stack: bool


def output_from(keywords: Mapping[str, Any]) -> tuple[OutputOptions, dict[str, Any]]:
    """The options that are `convert`'s own, and the other keywords."""
    others = dict(keywords)
    own = {name: others.pop(name) for name in OutputOptions._fields if name in others}
    for name in own.keys() & {"dtd", "xsd", "xslt"}:
        own[name] = own[name] and fspath(own[name])
    own["params"] = tuple(dict(own.get("params") or {}).items())
    return OutputOptions(**own), others


def options_from(keywords: Mapping[str, Any]) -> ReadOptions:
    """Keyword arguments as checked options. None means the default."""
    for name in keywords.keys() - ReadKeywords.__annotations__.keys():
        from difflib import get_close_matches

        meant = get_close_matches(name, ReadKeywords.__annotations__, 1)
        hint = f"; did you mean {meant[0]!r}?" if meant else ""
        raise TypeError(f"unexpected keyword argument {name!r}{hint}")
    given = {name: value for name, value in keywords.items() if value is not None}
    limits = Limits(**{name: given.pop(name) for name in Limits._fields if name in given})
    for name in given.keys() & {"table", "null_values", "ignore"}:
        single = isinstance(given[name], str) or not isinstance(given[name], Iterable)
        given[name] = (given[name],) if single else tuple(given[name])
    for name in given.keys() & {"headers", "header_env"}:
        pairs = given[name]
        given[name] = tuple(pairs.items() if isinstance(pairs, Mapping) else map(tuple, pairs))
    if "mapping" in given:
        given["mapping"] = fspath(given["mapping"])
    recipe = given.pop("recipe", None)
    options = checked(ReadOptions(**given, limits=limits))
    return options if recipe is None else _with_recipe(options, recipe)


def _with_recipe(options: ReadOptions, recipe: str | PathLike[str] | Recipe) -> ReadOptions:
    """The file is read once, however many inputs follow it."""
    from html2xml.api.recipes.parsing import read_recipe

    if options.css:
        raise UsageError("--css cannot choose among a recipe's tables", "use --table or --match")
    recipe = recipe if isinstance(recipe, Recipe) else read_recipe(fspath(recipe))
    for entry in recipe.entries:
        try:
            checked(ReadOptions().adding(recipe.flags + entry.flags))
        except UsageError as error:
            raise UsageError(f"{entry}: {error.cause}", error.remedy, recipe.source) from error
    return checked(options.adding(recipe.flags))._replace(recipe=recipe)


def checked(options: ReadOptions) -> ReadOptions:
    for number in options.table:
        _require_count("--table", number, least=1)
    for field in ("header_rows", "row_headers", "skip_rows", "scale"):
        if (count := getattr(options, field)) is not None:
            _require_count(flag_of(field), count, least=0)
    for field, limit in options.limits._asdict().items():
        _require_count(flag_of(field), limit, least=1)
    for field in ("match", "css", "encoding", "locale", "fiscal_year_end", "wait_for"):
        if (text := getattr(options, field)) is not None:
            _require_text(flag_of(field), text)
    if options.fiscal_year_end is not None:
        from html2xml.meaning.periods.fiscal import month_and_day

        month_and_day(options.fiscal_year_end)
    for selector in options.ignore:
        _require_text("--ignore", selector)
    for text in options.null_values:
        if not isinstance(text, str):
            raise UsageError(f"--null-value takes text, not {text!r}")
    return options._replace(
        table=tuple(sorted(set(options.table))), typed=options.typed or options.facts
    )


def settled(
    output: OutputOptions, path: FilePath | None, inputs: Sequence[FilePath]
) -> OutputOptions:
    """The checked options, with the format that the path's suffix implies."""
    if path is not None and not output.to and not output.xslt:
        output = output._replace(to=format_for(path))
    written = [each for each in (path, output.dtd, output.xsd) if each is not None]
    for at, each in enumerate(written):
        refuse_overwriting(each, [*inputs, *filter(None, [output.xslt])])
        if not is_stream(each) and any(same_file(each, other) for other in written[:at]):
            raise UsageError("it is named for two results", "give each its own", fspath(each))
    if path is not None and EACH_TABLE in fspath(path):
        for field in ("stack", "dtd", "xsd"):
            if getattr(output, field):
                cause = f"--{field} makes one file, and {EACH_TABLE} one for each table"
                raise UsageError(cause, "drop one of the two")
    return checked_output(_with_wide_settled(output))


def reading_for(output: OutputOptions, options: ReadOptions) -> ReadOptions:
    """`options`, less the work that this result does not show. `output` must be settled."""
    has_fields = output.to in ("jsonl", "csv") and not output.wide
    return options._replace(periods=has_fields or options.facts)


def _with_wide_settled(output: OutputOptions) -> OutputOptions:
    """`--stack`, Parquet and SQLite imply `--wide`, which is CSV unless another format is named."""
    format = FORMATS.get(output.to or "")
    if format and format.library:
        from html2xml.output.extras import imported

        imported(format.library, f"--to {output.to}")
    if not (output.wide or output.stack or (format and format.is_always_wide)):
        return output
    if output.to == "xml" or output.shape or output.xslt:
        flag = "--stack" if output.stack else "--wide" if output.wide else f"--to {output.to}"
        remedy = "write csv, jsonl, xlsx, parquet or sqlite, with no --shape or --xslt"
        raise UsageError(f"{flag} gives the ordinary table, which is not XML", remedy)
    return output._replace(wide=True, to=output.to or "csv")


def checked_output(output: OutputOptions) -> OutputOptions:
    """The options, with the shape that a bundled stylesheet implies."""
    for field, choices in ("shape", SHAPES), ("to", FORMATS), ("doctype", get_args(Doctype)):
        if (choice := getattr(output, field)) not in (None, *choices):
            raise UsageError(f"no --{field} {choice!r}", f"use {', '.join(choices)}")
    for field in ("dtd", "xsd", "xslt", "root"):
        if (text := getattr(output, field)) is not None:
            _require_text(flag_of(field), text)
            if output.to not in (None, "xml"):
                raise UsageError(f"--{field} is for XML, not {output.to}", "drop one of the two")
    if output.params and not output.xslt:
        raise UsageError("-p sets a stylesheet's parameter", "name the stylesheet with --xslt")
    if output.xslt and _is_bundled(output.xslt):
        if output.shape not in (None, "cells"):
            raise UsageError(f"--xslt {output.xslt} reads the cells shape", "drop --shape")
        output = output._replace(shape="cells")
    _check_root(output)
    return output


def _is_bundled(stylesheet: str) -> bool:
    from html2xml.query.stylesheets import bundled_names

    return stylesheet in bundled_names()


def _check_root(output: OutputOptions) -> None:
    if output.root and output.shape == "cells":
        raise UsageError("the root of the cells shape is always `tables`", "drop --root")
    if output.root and not is_name(output.root):
        raise UsageError(
            f"--root {output.root!r} is not an XML name",
            "start with a letter, and use letters, digits, '_', '-' and '.'",
        )


def _require_count(flag: str, count: Any, least: int) -> None:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count < least:
        raise UsageError(f"{flag} takes a whole number from {least} up, not {count!r}")


def _require_text(flag: str, text: object) -> None:
    if not isinstance(text, str) or not text.strip():
        raise UsageError(f"{flag} takes some text, not {text!r}")
