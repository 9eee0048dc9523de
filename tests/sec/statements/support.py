"""Made-up 10-Ks and 10-Qs, drawn as text."""

from html2xml.model.options import ReadOptions
from html2xml.sec.statements.companies import companies_of
from html2xml.sec.statements.reports import read_report

INCOME = """
    Net sales | 9,150 | 8,420
    Cost of sales | 5,480 | 5,010
    Selling expenses | 1,310 | 1,270
    Operating income | 2,360 | 2,140
    Income taxes | 520 | 470
    Net income | 1,840 | 1,670"""
ASSETS = """
    Cash | 1,190 | 915
    Inventories | 2,510 | 2,425
    Plant | 4,360 | 4,137
    Total assets | 8,060 | 7,477"""
CLAIMS = """
    Accounts payable | 934 | 892
    Total liabilities | 934 | 892
    Stockholders' equity | 7,126 | 6,585
    Total liabilities and stockholders' equity | 8,060 | 7,477"""
CASH_FLOWS = """
    Net income | 1,840 | 1,670
    Depreciation | 439 | 412
    Net cash provided by operating activities | 2,279 | 2,082
    Net cash used in investing activities | (662) | (634)
    Net cash used in financing activities | (1,342) | (1,204)
    Net increase in cash | 275 | 244"""
PAGES_OF_PROSE = "<p>" + "The business went on much as before. " * 250 + "</p>"


def table(title, rows, columns, scale="thousands"):
    """Bars part the cells, and two spaces indent a label. A bar in `title` parts its lines."""
    lines = [line.removeprefix("    ") for line in rows.strip("\n").splitlines()]
    body = "<tr><th></th>" + "".join(f"<th>{column}</th>" for column in columns) + "</tr>"
    for line in lines:
        label, *cells = line.split("|")
        indent = len(label) - len(label.lstrip()) if label.strip() else 0
        cells += [""] * (len(columns) - len(cells))
        body += f'<tr><td style="padding-left:{indent * 6}pt">{label.strip()}</td>'
        body += "".join(f"<td>{cell.strip()}</td>" for cell in cells) + "</tr>"
    heading = "".join(f"<p><b>{line}</b></p>" for line in title.split("|") if line)
    note = f"<p>(dollars in {scale}, except per share amounts)</p>" if scale else ""
    return f"<hr>{heading}{note}<table>{body}</table>"


def years(year=2024, count=2):
    return [f"Year ended December 31, {year - back}" for back in range(count)]


def income(rows=INCOME, year=2024, title="Consolidated Statements of Income", **how):
    count = max(line.count("|") for line in rows.splitlines())
    return table(title, rows, years(year, count), **how)


def balance(rows=ASSETS + CLAIMS, year=2024, title="Consolidated Balance Sheets", **how):
    return table(title, rows, [f"December 31, {year - back}" for back in range(2)], **how)


def cash_flow(rows=CASH_FLOWS, year=2024, title="Consolidated Statements of Cash Flows"):
    return income(rows, year, title)


def filing(*blocks, name="Harbor Lantern Corporation", form="10-K", irs=""):
    return (
        f"<html><body><p>Washington, D.C. 20549</p><p>FORM {form}</p><p>{name}</p>"
        f"<p>(Exact name of registrant as specified in its charter)</p><p>{irs}</p>"
        f"<p>This company is invented.</p>{''.join(blocks)}</body></html>"
    )


def submission(main, cik=42, name="HARBOR LANTERN CORP", filed="20250301", **exhibits):
    documents = {"10-K": main} | {kind.replace("_", "-"): x for kind, x in exhibits.items()}
    header = (
        f"ACCESSION NUMBER:\t{cik:010}-{filed[2:4]}-00{filed[4:]}\n"
        "CONFORMED SUBMISSION TYPE:\t10-K\n"
        f"FILED AS OF DATE:\t{filed}\nCOMPANY CONFORMED NAME:\t{name}\nCENTRAL INDEX KEY:\t{cik}\n"
    )
    body = "".join(
        f"<DOCUMENT>\n<TYPE>{kind}\n<TEXT>\n{text}\n</TEXT>\n</DOCUMENT>\n"
        for kind, text in documents.items()
    )
    return f"<SEC-DOCUMENT>\n<SEC-HEADER>\n{header}</SEC-HEADER>\n{body}</SEC-DOCUMENT>\n"


def report(text, source="10k.htm", **options):
    found = read_report(text.encode(), ReadOptions(encoding="utf-8", **options))
    return found._replace(filing=found.filing._replace(source=source))


def companies(*texts):
    """The filings are named 1, 2 and so on."""
    return companies_of(report(text, str(number)) for number, text in enumerate(texts, 1))


def history(*statements):
    """One company's lines, from a filing for each statement: label, then amounts in thousands."""
    (company,) = companies(*map(filing, statements))
    return [
        (line.row_path[-1], *(_thousands(entry.figure.amount) for entry in line.entries.values()))
        for line in company.lines
    ]


def _thousands(amount):
    return None if amount is None else amount / 1000
