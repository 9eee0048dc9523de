import pytest

from html2xml.model.errors import QueryError
from html2xml.query.select import run_select
from html2xml.tree.notation import long_names
from html2xml.warehouse.querying import LANGUAGES
from html2xml.warehouse.rows import Scope, collection_scope, rows_in
from html2xml.warehouse.semistructured import rows_under, trees_of
from tests.warehouse.support import table

NESTED = """<table><caption>Assets</caption>
<tr><th rowspan=2>Item<th colspan=2>Amount<tr><th>gross<th>net
<tr><th colspan=3>Current<tr><td>Cash<td>1<td>2<tr><td>Date<td>3<td>4</table>"""


@pytest.fixture
def db(house):
    house.add_quotes("NOVL|12/01/98|3", "NOVL|11/17/98|1", "novl|11/17/98|2", "MSFT|11/17/98|9")
    house.add(NESTED, at="2024-01-02")
    house.add(table("Day|Rate", "2024-01-02|1.1", "2024-01-03|1.2", title="Euro"), date="Day")
    with house.reading() as db:
        yield db


def ask(db, language, text, name=None, **params):
    result = LANGUAGES[language](db, text, collection_scope(db, name), params)
    return [answer.text for answer in result.require()]


def test_the_tree_is_collection_key_date_column_value(db):
    assert [name for tree in trees_of(rows_in(db, Scope())) for name in long_names(tree)] == [
        "Quotes.MSFT.Date.11/17/98.Last.9",
        "Quotes.NOVL.Date.11/17/98.Last.1",
        "Quotes.NOVL.Date.12/01/98.Last.3",
        "Quotes.novl.Date.11/17/98.Last.2",
        "Assets.Current.Cash.Date.2024-01-02.Amount.gross.1",
        "Assets.Current.Cash.Date.2024-01-02.Amount.net.2",
        "Assets.Current.Date.Date.2024-01-02.Amount.gross.3",
        "Assets.Current.Date.Date.2024-01-02.Amount.net.4",
        "Euro.Date.2024-01-02.Rate.'1.1'",
        "Euro.Date.2024-01-03.Rate.'1.2'",
    ]


def test_loading_a_subtree_gives_the_answers_of_the_whole_tree(db):
    whole = trees_of(rows_in(db, Scope()))
    paths = {labels for tree in whole for labels, _ in tree.paths()}
    assert len(paths) > 40
    for path in paths:
        text = "SELECT *.X FROM " + ".".join(f"'{label.swapcase()}'" for label in path)
        expected = [answer.text for answer in run_select(text, whole).require()]
        assert ask(db, "select", text) == expected


def test_a_key_and_date_load_only_their_rows(db):
    rows = rows_under(db, ["quotes", "Novl", "date", "11/17/98"], Scope())
    assert [(row.key, row.date.text) for row in rows] == [
        (("NOVL",), "11/17/98"),
        (("novl",), "11/17/98"),
    ]


def test_finding_a_subtree_takes_no_more_steps_in_a_larger_file(house):
    def steps():
        with house.reading() as db:
            counted = []
            db.set_progress_handler(lambda: counted.append(1), 1)
            assert len(rows_under(db, ["Quotes", "k1", "Date", "2024-01-01"], Scope())) == 1
            return len(counted)

    house.add_quotes("k1|2024-01-01|1")
    small = steps()
    house.add_quotes(*(f"k{n}|{year}-01-02|1" for n in range(40) for year in range(1950, 2000)))
    assert steps() < small * 1.5


def test_where_compares_dates_as_dates(db):
    text = "SELECT _.D.'Last'.X FROM 'Quotes'.$key.'Date' WHERE D > '1998-11-30'"
    assert ask(db, "select", text, key="NOVL") == ["Quotes.NOVL.Date.12/01/98.Last.3"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("'Quote'", "no collection 'Quote'; FROM starts at 'Quotes', 'Assets', 'Euro'"),
        ("'Quotes'.'NOVL'.'Date'.'1/1/11'", "nothing is stored under Quotes.NOVL.Date.1/1/11"),
    ],
)
def test_a_subtree_that_is_not_there(db, source, message):
    with pytest.raises(QueryError, match=message):
        ask(db, "select", f"SELECT *.X FROM {source}")


def test_xpath_and_xquery(db):
    assert ask(db, "xpath", "//NOVL/Date/*[@date = $day]/Last", day="1998-12-01") == ["3"]
    assert ask(db, "xpath", "sum(//@value)", name="assets") == ["10"]
    assert ask(db, "xquery", "for $k in //Quotes/* return sum($k//Last/@value)") == ["9", "4", "2"]
