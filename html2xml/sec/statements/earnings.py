"""Net income and earnings per share, which an income statement prints in several versions."""

from collections.abc import Sequence

from html2xml.sec.statements.records import PrintedLine
from html2xml.sec.statements.wording import plain, says, without

LARGEST_PER_SHARE = 100_000


def earnings_fields(lines: Sequence[PrintedLine]) -> dict[str, int]:
    """The index of each one's line."""
    fields = {
        "net_income": _parents_share(lines),
        "eps_basic": _per_share(lines, "basic"),
        "eps_diluted": _per_share(lines, "diluted"),
    }
    return {name: index for name, index in fields.items() if index is not None}


def is_per_share(line: PrintedLine) -> bool:
    """Its labels say so, or say "Basic" or "Diluted" over cents. A count of shares is not."""
    labels = [plain(label) for label in line.row_path]
    amounts = [figure.amount for figure in line.figures.values() if figure.amount]
    if not labels or any(abs(amount) > LARGEST_PER_SHARE for amount in amounts):
        return False
    has_cents = any(int(amount.as_tuple().exponent) <= -2 for amount in amounts)
    if says("share_count", labels[-1]) and not (has_cents and says("one_class", labels[-1])):
        return False
    if any(says("per_share", label) and not says("share_count", label) for label in labels):
        return has_cents or not any(says("share_count", label) for label in labels)
    return has_cents and _basis(line) != set()


def _parents_share(lines: Sequence[PrintedLine]) -> int | None:
    """After the noncontrolling interests, and if it is printed, before preferred dividends."""
    texts = {i: _sentence(line) for i, line in enumerate(lines) if not is_per_share(line)}
    others = [index for index, text in texts.items() if says("noncontrolling", text)]
    incomes = [i for i, text in texts.items() if i not in others and _is_income(text, lines[i])]
    attributed = [index for index in incomes if says("attributed", texts[index])]
    choices = [index for index in attributed if not says("to_one_class", texts[index])]
    if others:
        choices += [index for index in incomes if index > others[0]] + attributed
    elif any(says("preferred_dividend", text) for text in texts.values()):
        choices = []
    if not any(figure.amount for index in others for figure in lines[index].figures.values()):
        choices += sorted(incomes, key=lambda index: not says("plain_net_income", texts[index]))
    return next(iter(choices), None)


def _is_income(text: str, line: PrintedLine) -> bool:
    is_elsewhere = any(says("other_income_section", plain(x)) for x in line.row_path[:-1])
    is_named = says("net_income", text) and not says("not_net_income", text)
    return is_named and (says("plain_net_income", text) or not is_elsewhere)


def _sentence(line: PrintedLine) -> str:
    """Its label, after any section that it completes, such as "Net income attributable to:"."""
    *above, label = map(plain, line.row_path or ("",))
    label = without("and_comprehensive", label)
    is_open = above and (says("breaks_off", above[-1]) or says("noncontrolling", above[-1]))
    if not is_open or says("net_income", label):
        return label
    sentence = f"{above[-1]} {label}"
    return f"net income {sentence}" if says("only_attributed", above[-1]) else sentence


def _per_share(lines: Sequence[PrintedLine], basis: str) -> int | None:
    """The first for the whole of net income. That of continuing operations if there is no other."""
    texts = {i: plain(" ".join(x.row_path)) for i, x in enumerate(lines) if is_per_share(x)}
    earnings = [i for i in texts if not says("not_earnings", _nearest_wording(lines[i]))]
    fit = [index for index in earnings if basis in _basis(lines[index])]
    is_one_figure = any(_basis(line) == {"basic", "diluted"} for line in lines)
    if not fit and (basis == "basic" or is_one_figure):
        fit = [index for index in earnings if not _basis(lines[index])]
    whole = [index for index in fit if not says("part_of_earnings", _nearest_wording(lines[index]))]
    has_parts = any(says("other_part", texts[index]) for index in earnings)
    return next(iter(whole if whole or has_parts else fit), None)


def _basis(line: PrintedLine) -> set[str]:
    """Basic, diluted or both, by the nearest label that says."""
    labels = map(plain, reversed(line.row_path))
    said = ({basis for basis in ("basic", "diluted") if says(basis, label)} for label in labels)
    return next(filter(None, said), set())


def _nearest_wording(line: PrintedLine) -> str:
    """Its label, after its section's unless it says itself that it is the whole."""
    *above, label = map(plain, line.row_path)
    return label if says("all_earnings", label) else " ".join([*above[-1:], label])
