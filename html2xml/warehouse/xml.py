"""The semistructured repository as XML, named and typed like the `tree` shape."""

from collections.abc import Iterator, Sequence

from html2xml.model.xml_text import escape_text
from html2xml.output.doctype import internal_doctype
from html2xml.output.element_names import UNNAMED, element_name, says_it_all
from html2xml.output.fields import value_attributes
from html2xml.output.tags import INDENT, Tag, Vocabulary, with_attributes
from html2xml.output.xml import DECLARATION
from html2xml.schema.dtd import dtd_from_forms
from html2xml.tree.content import Node
from html2xml.warehouse.semistructured import DateNode

ROOT = "Warehouse"


def xml_document(trees: Sequence[Node], *, with_dtd: bool) -> list[str]:
    """The lines of one document. They are all made first, since the DTD follows from them."""
    writer = _Writer()
    body = list(writer.lines(Node(ROOT, trees)))
    if not with_dtd:
        return [DECLARATION, *body]
    return [DECLARATION, internal_doctype(ROOT, dtd_from_forms(writer.vocabulary.forms())), *body]


class _Writer:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self._tags: dict[str, Tag] = {}

    def lines(self, root: Node) -> Iterator[str]:
        tag = self._tag(root.label)
        yield f"{tag.start}>\n"
        # For each open element: its tag, the children to come, and the names of those written.
        trail: list[tuple[Tag, Iterator[Node], list[str]]] = [(tag, iter(root.children), [])]
        while trail:
            parent, children, names = trail[-1]
            node = next(children, None)
            if node is None:
                trail.pop()
                self.vocabulary.used(parent, names, has_text=not names)
                yield f"{INDENT * len(trail)}</{parent.name}>\n"
                continue
            tag, text = self._element(node)
            names.append(tag.name)
            indent = INDENT * len(trail)
            if text is None:
                yield f"{indent}{tag.start}>\n"
                trail.append((tag, iter(node.children), []))
            else:
                self.vocabulary.used(tag, has_text=True)
                yield f"{indent}{tag.start}>{escape_text(text)}</{tag.name}>\n"

    def _element(self, node: Node) -> tuple[Tag, str | None]:
        """The tag, and the text if it holds a value."""
        if _is_cell(node):
            return self._with_value(UNNAMED, node), node.label
        if isinstance(node, DateNode):
            # Not `value`: a year would count in `sum(//@value)`.
            iso = node.value and node.value.value
            return with_attributes(self._tag(node.label), {"date": iso}), None
        if len(node.children) == 1 and _is_cell(cell := node.children[0]):
            return self._with_value(node.label, cell), cell.label
        return self._tag(node.label), None

    def _with_value(self, label: str, node: Node) -> Tag:
        tag = self._tag(label)
        return with_attributes(tag, value_attributes(node.value, (), True)) if node.value else tag

    def _tag(self, label: str) -> Tag:
        if label not in self._tags:
            name = element_name(label)
            attributes = None if says_it_all(name, label) else {"label": label}
            self._tags[label] = self.vocabulary.tag(name, attributes)
        return self._tags[label]


def _is_cell(node: Node) -> bool:
    return node.value is not None and not isinstance(node, DateNode)
