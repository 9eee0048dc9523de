"""The page's elements as selectors see them, made only for those that a selector asks about."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from selectolax.lexbor import LexborNode


class SiblingPlace(NamedTuple):
    """Counted from 1."""

    from_start: int
    from_end: int


class StyledElement:
    """The attributes that cssselect2 asks an element for have its names."""

    in_html_document = True
    in_disabled_fieldset = False
    namespace_url = "http://www.w3.org/1999/xhtml"

    def __init__(self, node: LexborNode, parent: "StyledElement | None", page: "StyledPage"):
        self.node = node
        self.parent = parent
        self.local_name = (node.tag or "").lower()
        self.attrib = {name: value or "" for name, value in node.attributes.items()}
        self.get = self.attrib.get
        self.lang: str = (self.get("lang") or "").lower() or (parent.lang if parent else "")
        self.keys = page.keys_of(node, self.local_name, self.attrib)
        self.keys_above: frozenset[str] = parent.keys_for_children if parent else frozenset()
        self._page = page

    @property
    def etree_element(self) -> "StyledElement":
        return self

    @cached_property
    def keys_for_children(self) -> frozenset[str]:
        return self.keys_above if self.keys <= self.keys_above else self.keys_above | self.keys

    @cached_property
    def children(self) -> list["StyledElement"]:
        return [self._page.element(node) for node in self.node.iter() if node.is_element_node]

    @property
    def siblings(self) -> list["StyledElement"]:
        return self.parent.children if self.parent else [self]

    @property
    def previous(self) -> "StyledElement | None":
        index = self.place(of_type=False).from_start - 2
        return self.siblings[index] if index >= 0 else None

    @property
    def next(self) -> "StyledElement | None":
        place = self.place(of_type=False)
        return self.siblings[place.from_start] if place.from_end > 1 else None

    def place(self, of_type: bool) -> SiblingPlace:
        if self.parent is None:
            return SiblingPlace(1, 1)
        return (self.parent._places_by_type if of_type else self.parent._places)[self]

    @cached_property
    def _places(self) -> dict["StyledElement", SiblingPlace]:
        return places_among(self.children)

    @cached_property
    def _places_by_type(self) -> dict["StyledElement", SiblingPlace]:
        kinds: dict[str, list[StyledElement]] = {}
        for child in self.children:
            kinds.setdefault(child.local_name, []).append(child)
        return {c: place for kind in kinds.values() for c, place in places_among(kind).items()}


def places_among(elements: Collection[StyledElement]) -> dict[StyledElement, SiblingPlace]:
    return {each: SiblingPlace(n + 1, len(elements) - n) for n, each in enumerate(elements)}


class StyledPage:
    """`keys` are those that some rule asks for."""

    def __init__(self, keys: Collection[str]) -> None:
        self._wanted = frozenset({"*", *keys, *(key.partition("=")[0] for key in keys)})
        self._counts_children = any(key[0] == ":" for key in keys)
        self._child_numbers: dict[int, int] = {}
        self._elements: dict[int, StyledElement] = {}

    def keys_of(
        self, node: LexborNode, tag: str, attributes: Mapping[str, str | None]
    ) -> frozenset[str]:
        """Rules are filed under `*`, `td`, `.class`, `#id`, `[name`, `[name=value`, and `:3` for
        a third child."""
        keys = ["*", tag.lower()]
        for name, value in attributes.items():
            if (key := f"[{name}") in self._wanted:
                keys += key, f"{key}={value or ''}"
            if name == "class" and value:
                keys += [f".{each}" for each in value.split()]
            elif name == "id":
                keys.append(f"#{value}")
        if self._counts_children:
            keys.append(f":{self._child_number(node)}")
        return self._wanted.intersection(keys)

    def _child_number(self, node: LexborNode) -> int:
        if node.mem_id not in self._child_numbers and node.parent is not None:
            children = (child for child in node.parent.iter() if child.is_element_node)
            self._child_numbers |= {child.mem_id: n for n, child in enumerate(children, 1)}
        return self._child_numbers.get(node.mem_id, 1)

    def element(self, node: LexborNode) -> StyledElement:
        new = []
        above: LexborNode | None = node
        while above is not None and above.is_element_node and above.mem_id not in self._elements:
            new.append(above)
            above = above.parent
        parent = None if above is None else self._elements.get(above.mem_id)
        for each in reversed(new):
            parent = self._elements[each.mem_id] = StyledElement(each, parent, self)
        return self._elements[node.mem_id]
