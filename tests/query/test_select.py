import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import html2xml
from html2xml.model.errors import QueryError
from html2xml.query.select import run_select, source_path
from html2xml.tree.content import Node
from html2xml.tree.notation import long_name
from tests.query.support import texts, trees

SEEDED = settings(derandomize=True, deadline=None, max_examples=300)

SHOP = """<table><caption>Shop</caption>
<tr><th>Item<th>Price<th>Cost<th>Since<th>Kind
<tr><th>Tea<td>$9.50<td>$10<td>March 5, 2021<td>Drink
<tr><th>O'Neill's pie<td>$1,200<td>$800<td>Jan 20, 2023<td>Food
<tr><th>Refund<td>$(40)<td>n/a<td>Dec 1, 2019<td>Other
<tr><th>Cake<td>$10<td><td>April 2, 2022<td>Food
</table>"""


@pytest.fixture(scope="module")
def shop():
    return [table.tree() for table in html2xml.read_string(SHOP)]


def bindings(text, roots, params=None):
    return [dict(answer.value.bindings) for answer in run_select(text, roots, params).answers]


def test_the_papers_heights(examples):
    assert [
        m.long_name for m in html2xml.select(examples / "flies.html", "SELECT *.'height'.X")
    ] == [
        "'A test table with merged cells'.Males.Average.height.'1.9'",
        "'A test table with merged cells'.Females.Average.height.'1.7'",
    ]


@pytest.mark.parametrize(("suffix", "name"), [("html", "J. Dinnen"), ("xml", "J.Dinnen")])
def test_the_papers_senator(examples, suffix, name):
    query = "SELECT *.'Name'.N WHERE N.'Sugar?' = 'Yes'"
    assert [m.bindings for m in html2xml.select(examples / f"coffee.{suffix}", query)] == [
        {"N": name}
    ]


def test_the_anonymous_variable_is_the_root_of_from():
    day = '<D label="{}"><Change>{}</Change></D>'
    days = day.format("11/17/98", "+1/2") + day.format("11/18/98", "-1/4")
    roots = trees(f"<StockQuotes><NOVL><Date>{days}</Date></NOVL></StockQuotes>")
    query = "SELECT _. 'Change'.X FROM 'Stock Quotes'. 'novl'. 'Date'. '11/17/98'"
    assert texts(run_select(query, roots)) == ["StockQuotes.NOVL.Date.11/17/98.Change.+1/2"]
    assert source_path(query) == ("Stock Quotes", "novl", "Date", "11/17/98")


@pytest.mark.parametrize(
    ("query", "path"),
    [("SELECT X", ()), ("SELECT X FROM 'a'.$k._.'b'", ("a", "key")), ("SELECT X FROM *.'a'", ())],
)
def test_source_path_stops_at_the_first_wildcard(query, path):
    assert source_path(query, {"k": "key"}) == path


@pytest.mark.parametrize(
    ("condition", "items"),
    [
        ("N.'Price' > 9.75", ["O'Neill's pie", "Cake"]),
        ("N.'Price' < -1", ["Refund"]),
        ("N.'Price' = 9.5", ["Tea"]),
        ("N.'Price' = '$9.50'", ["Tea"]),
        ("N.'Price' = '10%'", []),
        ("N.'Price' >= '1,000'", ["O'Neill's pie"]),
        ("N.'Price' < N.'Cost'", ["Tea"]),
        ("N.'Cost' > 0", ["Tea", "O'Neill's pie"]),
        ("N.'Cost' <> 10", ["O'Neill's pie", "Refund"]),
        ("NOT N.'Cost'", ["Cake"]),
        ("N.'Since' > '2022-01-01'", ["O'Neill's pie", "Cake"]),
        ("N.'Since' = '2021-03-05'", ["Tea"]),
        ("N.'Since' < 'June 1, 2020'", ["Refund"]),
        ("N = 'o''neill''s PIE'", ["O'Neill's pie"]),
        ("N contains 'EA'", ["Tea"]),
        ("N < 'p'", ["O'Neill's pie", "Cake"]),
        ("N.kind = ‘food’", ["O'Neill's pie", "Cake"]),
        ("N = 'Tea' OR N = 'Cake' AND N.'Price' > 50", ["Tea"]),
        ("(N = 'Tea' OR N = 'Cake') AND NOT N.'Price' < 10", ["Cake"]),
        ("N.C.V = 10 AND C = 'Cost'", ["Tea"]),
        ("N.* = 800", ["O'Neill's pie"]),
    ],
)
def test_where(shop, condition, items):
    assert [found["N"] for found in bindings(f"SELECT _.'Item'.N WHERE {condition}", shop)] == items


@pytest.mark.parametrize("as_xml", [False, True])
def test_a_number_has_the_scale_that_its_own_text_states(as_xml):
    page = b"""<table><caption>Deals (in thousands)</caption><tr><th>Deal<th>Size<th>Fee
        <tr><th>North<td>$1.2 million<td>700<tr><th>South<td>$900 thousand<td>2</table>"""
    source = html2xml.convert(page, typed=True).encode() if as_xml else page
    for condition in ("N.'Size' > 1000000", "N.'Fee' > 500"):
        found = html2xml.select(source, f"SELECT *.'Deal'.N WHERE {condition}")
        assert [match.bindings["N"] for match in found] == ["North"]


def test_a_parameter_is_a_constant_whatever_it_holds(shop):
    query = "SELECT *.$item.'Price'.P WHERE P > $least"
    assert bindings(query, shop, {"item": "O'Neill's pie", "least": 5}) == [{"P": "$1,200"}]
    assert bindings(query, shop, {"item": "*", "least": "5"}) == []


def test_several_paths_make_columns_and_a_shared_variable_joins():
    roots = trees("<A><x>1</x><y>2</y></A>") + trees("<B><Y>3</Y><z>4</z></B>")
    assert bindings("SELECT 'A'.K.V, 'B'.K.W", roots) == [{"K": "y", "V": "2", "W": "3"}]
    assert texts(run_select("SELECT K, K.V FROM 'B'.K WHERE V = 4", roots)) == [
        "'B'.'z'\t'B'.'z'.4"
    ]


def test_nested_subtrees_of_from_give_an_answer_once():
    assert len(run_select("SELECT *.'c'.X FROM *", trees("<a><b><c>1</c></b></a>")).answers) == 1


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("SELECT *.'Prise'.X", "no label 'Prise'; nearest: 'Price'"),
        ("SELECT 'Price'.X", "a path starts at 'Shop'"),
        ("SELECT X FROM 'Item'", "FROM names no subtree"),
        ("SELECT *.'Price'.X WHERE X > 5000", "WHERE"),
    ],
)
def test_no_answer_says_why(shop, query, hint):
    with pytest.raises(QueryError, match=hint):
        run_select(query, shop).require()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "column 1: expected SELECT"),
        ("SELECT *.'Price", "column 10: this quote is not closed"),
        ("SELECT *. FROM x", "column 11: expected a quoted label"),
        ("SELECT *.Red eyes", "column 14: .* found eyes; put a label in single quotes"),
        ("SELECT N\nWHERE (N > 1", r"line 2, column 13: expected AND, OR or \)"),
        ("SELECT N WHERE N = Tea", "column 20: Tea is not a variable"),
        ("SELECT *.$p", "bind it with -p NAME VALUE"),
        ("SELECT N WHERE " + "(" * 5000, "nest over 50 deep"),
        ("SELECT *.'Since'.D WHERE D > '03/04/21'", "could be several dates"),
    ],
)
def test_a_wrong_query_is_quoted_with_its_position(shop, query, message):
    with pytest.raises(QueryError, match=message) as caught:
        run_select(query, shop)
    assert len(str(caught.value)) < 300


def chain(depth):
    node = Node("a")
    for _ in range(depth - 1):
        node = Node("a", [node])
    return [node]


def test_wildcards_do_not_multiply_the_work():
    # There are about 10^50 ways to place these stars, and the step limit would stop a search.
    assert not run_select("SELECT " + "*.'a'." * 30 + "'b'", chain(600)).answers
    assert len(run_select("SELECT " + "*._." * 30 + "*", chain(100)).answers) == 71


def test_a_deep_tree_needs_no_recursion():
    assert len(run_select("SELECT " + "_." * 4999 + "X", chain(5000)).answers) == 1


@pytest.mark.slow
def test_variables_that_multiply_are_refused():
    with pytest.raises(QueryError, match="too many ways"):
        run_select("SELECT *.A.*.B.*.C.*.D.*.E.*.F.*.'b'", chain(200))


WORDS = "SELECT FROM WHERE AND OR NOT CONTAINS ( ) . . . , ; * _ N X Item 'Tea' 'Price' ' \" "
WORDS += "= != < >= 1 -2.5 1. $p $q -- 11/17/98 '' ‘ \n \x00 é"


@SEEDED
@given(
    st.sampled_from(["", "SELECT ", "SELECT *.N ", "SELECT *.N WHERE ", "SELECT *.N WHERE N "]),
    st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=10),
    st.sampled_from(["", " "]),
)
def test_any_text_gives_answers_or_one_line(shop, start, words, space):
    try:
        result = run_select(start + space.join(words), shop, {"p": "Tea"})
    except QueryError as error:
        assert str(error).startswith('query "')
        assert "\n" not in str(error)
    else:
        assert result.answers or "matches nothing" in result.hint


@st.composite
def small_trees(draw):
    nodes = [Node("a", [])]
    for label, back in draw(
        st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 3)), max_size=10)
    ):
        nodes.append(Node(label, []))
        nodes[max(len(nodes) - 1 - back, 0)].children.append(nodes[-1])
    return nodes[0]


def matches(steps, labels):
    if not steps:
        return not labels
    if steps[0] == "*":
        return any(matches(steps[1:], labels[n:]) for n in range(len(labels) + 1))
    return bool(labels) and steps[0] in ("_", f"'{labels[0]}'") and matches(steps[1:], labels[1:])


@SEEDED
@given(
    small_trees(),
    st.lists(st.sampled_from(["*", "_", "'a'", "'b'"]), min_size=1, max_size=5),
)
def test_matching_agrees_with_plain_backtracking(root, steps):
    found = [
        answer.value.path for answer in run_select("SELECT " + ".".join(steps), [root]).answers
    ]
    assert found == [labels for labels, _ in root.paths() if matches(steps, labels)]


@SEEDED
@given(
    st.lists(
        st.text(min_size=1, max_size=6) | st.sampled_from(WORDS.split()), min_size=1, max_size=4
    )
)
def test_a_long_name_is_a_query_for_its_node_alone(labels):
    node = Node(labels[-1])
    for label in reversed(labels[:-1]):
        node = Node(label, [node, Node("some other label")])
    found = run_select(f"SELECT {long_name(labels)}", [node]).answers
    assert [answer.value.path for answer in found] == [tuple(labels)]
