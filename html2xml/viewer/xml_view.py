"""The XML of one table: the lines that hold a page's values, and an XPath to each value."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from lxml import etree

from html2xml.api.options import OutputOptions
from html2xml.viewer.choice import Choice
from html2xml.viewer.marking import marked, marked_id
from html2xml.viewer.page import Json
from html2xml.viewer.paging import Page, value_id
from html2xml.viewer.session import Session
from html2xml.xmlio.parser import parse

Element = etree._Element

_WHOLE = 3000
"""XML of up to this many lines is shown in full."""
_CONTEXT = 12


class XmlView:
    """Paths come from what the writer really wrote, so they hold in every shape."""

    def __init__(self, session: Session, choice: Choice) -> None:
        self._table = table = session.table(choice)
        options = session.options_for(choice)
        xml = session.rendered([table], options, OutputOptions(choice.shape))
        self._lines = xml.decode().removesuffix("\n").split("\n")
        self._doctype = range(2, self._lines.index("]>") + 2)
        bare = OutputOptions(choice.shape, doctype="none")
        tree = parse(session.rendered([marked(table)], options, bare), table.source)
        found = ((marked_id(element.text), element) for element in tree.iter())
        self._elements = {number: element for number, element in found if number is not None}
        self._steps: dict[Element, dict[Element, str]] = {}
        self._starts = {tree.getroot(): f"/{tree.getroot().tag}"}
        """The paths that the others start with."""
        of_input = session.rendered([replace(table, rows=())], options._replace(table=()), bare)
        self._start_at_table(tree.getroot(), parse(of_input, table.source).getroot())

    def json(self, page: Page) -> Json:
        numbers = (value_id(self._table, *crossing) for crossing in page.crossings)
        elements = {n: self._elements[n] for n in numbers if n in self._elements}
        values = {n: (self._line(each), self._xpath(each)) for n, each in elements.items()}
        lines = [line for line, _ in values.values()]
        return {
            "values": values,
            "length": len(self._lines),
            "doctype": [self._doctype.start, self._doctype[-1]],
            "runs": [
                [run.start, self._lines[run.start - 1 : run[-1]]] for run in self._runs(lines)
            ],
        }

    def runs_without(self, shown: Collection[int]) -> list[tuple[int, list[str]]]:
        """The lines whose numbers are not in `shown`, each run with the number of its first."""
        runs = groupby(enumerate(self._lines, 1), key=lambda line: line[0] in shown)
        others = (list(run) for is_shown, run in runs if not is_shown)
        return [(run[0][0], [text for _, text in run]) for run in others]

    def _start_at_table(self, root: Element, root_of_input: Element) -> None:
        """Paths are to hold in the XML of `--table N`, and in that of the whole input too."""
        numbered = f"[@number={self._table.number}]"
        if (wrapped := root.find("*[@number]")) is not None:
            self._starts[wrapped] = f"/{root.tag}/{wrapped.tag}{numbered}"
        elif root_of_input.find("*[@number]") is not None:
            self._starts[root] = f"(/{root.tag} | /{root_of_input.tag}/*{numbered})"

    def _line(self, element: Element) -> int:
        return len(self._doctype) + int(str(element.sourceline))

    def _runs(self, lines: Iterable[int]) -> Iterator[range]:
        """The lines to show: those around `lines`, and the start and the end of the document."""
        last = len(self._lines)
        reach = last if last - len(self._doctype) <= _WHOLE else _CONTEXT
        run = range(1, self._doctype.stop if len(self._doctype) <= _WHOLE else 2)
        for line in (self._doctype.stop, *sorted(lines), last):
            start, stop = max(line - reach, self._doctype.stop), min(line + reach, last) + 1
            if start > run.stop:
                yield run
            run = range(start if start > run.stop else run.start, stop)
        yield run

    def _xpath(self, element: Element) -> str:
        steps = []
        while element not in self._starts and (parent := element.getparent()) is not None:
            if parent not in self._steps:
                self._steps[parent] = _steps_below(parent)
            steps.append(self._steps[parent][element])
            element = parent
        return "/".join([self._starts[element], *reversed(steps)])


def _steps_below(parent: Element) -> dict[Element, str]:
    """A name, else a label, else a position: the earlier ones hold in next year's file too."""
    children = [(child, child.tag, child.get("label")) for child in parent]
    names = Counter(name for _, name, _ in children)
    labels = Counter((name, label) for _, name, label in children)
    seen: Counter[str] = Counter()
    steps = {}
    for child, name, label in children:
        seen[name] += 1
        quote = next((mark for mark in "'\"" if label and mark not in label), None)
        if names[name] == 1:
            steps[child] = name
        elif quote and labels[name, label] == 1:
            steps[child] = f"{name}[@label={quote}{label}{quote}]"
        else:
            steps[child] = f"{name}[{seen[name]}]"
    return steps
