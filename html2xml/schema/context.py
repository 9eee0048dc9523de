"""The evidence about one kind of element."""

from collections.abc import Iterable, Iterator

from html2xml.schema.datatypes import UNSEEN, Datatype, joined
from html2xml.schema.declaration import MAX_CHILD_NAMES, Outline
from html2xml.schema.namespaces import namespace_of


class Context:
    """The evidence about the elements that will share one declaration."""

    __slots__ = (
        "attributes",
        "children",
        "forms",
        "merged_into",
        "name",
        "nillable",
        "outlines",
        "retyped",
        "text",
    )

    def __init__(self, name: str) -> None:
        self.name = name
        self.outlines: dict[Outline, None] = {}
        self.children: dict[str, Context] = {}
        self.attributes: dict[str, Datatype] = {}
        self.text = UNSEEN
        self.forms: frozenset[str] = frozenset()
        """How its texts with a digit are written, if values are to be required."""
        self.nillable = False
        self.retyped = False
        """Some of the elements name their own type, with `xsi:type`."""
        self.merged_into: Context | None = None

    def current(self) -> "Context":
        """The context that holds this one's evidence now."""
        context = self
        while context.merged_into:
            context = context.merged_into
        return context

    def child(self, name: str) -> "Context":
        return self.children[name].current()

    def is_global(self, child: str) -> bool:
        """XSD 1.0 reaches this child only through a top-level declaration."""
        if self.retyped or len(self.children) > MAX_CHILD_NAMES:
            return True
        return namespace_of(child) not in ("", namespace_of(self.name))


def descendants(tops: Iterable[Context]) -> Iterator[Context]:
    """`tops` and every context within them, each once, parents first."""
    found = list(dict.fromkeys(context.current() for context in tops))
    seen = set(found)
    for context in found:
        yield context
        for child in map(Context.current, context.children.values()):
            if child not in seen:
                seen.add(child)
                found.append(child)


def merge(first: Context, second: Context) -> bool:
    """Make two contexts one, and so their children of one name. True if they were two."""
    if first.current() is second.current():
        return False
    pairs = [(first, second)]
    while pairs:
        kept, gone = (context.current() for context in pairs.pop())
        if kept is gone:
            continue
        if _size(gone) > _size(kept):
            kept, gone = gone, kept
        gone.merged_into = kept
        kept.outlines.update(gone.outlines)
        kept.text = joined(kept.text, gone.text)
        kept.forms |= gone.forms
        kept.nillable |= gone.nillable
        kept.retyped |= gone.retyped
        for name, datatype in gone.attributes.items():
            kept.attributes[name] = joined(kept.attributes.get(name, UNSEEN), datatype)
        pairs += [(kept.children.setdefault(name, c), c) for name, c in gone.children.items()]
    return True


def _size(context: Context) -> int:
    return len(context.outlines) + len(context.children)
