"""What the samples hold at each path from the root, which is how an XSD types an element.

Names here are expanded: `{namespace}local`.
"""

from collections.abc import Callable, Iterable, Iterator

from lxml import etree

from html2xml.schema.datatypes import UNSEEN, Datatype, joined, widened
from html2xml.schema.declaration import MAX_CHILD_NAMES, Outline
from html2xml.schema.outlines import child_elements, namespace_of, outline_of, own_text

XS = "http://www.w3.org/2001/XMLSchema"
XSI = "http://www.w3.org/2001/XMLSchema-instance"
_NIL, _TYPE = f"{{{XSI}}}nil", f"{{{XSI}}}type"
_HINTS = {_NIL, _TYPE, f"{{{XSI}}}schemaLocation", f"{{{XSI}}}noNamespaceSchemaLocation"}


class Context:
    """The evidence about the elements that will share one declaration."""

    __slots__ = (
        "attributes",
        "children",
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


class Contexts:
    """Takes samples with `add`, and after `finish` holds the top-level declarations."""

    def __init__(self, is_missing: Callable[[str], bool]) -> None:
        self.elements: dict[str, Context] = {}
        self.types: dict[str, Context] = {}
        """The types that `xsi:type` names."""
        self._is_missing = is_missing
        self._outlines: dict[Outline, Outline] = {}

    def add(self, tree: etree._ElementTree) -> None:
        """Gather the evidence of one sample."""
        root = tree.getroot()
        # Ancestors stay on the stack: lxml frees an element faster while its parent is held.
        stack = [(root, iter([root]), self.elements)]
        while stack:
            _, siblings, contexts = stack[-1]
            for element in siblings:
                context = self._observe(element, _entry(contexts, element.tag))
                if len(element):
                    stack.append((element, child_elements(element), context.children))
                    break
            else:
                stack.pop()

    def finish(self) -> None:
        """Merge the contexts that must, or should, share a declaration."""
        for ancestor, descendant in list(_recursions(self._tops())):
            _merge(ancestor, descendant)
        # A merge can make a context wide, and so its children global: go on until none does.
        while self._merge_globals():
            pass

    def __iter__(self) -> Iterator[Context]:
        """Every context once, parents first."""
        found = list(dict.fromkeys(context.current() for context in self._tops()))
        seen = set(found)
        for context in found:
            yield context
            for child in map(Context.current, context.children.values()):
                if child not in seen:
                    seen.add(child)
                    found.append(child)

    def _tops(self) -> list[Context]:
        return [*self.elements.values(), *self.types.values()]

    def _observe(self, element: etree._Element, context: Context) -> Context:
        values = {str(name): str(value) for name, value in element.items()}
        nil = False
        if not _HINTS.isdisjoint(values):
            context.nillable |= _NIL in values
            nil = values.get(_NIL, "").strip() in ("true", "1")
            if _TYPE in values:
                context.retyped = True
                context = self._named_type(element, values[_TYPE])
            values = {name: value for name, value in values.items() if name not in _HINTS}
        for name, value in values.items():
            known = context.attributes.get(name, UNSEEN)
            context.attributes[name] = widened(known, value, self._is_missing)
        text = own_text(element)
        children = (child.tag for child in child_elements(element)) if len(element) else ()
        outline = outline_of(element, tuple(values), children, text)
        if nil:
            outline = outline._replace(nil=True)
        elif not outline.children:
            context.text = widened(context.text, text, self._is_missing)
        if outline not in context.outlines:
            context.outlines[self._outlines.setdefault(outline, outline)] = None
        return context

    def _named_type(self, element: etree._Element, written: str) -> Context:
        prefix, _, local = written.strip().rpartition(":")
        namespace = element.nsmap.get(prefix or None)
        if namespace == XS:
            # A built-in type needs no definition, so its evidence is dropped.
            builtin = Context(local)
            builtin.retyped = True
            return self.types.setdefault(f"{{{XS}}}anyType", builtin)
        return _entry(self.types, f"{{{namespace}}}{local}" if namespace else local)

    def _merge_globals(self) -> bool:
        pairs = [
            (self.elements.setdefault(name, child), child)
            for context in list(self)
            for name, child in context.children.items()
            if context.is_global(name)
        ]
        return sum(_merge(*pair) for pair in pairs) > 0


def _entry(contexts: dict[str, Context], name: str) -> Context:
    context = contexts.get(name)
    if context is None:
        context = contexts[name] = Context(name)
    return context


def _recursions(tops: Iterable[Context]) -> Iterator[tuple[Context, Context]]:
    """Each context that lies within one of its own name, with the nearest such."""
    ancestors: dict[str, list[Context]] = {}
    stack = [(top, True) for top in tops]
    while stack:
        context, entering = stack.pop()
        if not entering:
            ancestors[context.name].pop()
            continue
        namesakes = ancestors.get(context.name)
        # In <name><name>Ann</name></name> the inner one is a field, not a recursion.
        if namesakes and (_has_text(namesakes[-1]) or not _has_text(context)):
            yield namesakes[-1], context
        if context.children:
            ancestors.setdefault(context.name, []).append(context)
            stack.append((context, False))
            stack += [(child, True) for child in context.children.values()]


def _has_text(context: Context) -> bool:
    return any(outline.has_text for outline in context.outlines)


def _merge(first: Context, second: Context) -> bool:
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
        kept.nillable |= gone.nillable
        kept.retyped |= gone.retyped
        for name, datatype in gone.attributes.items():
            kept.attributes[name] = joined(kept.attributes.get(name, UNSEEN), datatype)
        pairs += [(kept.children.setdefault(name, c), c) for name, c in gone.children.items()]
    return True


def _size(context: Context) -> int:
    return len(context.outlines) + len(context.children)
