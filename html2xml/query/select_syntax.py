"""The SELECT language as text, parsed to a statement. The grammar is in docs/queries.md."""

import re
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, NoReturn

from html2xml.query.mistakes import BIND_REMEDY, Query

MAX_NESTING = 50

_KEYWORDS = frozenset({"SELECT", "FROM", "WHERE", "AND", "OR", "NOT", "CONTAINS"})
_SPACE = re.compile(r"(?:\s|--(?=\s)[^\n]*)*")
_WORD = re.compile(r"""[^\s.,;()=<>!*'"‘’“”]+""")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?![^\s;()=<>!])")
_OPERATOR = re.compile(r"[<>!=]=|<>|[<>=]")
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"]|"")*+"|‘[^’]*’|“[^”]*”""")
_SPELLINGS = {"==": "=", "<>": "!="}


class Step(NamedTuple):
    kind: Literal["constant", "variable", "_", "*"]
    text: str
    offset: int


Path = tuple[Step, ...]


class Constant(NamedTuple):
    """A quoted text, a number or a parameter, as one side of a comparison."""

    text: str


class Comparison(NamedTuple):
    left: Path | Constant
    operator: str
    right: Path | Constant


class Exists(NamedTuple):
    path: Path


class Logic(NamedTuple):
    """`AND` or `OR` over several conditions, or `NOT` over one."""

    word: str
    parts: tuple["Condition", ...]


Condition = Comparison | Exists | Logic


class Statement(NamedTuple):
    selected: tuple[Path, ...]
    source: Path
    """Empty without FROM."""
    condition: Condition | None


def parse_select(query: Query, params: Mapping[str, str]) -> Statement:
    return _Parser(query, params).statement()


class _Parser:
    """Recursive descent straight over the text, since `1.9` is a number or two steps by place."""

    def __init__(self, query: Query, params: Mapping[str, str]) -> None:
        self.query = query
        self.text = query.text
        self.params = params
        self.offset = 0
        self.nesting = 0

    def statement(self) -> Statement:
        if not self.keyword("SELECT"):
            self.fail("SELECT", "write, for example, SELECT *.'height'.X")
        selected = [self.path()]
        while self.symbol(","):
            selected.append(self.path())
        source = self.path() if self.keyword("FROM") else ()
        condition = self.disjunction() if self.keyword("WHERE") else None
        self.symbol(";")
        if self.skip_space() < len(self.text):
            expected = (
                "AND, OR" if condition else "a dot, WHERE" if source else "a dot, FROM, WHERE"
            )
            self.fail(f"{expected} or the end", "put a label in single quotes")
        return Statement(tuple(selected), source, condition)

    def path(self) -> Path:
        steps = [self.step()]
        while self.symbol("."):
            steps.append(self.step())
        return tuple(steps)

    def step(self) -> Step:
        start = self.skip_space()
        if self.symbol("*"):
            return Step("*", "*", start)
        if quoted := self.take(_QUOTED):
            mark = quoted[-1]
            return Step("constant", quoted[1:-1].replace(mark * 2, mark), start)
        if self.text.startswith(("'", '"', "‘", "“"), start):
            raise self.query.error_at(start, "this quote is not closed", "double a quote inside")
        word = self.take(_WORD)
        after_dot = self.text[start - 1 : start] == "."
        if not word or (word.upper() in _KEYWORDS and not after_dot):
            self.offset = start
            self.fail("a quoted label, a variable, _ or *")
        return self.bare_step(word, start)

    def bare_step(self, word: str, start: int) -> Step:
        if word == "_":
            return Step("_", word, start)
        if word[0] == "$" and word[1:].isidentifier():
            if word[1:] not in self.params:
                raise self.query.error_at(start, f"{word} has no value", BIND_REMEDY)
            return Step("constant", self.params[word[1:]], start)
        return Step("variable" if word.isidentifier() else "constant", word, start)

    def disjunction(self) -> Condition:
        return self.series("OR", lambda: self.series("AND", self.negation))

    def series(self, word: str, part: Callable[[], Condition]) -> Condition:
        parts = [part()]
        while self.keyword(word):
            parts.append(part())
        return Logic(word, tuple(parts)) if len(parts) > 1 else parts[0]

    def negation(self) -> Condition:
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise self.query.error_at(self.offset, f"conditions nest over {MAX_NESTING} deep")
        condition: Condition
        if self.keyword("NOT"):
            condition = Logic("NOT", (self.negation(),))
        elif self.symbol("("):
            condition = self.disjunction()
            if not self.symbol(")"):
                self.fail("AND, OR or )")
        else:
            condition = self.comparison()
        self.nesting -= 1
        return condition

    def comparison(self) -> Condition:
        left = self.operand()
        operator = "CONTAINS" if self.keyword("CONTAINS") else self.take(_OPERATOR)
        if operator:
            return Comparison(left, _SPELLINGS.get(operator, operator), self.operand())
        if isinstance(left, Constant):
            self.fail("=, !=, <, <=, >, >= or CONTAINS")
        return Exists(left)

    def operand(self) -> Path | Constant:
        if number := self.take(_NUMBER):
            return Constant(number)
        path = self.path()
        return Constant(path[0].text) if len(path) == 1 and path[0].kind == "constant" else path

    def keyword(self, keyword: str) -> bool:
        start = self.offset
        if self.take(_WORD).upper() == keyword:
            return True
        self.offset = start
        return False

    def symbol(self, symbol: str) -> bool:
        found = self.text.startswith(symbol, self.skip_space())
        self.offset += found
        return found

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.skip_space())
        self.offset = found.end() if found else self.offset
        return found[0] if found else ""

    def skip_space(self) -> int:
        space = _SPACE.match(self.text, self.offset)
        self.offset = space.end() if space else self.offset
        return self.offset

    def fail(self, expected: str, remedy: str = "") -> NoReturn:
        start = self.skip_space()
        found = (self.take(_QUOTED) or self.take(_WORD) or self.text[start : start + 1])[:30]
        raise self.query.error_at(start, f"expected {expected}, found {found or 'the end'}", remedy)
