"""SELECT, XPath and XQuery over the semistructured repository."""

from sqlite3 import Connection

from html2xml.query.answers import Result
from html2xml.query.inputs import Input, Parameters
from html2xml.query.mistakes import without_flags
from html2xml.warehouse.rows import Scope, rows_in
from html2xml.warehouse.semistructured import rows_under, trees_of


def select(db: Connection, text: str, scope: Scope, params: Parameters) -> Result:
    """Only the subtree that the constants of FROM name is loaded."""
    from html2xml.query.select import run_select, source_path

    return run_select(text, trees_of(rows_under(db, source_path(text, params), scope)), params)


@without_flags("the warehouse", takes_parameters=True)
def xpath(db: Connection, text: str, scope: Scope, params: Parameters) -> Result:
    from html2xml.query.xpath import run_xpath

    return run_xpath(text, [_as_xml(db, scope)], params)


@without_flags("the warehouse", takes_parameters=True)
def xquery(db: Connection, text: str, scope: Scope, params: Parameters) -> Result:
    from html2xml.query.xquery import run_xquery

    return run_xquery(text, [_as_xml(db, scope)], params)


def _as_xml(db: Connection, scope: Scope) -> Input:
    from html2xml.warehouse.xml import xml_document
    from html2xml.xmlio.parser import parse

    data = "".join(xml_document(trees_of(rows_in(db, scope)), with_dtd=False)).encode()
    return Input("the warehouse", parse(data, "the warehouse"))


LANGUAGES = {"select": select, "xpath": xpath, "xquery": xquery}
