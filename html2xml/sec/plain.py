"""Records as the dictionaries, lists and numbers of JSON."""

import json
from collections.abc import Mapping
from decimal import Decimal

from html2xml.sec.records import Location


def plain(value: object) -> object:
    """A record, or any field of one."""
    if isinstance(value, Location):
        return {key: at for key, at in value._asdict().items() if at is not None}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, Mapping):
        return {key: plain(field) for key, field in value.items()}
    if isinstance(value, tuple | list):
        return [plain(member) for member in value]
    if isinstance(value, Decimal):
        # A float prints any amount of up to 15 digits exactly.
        return int(value) if value == value.to_integral_value() else float(value)
    return value


def to_json(value: object) -> str:
    return json.dumps(plain(value), ensure_ascii=False)
