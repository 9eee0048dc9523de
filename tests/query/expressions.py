"""Random XPath 3.1 expressions, from the grammar in expressions.txt, where `‹kind›` is a gap.

An engine may skip an error that does not bear on the answer, so what can fail stands only at the
top of an expression, under `risky`. The grammar keeps clear of the differences that
docs/queries.md lists, each of which has a test of its own.
"""

import re
from pathlib import Path

XML = """<T xmlns:x="urn:x" xml:lang="en"><!--top--><Row n="Acme" k="2">\
<N v="364980000" d="2024-01-15">$364,980,000</N><N v="364980030" d="2023-12-31">b  c\u00a0d</N>\
<Row n="inner" k="1"><N v="0.1" d="2024-02-29">0.1</N><M v="-2.5">(2.5)</M></Row>\
<M v="0.125" x:u="%">12.5%</M></Row><?pi data?><Row n="it's" k="10"><N v="10" d="1999-07-04">10</N>\
<N>n/a</N><M v="9"/><p>a<!--c-->b<i>É_c<u>d</u></i>e</p><x:N v="0.2"> 7 </x:N></Row>\
<Row n="" k="2"><M v="-7" d="2024-01-15">Zoë &amp; co</M><N v="0">0</N></Row></T>"""

# A kind to a paragraph, with ` ; ` or a line break between its forms. Those after ` ;; ` nest.
_GRAMMAR = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")


def _forms(text):
    return [form for form in re.split(r" ; |\n", text.strip()) if form]


KINDS = {"": ([""], [])}
for _paragraph in _GRAMMAR.strip().split("\n\n"):
    _kind, _, _rest = _paragraph.partition(": ")
    _short, _, _long = _rest.partition(" ;;")
    KINDS[_kind] = _forms(_short), _forms(_long)


def expression(random, kind="top", depth=3):
    short, long = KINDS[kind]
    goes_deeper = bool(long) and depth > 0 and random.random() < 0.85
    form = random.choice(long if goes_deeper else short)
    return re.sub(r"‹(\w*)›", lambda slot: expression(random, slot[1], depth - goes_deeper), form)
