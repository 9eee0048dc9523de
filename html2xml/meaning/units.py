"""Units that are printed on some rows only."""

from html2xml.languages.wording import says
from html2xml.meaning.measures import decimal_places
from html2xml.model.table import Value


def carry_percent_down(values: list[Value | None], heading: str) -> None:
    """Typesetters print `%` on the first figure of a column, and again on its total."""
    first = next((v for v in values if v and v.type == "number"), None)
    if first is None or first.unit != "%" or all(v is None or v.unit for v in values):
        return
    numbers = {index: v for index, v in enumerate(values) if v and v.type == "number"}
    bare = [index for index, value in numbers.items() if value.unit is None]
    is_meant = says("percent_heading", heading) or numbers[max(numbers)].unit == "%"
    is_alike = all(
        decimal_places(numbers[index]) == decimal_places(first)
        and "," not in numbers[index].text[:-3]
        for index in bare
    )
    if is_meant and is_alike and {value.unit for value in numbers.values()} <= {"%", None}:
        for index in bare:
            values[index] = numbers[index]._replace(unit="%")
