"""Everything that `add` is told about a source, and that `refresh` needs again."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from html2xml.model.errors import StoreError, UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.source.http_url import is_url, without_credentials
from html2xml.warehouse.format import to_json

PLACEHOLDER = re.compile(r"\{([A-Za-z_][\w-]*)\}")
STDIN = "-"


class Settings(NamedTuple):
    """How to turn a page into records."""

    options: ReadOptions = ReadOptions()
    name: str | None = None
    keys: tuple[str, ...] = ()
    date: str | None = None
    parameters: tuple[tuple[str, str], ...] = ()
    """What was filled into the URL. The name and the keys may use them too."""

    def filled(self, text: str) -> str:
        values = dict(self.parameters)
        return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text)

    @property
    def selection(self) -> str:
        """Adding a location again with this unchanged corrects its flags, and is no new source."""
        options = self.options
        recipe = [options.recipe.source] if options.recipe else []
        return to_json([self.name, sorted(set(options.table)), options.match, options.css, *recipe])


class Request(NamedTuple):
    """One page to fetch."""

    address: str
    """As given, so it may hold credentials."""
    settings: Settings
    template: str | None = None

    @property
    def name(self) -> str:
        return without_credentials(self.address)

    @property
    def location(self) -> str:
        """Where a later run, in any folder, finds it. A link such as `latest` stays a link."""
        if is_url(self.address) or self.address == STDIN:
            return self.name
        return _absolute(self.address)


def requests_for(
    inputs: Iterable[str], settings: Settings, parameters: Sequence[tuple[str, str]] = ()
) -> list[Request]:
    """One request for each input and each combination of the values of its placeholders."""
    if settings.name is not None and not settings.name.strip():
        raise UsageError("--name is empty", "give a name, or leave it out to use the title")
    settings = settings._replace(options=settings.options.anchored())
    values: dict[str, dict[str, None]] = {}
    for name, value in parameters:
        values.setdefault(name, {})[value] = None
    requests = [request for text in inputs for request in _expanded(text, settings, values)]
    used = {name for request in requests for name, _ in request.settings.parameters}
    for name in values:
        if name not in used:
            raise UsageError(f"-p {name} fills nothing", f"write {{{name}}} in the URL")
    return requests


def _expanded(text: str, settings: Settings, values: Mapping[str, Iterable[str]]) -> list[Request]:
    template = without_credentials(text)
    names = list(dict.fromkeys(PLACEHOLDER.findall(template))) if is_url(text) else []
    for name in names:
        if name not in values:
            remedy = f"give -p {name} VALUE, or write the braces as %7B and %7D"
            raise UsageError(f"{{{name}}} has no value", remedy, template)
    requests = []
    for chosen in product(*(values[name] for name in names)):
        parameters = tuple(zip(names, chosen, strict=True))
        escaped = Settings(parameters=tuple((name, _escaped(value)) for name, value in parameters))
        filled = settings._replace(parameters=parameters)
        requests.append(Request(escaped.filled(text), filled, template if names else None))
    return requests


def _escaped(value: str) -> str:
    # As a path segment, bare dots would climb out of the folder.
    return "%2E" * len(value) if value in (".", "..") else quote(os.fsencode(value), safe="")


def _absolute(path: str) -> str:
    return str(Path(path).absolute())


def flags_of(settings: Settings) -> str:
    """A JSON object of what differs from the defaults. Its names are part of the format."""
    defaults = Settings._field_defaults
    flags = {k: v for k, v in settings._asdict().items() if k != "options" and v != defaults[k]}
    flags |= settings.options.given()
    if recipe := settings.options.recipe:
        flags["recipe"] = {"source": recipe.source, "text": recipe.text}
    return to_json(flags)


def settings_from(flags: str, source: str) -> Settings:
    values = {name: _as_tuples(value) for name, value in json.loads(flags).items()}
    if "recipe" in values:
        from html2xml.api.recipes.parsing import parse_recipe

        values["recipe"] = parse_recipe(**values["recipe"])

    def take(fields: Sequence[str]) -> dict[str, Any]:
        return {field: values.pop(field) for field in fields if field in values}

    options = ReadOptions(**take(ReadOptions._fields), limits=Limits(**take(Limits._fields)))
    settings = Settings(options, **take(Settings._fields))
    if values:
        cause = f"was added with a flag that this html2xml does not know ({', '.join(values)})"
        raise StoreError(cause, "upgrade html2xml", source)
    return settings


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
