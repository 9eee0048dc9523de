"""What the samples hold at each path from the root, which is how an XSD types an element.

Names here are expanded: `{namespace}local`.
"""

from collections.abc import Callable, Iterable, Iterator

from lxml import etree

from html2xml.schema.context import Context, descendants, merge
from html2xml.schema.datatypes import UNSEEN, widened
from html2xml.schema.declaration import MAX_CHILD_NAMES, Outline
from html2xml.schema.figure_forms import form_of, with_form
from html2xml.schema.namespaces import XS, XSI
from html2xml.schema.outlines import child_elements, outline_of, own_text
from html2xml.schema.records import RECORD, allow_next_year

_NIL, _TYPE = f"{{{XSI}}}nil", f"{{{XSI}}}type"
_HINTS = {_NIL, _TYPE, f"{{{XSI}}}schemaLocation", f"{{{XSI}}}noNamespaceSchemaLocation"}


class Survey:
    """Takes samples with `add`, and after `finish` holds the top-level declarations."""

    def __init__(self, is_missing: Callable[[str], bool], require_values: bool = False) -> None:
        self.elements: dict[str, Context] = {}
        self.types: dict[str, Context] = {}
        """The types that `xsi:type` names."""
        self._is_missing = is_missing
        self._require_values = require_values
        self._outlines: dict[Outline, Outline] = {}

    def add(self, tree: etree._ElementTree) -> None:
        """Gather the evidence of one sample."""
        root = tree.getroot()
        # Ancestors stay on the stack: lxml frees an element faster while its parent is held.
        stack = [(root, iter([root]), self.elements, False)]
        while stack:
            _, siblings, contexts, in_record = stack[-1]
            for element in siblings:
                # A record's fields stay where `allow_next_year` looks for them.
                if len(contexts) > MAX_CHILD_NAMES and not (in_record or len(element)):
                    context = self._global(element.tag, after=contexts)
                else:
                    context = _entry(contexts, element.tag)
                context = self._observe(element, context)
                if len(element):
                    in_record = in_record or element.tag == RECORD
                    stack.append((element, child_elements(element), context.children, in_record))
                    break
            else:
                stack.pop()

    def finish(self) -> None:
        """Merge the contexts that must, or should, share a declaration."""
        for ancestor, descendant in list(_recursions(self._tops())):
            merge(ancestor, descendant)
        allow_next_year(self)
        # A merge can make a context wide, and so its children global: go on until none does.
        while self._merge_globals():
            pass

    def __iter__(self) -> Iterator[Context]:
        return descendants(self._tops())

    def _tops(self) -> list[Context]:
        return [*self.elements.values(), *self.types.values()]

    def _global(self, name: str, after: dict[str, Context]) -> Context:
        """A wide element's leaves end as globals. Starting so spares a context for each cell."""
        if next(iter(after)) not in self.elements:
            for sibling in after:  # So that they are declared in the sample's order.
                _entry(self.elements, sibling)
        return _entry(self.elements, name)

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
            if self._require_values and "N" in (form := form_of(text)):
                context.forms = with_form(context.forms, form)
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
        return sum(merge(*pair) for pair in pairs) > 0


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
