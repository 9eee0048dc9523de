"""One page of the content tree as JSON: a flat list, since a tree may be of any depth."""

from html2xml.model.table import Table
from html2xml.tree.content import content_tree
from html2xml.tree.notation import long_name
from html2xml.viewer.marking import marked_id, marked_page
from html2xml.viewer.page import Json
from html2xml.viewer.paging import Page


def tree_view(table: Table, page: Page) -> list[Json]:
    """A value has its id and long name, and stands beside its label if it is alone there."""
    nodes: list[Json] = []
    is_lone = False
    for labels, node in content_tree(marked_page(table, page)).paths():
        number = marked_id(node.label)
        if number is None:
            nodes.append({"depth": len(labels) - 1, "label": node.label})
            is_lone = len(node.children) == 1 and len(labels) > 1
            continue
        y, x = divmod(number, len(table.columns))
        value = table.rows[y].values[x]
        assert value is not None
        if not is_lone:
            nodes.append({"depth": len(labels) - 1, "label": ""})
        nodes[-1] |= {"value": number, "long_name": long_name((*labels[:-1], value.text))}
        is_lone = False
    return nodes
