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


class Recipe(NamedTuple):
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
        return to_json([self.name, sorted(set(options.table)), options.match, options.css])


class Request(NamedTuple):
    """One page to fetch."""

    address: str
    """As given, so it may hold credentials."""
    recipe: Recipe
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
    inputs: Iterable[str], recipe: Recipe, parameters: Sequence[tuple[str, str]] = ()
) -> list[Request]:
    """One request for each input and each combination of the values of its placeholders."""
    if recipe.name is not None and not recipe.name.strip():
        raise UsageError("--name is empty", "give a name, or leave it out to use the title")
    if recipe.options.mapping:
        mapping = _absolute(recipe.options.mapping)
        recipe = recipe._replace(options=recipe.options._replace(mapping=mapping))
    values: dict[str, dict[str, None]] = {}
    for name, value in parameters:
        values.setdefault(name, {})[value] = None
    requests = [request for text in inputs for request in _expanded(text, recipe, values)]
    used = {name for request in requests for name, _ in request.recipe.parameters}
    for name in values:
        if name not in used:
            raise UsageError(f"-p {name} fills nothing", f"write {{{name}}} in the URL")
    return requests


def _expanded(text: str, recipe: Recipe, values: Mapping[str, Iterable[str]]) -> list[Request]:
    template = without_credentials(text)
    names = list(dict.fromkeys(PLACEHOLDER.findall(template))) if is_url(text) else []
    for name in names:
        if name not in values:
            remedy = f"give -p {name} VALUE, or write the braces as %7B and %7D"
            raise UsageError(f"{{{name}}} has no value", remedy, template)
    requests = []
    for chosen in product(*(values[name] for name in names)):
        parameters = tuple(zip(names, chosen, strict=True))
        escaped = Recipe(parameters=tuple((name, _escaped(value)) for name, value in parameters))
        filled = recipe._replace(parameters=parameters)
        requests.append(Request(escaped.filled(text), filled, template if names else None))
    return requests


def _escaped(value: str) -> str:
    # As a path segment, bare dots would climb out of the folder.
    return "%2E" * len(value) if value in (".", "..") else quote(os.fsencode(value), safe="")


def _absolute(path: str) -> str:
    return str(Path(path).absolute())


def flags_of(recipe: Recipe) -> str:
    """A JSON object of what differs from the defaults. Its names are part of the format."""
    flags = _changed(recipe.options, "limits") | _changed(recipe.options.limits)
    return to_json(_changed(recipe, "options") | flags)


def _changed(settings: Recipe | ReadOptions | Limits, but: str = "") -> dict[str, Any]:
    defaults = settings._field_defaults
    return {k: v for k, v in settings._asdict().items() if k != but and v != defaults[k]}


def recipe_from(flags: str, source: str) -> Recipe:
    values = {name: _as_tuples(value) for name, value in json.loads(flags).items()}

    def take(fields: Sequence[str]) -> dict[str, Any]:
        return {field: values.pop(field) for field in fields if field in values}

    options = ReadOptions(**take(ReadOptions._fields), limits=Limits(**take(Limits._fields)))
    recipe = Recipe(options, **take(Recipe._fields))
    if values:
        cause = f"was added with a flag that this html2xml does not know ({', '.join(values)})"
        raise StoreError(cause, "upgrade html2xml", source)
    return recipe


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
