"""Every rule has an example that it decides, and a near miss that it leaves alone."""

from pathlib import Path

import pytest

from html2xml.structure.findings import FINDINGS
from html2xml.structure.parts import frozen, stacks  # noqa: F401 (they add their findings)
from html2xml.structure.rules.body_rows import BODY_ROWS
from html2xml.structure.rules.header_rows import HEADER_ROWS
from html2xml.structure.rules.kind import KIND
from html2xml.structure.rules.row_headers import ROW_HEADERS
from html2xml.structure.rules.second_look import SECOND_LOOK
from tests.structure.support import fired, html, read, row_paths

BOOKS = (KIND, HEADER_ROWS, ROW_HEADERS, BODY_ROWS, SECOND_LOOK)
RULES = [*(rule for book in BOOKS for rule in book.rules), *FINDINGS]

BODY = "\nOak | 12 | 30\nAsh | 15 | 41\nElm | 9 | 17"
PLAIN = "Tree | Sown | Sold" + BODY
WORDS = "Oak | tall\nAsh | slim\nElm | wide"
LONG = "This sentence runs on for long enough that no reader would take it for a value. " * 2


def link(text, target="a.html"):
    return f'<a href="{target}">{text}</a>'


def blocks(count):
    return "\n".join(f" | {year} | {year - 1}{BODY}" for year in range(2001, 2001 + count))


def in_thead(drawing):
    return html(drawing).replace("<tr>", "<thead><tr>", 1).replace("</tr>", "</tr></thead>", 1)


# rule: (example, the target that it decides, near miss), then any options.
CASES = {
    "ignored": (html(PLAIN, "role=ignored"), "table", PLAIN),
    "hidden": (html(PLAIN, "hidden") + html(PLAIN), "table", html(PLAIN, "style='opacity:1'")),
    "all-skipped": (PLAIN, "table", PLAIN, {"skip_rows": 4}, {"skip_rows": 1}),
    "declared-table": (
        "<table role=table><tr><th scope=row id=a>Oak<td headers=a>tall</table>",
        "table",
        "<table role=table><tr><th>Oak<td>tall</table>",
    ),
    "empty": (" | \n | ", "table", "a | \n | b"),
    "one-row": ("Oak | 12\n | ", "table", "Tree | Sown\nOak | 12"),
    "declared-layout": (
        html(WORDS, "role=presentation"),
        "table",
        html(PLAIN, "role=presentation"),
    ),
    "pager": (
        f"{link('Prev')} | {link('Next')}\nSowing | Reaping",
        "table",
        f"Side | Goals\n{link('Home')} | 2\n{link('Away')} | 1",
    ),
    "header-cells": ("#Tree | #Habit\n" + WORDS, "table", "#Oak | #tall\n#Ash | #slim"),
    "header-column": ("#Oak | tall\n#Ash | slim", "table", "#Name | <input>\n#Town | <input>"),
    "declared-data": (html(WORDS, "class=data"), "table", html("Oak\nAsh", "class=data")),
    "frame": (
        f"<table><tr><td>Site<tr><td>Menu<td>{html(PLAIN)}</table>",
        "table",
        f"<table><tr><td>Tree<td>Sown<td>Parts<tr><td>Oak<td>12<td>{html(WORDS)}"
        "<tr><td>Ash<td>15<td>none</table>",
    ),
    "form": (
        "Name | <input>\nTown | <input>",
        "table",
        "*Pick | *Tree | *Sown\n<input type=checkbox> | Oak | 12\n<input type=checkbox> | Ash | 15",
    ),
    "menu": (
        f"{link('Home')} | {link('News')}\n{link('Shop')} | {link('Help')}",
        "table",
        f"{link('Oak')} | 12\n{link('Ash')} | 15",
    ),
    "cards": (
        f"{link('Oak')}<br>$5 | {link('Ash')}<br>$7\n{link('Elm')}<br>$4 | {link('Fir')}<br>$9",
        "table",
        f"{link('Oak')}<br>tall | $5\n{link('Ash')}<br>slim | $7",
    ),
    "contents": (
        "Part | Page\nBusiness | 3\nRisks | 9\nAccounts | 21",
        "table",
        "Part | Staff\nBusiness | 3\nRisks | 9\nAccounts | 21",
    ),
    "captioned-blanks": (
        "Ohio | 31-0000000\n(State) | (Employer number)",
        "table",
        "Tree | Height\n(Latin) | (metres)\nOak | 30",
    ),
    "list-items": (
        "• | Sow in spring\n• | Reap in autumn",
        "table",
        "1. | Oak | 12\n2. | Ash | 15",
    ),
    "signature": (
        "By: | /s/ A. Clerk\nTitle: | Secretary",
        "table",
        "*Signature | *Title\n/s/ A. Clerk | Secretary\n/s/ B. Chair | Director",
    ),
    "named-values": (
        "Name: Ann | Age: 54\nName: Bob | Age: 61",
        "table",
        "Start | End\n9:00 | 17:00\n8:30 | 16:00",
    ),
    "stacked-text": ("Welcome\nCome in\nSit down", "table", "Sown\n12\n15\n9"),
    "figures": (PLAIN, "table", WORDS),
    "headed": ("*Tree | *Habit\n" + WORDS, "table", "*Oak | *tall\n*Ash | *slim"),
    "text-blocks": (f"{LONG} | {LONG}\n{LONG} | {LONG}", "table", f"Oak | {LONG}\nAsh | {LONG}"),
    "pictures": (
        "<img alt=Ann> | <img alt=Bob>\nChair | Clerk",
        "table",
        "Oak | tall | <img alt=yes>\nAsh | slim | <img alt=no>",
    ),
    "rows-and-columns": (WORDS, "table", PLAIN),
    # Header rows
    "given-header-rows": (PLAIN, "row 2", PLAIN, {"header_rows": 2}, {"header_rows": 1}),
    "given-first-data-row": (PLAIN, "row 1", PLAIN, {"header_rows": 0}, {}),
    "in-thead": (in_thead(PLAIN), "row 1", html(PLAIN).replace("<tr>", "<thead><tr>", 1)),
    "th-row": (
        "#Tree | #A | #B\n#Kind | #C | #D" + BODY,
        "row 2",
        "#Tree | #A | #B\n#All | #1,200 | #7" + BODY,
    ),
    "after-declared-headers": (
        "#Tree | #A | #B\n*Fir | *none | *none" + BODY,
        "row 2",
        "#Tree | #Count | <\n | Sown | Sold" + BODY,
    ),
    "th-keys": ("#Name | Ann\n#Town | Ely", "row 1", "#Name | Town\nAnn | Ely\nBob | Rye"),
    "own-headers": (
        "<table><tr><th scope=row id=a>Oak<td headers=a>tall<td headers=a>old"
        "<tr><th scope=row id=b>Ash<td headers=b>slim<td headers=b>young</table>",
        "row 1",
        "<table><tr><th scope=row id=a>Tree<td>Habit<td>Age"
        "<tr><th scope=row id=b>Ash<td headers=b>slim<td headers=b>young</table>",
    ),
    "under-a-spanning-heading": (
        "Tree | Count | <\n | Sown | Sold" + BODY,
        "row 2",
        "Tree | Name | <\nOak | Quercus | robur\nAsh | Fraxinus | excelsior",
    ),
    "beside-a-tall-heading": (
        "Tree | Sown | Sold\n^ | trays | pots" + BODY,
        "row 2",
        "Tree | Sown | Sold\n^ | 1,200 | 900" + BODY,
    ),
    "down-to-the-units": (
        "Company | 0923 | 2024\n | £ | £" + BODY,
        "row 1",
        "Land | Sign | Rate\nUS | $ | 1.0\nUK | £ | 0.8\nEU | € | 0.9",
    ),
    "ends-of-ranges": (
        "Item | Note | 2023-05-01 | 2022-05-01\n | 1 | -2024-04-30 | -2023-04-30"
        "\nSales | | 450 | 410\nWages | | 120 | 115",
        "row 2",
        "Item | Note | 2023-05-01 | 2022-05-01\n | 1 | -2024 | -2023"
        "\nSales | | 450 | 410\nWages | | 120 | 115",
    ),
    "period-row": (
        "Term | No. 7 | No. 8\nClosed | March 2023 | March 2024" + BODY,
        "row 2",
        "Loan | Bank | Bond\nMatures | March 2023 | March 2024" + BODY,
    ),
    "column-letters": (
        "Tree | A | B\n(a) | (b) | (c)" + BODY,
        "row 2",
        "Tree | A | B\n(9) | (4) | (7)" + BODY,
    ),
    "blank-corner": (" | 10 | 25" + BODY, "row 1", "Fir | 10 | 25" + BODY),
    "words-over-numbers": ("Tree | 2023 | 2024" + BODY, "row 1", "Fir | 2,023 | 2,024" + BODY),
    "unlabelled-words": (
        " | Usual | Best\n | habit | soil\nOak | tall | clay\nAsh | slim | loam",
        "row 2",
        "Tree | Habit | Soil\n | tall | clay\nAsh | slim | loam",
    ),
    "scale-between-headers": (
        " | Sown | Sold\n(in thousands) | | " + BODY,
        "row 2",
        " | Sown | Sold\nSaplings | | " + BODY,
    ),
    "lengths-of-time": (
        "Remaining lease term | 8 years\nDiscount rate | 3.4%",
        "row 1",
        "Returns | 1 year | 5 years\nBonds | 3.4% | 2.1%",
    ),
    "counting-numbers": (
        "Week | 1 | 2 | 3\nOak | 7 | 5 | 9\nAsh | 4 | 8 | 2",
        "row 1",
        "Fir | 1 | 2 | 6\nOak | 7 | 5 | 9\nAsh | 4 | 8 | 2",
    ),
    "bold-over-numbers": ("*Pot | *10 | *25" + BODY, "row 1", "*All | *$10.50 | *$25.00" + BODY),
    "like-the-body": ("Fir | 10 | 25" + BODY, "row 1", PLAIN),
    "colon-keys": (
        "Make: | Kite\nYear: | 2004\nMiles: | 81,200",
        "row 1",
        "Make: | Miles:\nKite | 81",
    ),
    "bold-keys": ("*Name | Ann\n*Town | Ely\n*Role | Chair", "row 1", WORDS),
    "key-and-value": ("Age | 54\nTown | Ely\nRole | Chair", "row 1", WORDS),
    "unfolded-pair": ("Index: | Dow | Beta: | 1.1\nPrice: | 18 | Yield: | 3", "row 1", PLAIN),
    "keys-above": (
        "*Open | *High\n12.5 | 13.1\n*Close | *Trades\n12.9 | 45",
        "table",
        "*Open | *High\n12.5 | 13.1\n*Open | *High\n12.9 | 45",
    ),
    "filter-row": (
        "#Tree | #Sown | #Sold\n<input> | <select><option>All</select> | <input>" + BODY,
        "row 2",
        "#Tree | #Sown\n<input value=Oak> | <input value=3>\n<input value=Ash> | <input value=4>",
    ),
    "details-below": (
        "#Order | #Sum\nA1 | 5\nSent on Monday | <\nA2 | 7\nOut of stock | <",
        "table",
        "#Order | #Sum\nSent on Monday | <\nA1 | 5\nOut of stock | <\nA2 | 7",
    ),
    "footer": (
        f"Updated in May | {link('Mail')}\n© 1999 Acme | {link('Legal')}",
        "table",
        "Asset | Cost\nCopyright 1999 | 12\nPatent | 15",
    ),
    "text-above": (
        f"Acme | |\nNotes | |\nPolicies | |\n{LONG} | < | <\n{PLAIN}",
        "row 3",
        f"Acme | |\nNotes | |\nPolicies | |\n{PLAIN}",
    ),
    "header-among-words": (
        f"*Tree | *Habit\n{WORDS}\n*Shop | *Town\nKiln | Ayr\nMill | Rye",
        "row 5",
        f"#Tree | #Habit\n{WORDS}\n*Fir | *tallest\nYew | low\nBox | low",
    ),
    "side-menu": (
        f"{'<br>'.join(link(x, x) for x in 'ABC')} | Tree | Sown\n^ | Oak | 12\n^ | Ash | 15",
        "column 1",
        "North<br>East<br>West | Tree | Sown\n^ | Oak | 12\n^ | Ash | 15",
    ),
    "picture-caption": (
        "<img src=a.png><br>Flag | <img src=b.png><br>Seal\n#Capital | Ely\n#Code | 44",
        "row 1",
        " | <img src=a.png><br>Solo | <img src=b.png><br>Duo\n#Poles | 2 | 4\n#Pegs | 8 | 12",
    ),
    "ditto-mark": ("Tree | Town\nOak | Ely\nAsh | 〃", "row 3", "Sign | Use\nMark | 〃 repeats"),
    "subtotal-beside": (
        " | £ | £ | £ | £\nStock | 3 | | 2 |\nCash | 7 | 10 | 1 | 3\nNet | | 18 | | 15",
        "row 3",
        " | £ | £ | £ | £\nStock | 3 | 4 | 2 | 5\nCash | 7 | 10 | 1 | 3\nNet | | 18 | | 15",
    ),
    "coded-label": (
        "*500 | *Bad command\n*501 | *Bad argument\n*521 | No mail\n*530 | Denied",
        "row 1",
        "*2024 | *Meaning\n-a | All\n-l | Long\n-r | Reversed",
    ),
    "reads-like-the-body": (
        f"Oak | {LONG}\nAsh | {LONG}\nElm | {LONG}",
        "row 1",
        f"Tree | What it is like\nAsh | {LONG}\nElm | {LONG}",
    ),
    "repeated-below": (
        "Oak | is | tall\nAsh | is | slim\nElm | is | wide",
        "row 1",
        "Tree | Habit\nOak | tall\nAsh | tall\nTree | Habit\nElm | tall",
    ),
    "set-apart": ("*Tree | *Habit\n" + WORDS, "row 1", "*Oak | *tall\n*Ash | *slim\n*Elm | *wide"),
    "first-row": (WORDS, "row 1", "#Tree | #Habit\n" + WORDS),
    # Row headers
    "given-row-headers": (PLAIN, "column 2", PLAIN, {"row_headers": 2}, {"row_headers": 1}),
    "given-first-data-column": (PLAIN, "column 1", PLAIN, {"row_headers": 0}, {}),
    "line-numbers": (
        "Line | Tree | Sown\n1 | Oak | 12\n2 | Ash | 15\n3 | Elm | 9",
        "column 1",
        "Rank | Tree | Sown\n1 | Oak | 12\n2 | Ash | 15\n3 | Elm | 9",
    ),
    "th-column": (
        "#Wood | #Tree | #Sown\n#North | #Oak | 12\n#South | #Ash | 15",
        "column 2",
        "#Wood | #Tree | #Sown\nNorth | #Oak | 12\nSouth | #Ash | 15",
    ),
    "keys-within-groups": (
        "#Body | Weight | 171 g\n^ | Build | Glass\n#Screen | Type | OLED\n^ | Size | 6 in",
        "column 2",
        "#Part | #Key | #Value\n#Body | Weight | 171 g\n^ | Build | Glass",
    ),
    "after-th-columns": (
        " | | #Sown\n#North | Oak | 12\n#South | Ash | 15",
        "column 2",
        " | | #Sown\nNorth | Oak | 12\nSouth | Ash | 15",
    ),
    "under-the-corner": (
        "Where | < | Sown\nNorth | Oak | 12\nSouth | Ash | 15",
        "column 2",
        "Wood | Tree | Sown\nNorth | Oak | 12\nSouth | Ash | 15",
    ),
    "under-a-tall-corner": (
        "Wood | Tree | Count | <\n^ | ^ | Sown | Sold\nNorth | Oak | 12 | 3\nSouth | Ash | 15 | 4",
        "column 2",
        "Wood | Area | Count | <\n^ | ^ | Sown | Sold\nNorth | 70 | 12 | 3\nSouth | 85 | 15 | 4",
    ),
    "names-within-groups": (
        "Wood | Tree | Sown\nNorth | Oak | 12\n | Ash | 15\nSouth | Elm | 9\n | Fir | 4",
        "column 2",
        "Wood | Tree | Sown\nNorth | Oak | 12\nEast | Ash | 15\nSouth | Elm | 9",
    ),
    "bold-names": (
        "#Owner | #Firm | #Sum\n*Ann | *Mill | 12\n*Ann | *Forge | 15",
        "column 2",
        "#Owner | #Firm | #Sum\n*Ann | *Mill | 12\n*Bob | *Forge | 15",
    ),
    "after-line-numbers": (
        "Line | Tree | Sown\n1 | Oak | 12\n2 | Ash | 15\n3 | Elm | 9",
        "column 2",
        "Line | Tree | Sown\n7 | Oak | 12\n2 | Ash | 15\n5 | Elm | 9",
    ),
    "amounts-first": (
        "2024 | 2023\n$1,200 | $900\n$300 | $450",
        "column 1",
        "Price | Sold\n$12 | 900\n$30 | 450",
    ),
    "first-column": (PLAIN, "column 1", "Sown\n12\n15\n9"),
    # Body rows
    "title-row": ("Nursery | < | <\n" + PLAIN, "row 1", "Hardwood | |" + BODY),
    "sentence-row": (f"{PLAIN}\n{LONG} | < | <{BODY}", "row 5", f"{PLAIN}\n{LONG}: | < | <{BODY}"),
    "caption-row": (
        "#Moor | <\nIts flag | <\n#Capital | Ely\n#Code | 44",
        "row 2",
        "#Moor | <\n*Government | <\n#Capital | Ely\n#Code | 44",
    ),
    "block-with-units": (
        f" | 2024 | 2023\n | £ | £{BODY}\nPlant | Land | Vans\n | £ | £{BODY}",
        "row 6",
        f" | 2024 | 2023\n | £ | £{BODY}\nPlant | none | none{BODY}",
    ),
    "closing-note": (PLAIN + "\nSource: the ledger | |", "row 5", PLAIN + "\nFir | |"),
    "repeated-header": (PLAIN + "\n" + PLAIN, "row 5", PLAIN + "\nFir | Sown | none" + BODY),
    "new-header": (
        " | 2024 | 2023" + BODY + "\n | 2022 | 2021" + BODY,
        "row 5",
        " | 2024 | 2023" + BODY + "\nFir | none | none" + BODY,
    ),
    "spanning-row": (
        PLAIN + "\nSoftwood | < | <" + BODY,
        "row 5",
        PLAIN + "\nFir | lost | <" + BODY,
    ),
    "valueless-item": (
        PLAIN + "\nCommitments and contingencies | |" + BODY,
        "row 5",
        PLAIN + "\nCommitments: | |" + BODY,
    ),
    "label-among-numbers": (
        PLAIN + "\nSoftwood | |" + BODY,
        "row 5",
        "Year | Sown | Sold\n2019 | 12 | 30\n2020 | 15 | 41\n2021 | 9 | 17\n2022 | |\n2023 | 4 | 8",
    ),
    "label-set-apart": (
        "#Tree | #Habit\n*Hardwood | \n" + WORDS,
        "row 2",
        "#Tree | #Habit\nFir | \n" + WORDS,
    ),
    # A second look
    "values-needed": (
        "Name | Contact | <\n^ | Phone | Mail",
        "row 2",
        "Name | Contact | <\n^ | Phone | Mail" + BODY,
    ),
    "first-band": (
        f" | 2024 | 2023\n | Trays | <{BODY}\n | Pots | <{BODY}",
        "row 2",
        f" | 2024 | 2023\n | Trays | <{BODY}",
    ),
    "too-many-heads": (blocks(17), "row 65", blocks(16) + "\n" + blocks(1)),
    # Parts
    "frozen-labels": (
        html("#Tree\nOak\nAsh") + html("#Sown | #Sold\n12 | 30\n15 | 41"),
        "table",
        html("#Tree\nOak\nAsh") + html("#Tree | #Sold\nOak | 30\nAsh | 41"),
    ),
    "headings-apart": (
        html("#Tree | #Sown | #Sold") + html(BODY),
        "table",
        html("#Tree | #Sown | #Sold") + f"<p>{LONG}</p>" + html(BODY),
    ),
    "rows-apart": (
        "".join(map(html, PLAIN.splitlines())),
        "table",
        "".join(html(f"({n}) | See page {n}") for n in range(1, 5)),
    ),
    # Clean-up
    "given-skipped-rows": (PLAIN, "row 2", PLAIN, {"skip_rows": 2}, {"skip_rows": 1}),
    "sheet-frame": (
        "# | #A | #B\n#1 | Tree | Sown\n#2 | Oak | 12\n#3 | Ash | 15",
        "row 1",
        "# | #A | #B\n#1 | 0.4 | 0.7\n#2 | 0.1 | 1.2\n#3 | 0.3 | 1.5",
    ),
    "preamble": ("Owner: | Ann | \n" + PLAIN, "row 1", "Wood | Count | <\n" + PLAIN),
    "top-right-remark": (" | | (in thousands)\n" + PLAIN, "row 1", " | | Restated\n" + PLAIN),
    "tall-label": (
        "#Tree | #Sown\nOak | \n^ | 12\n^ | 15",
        "row 2",
        "#Tree | #Sown\nOak | 9\n^ | 12",
    ),
    "stacked-rows": (
        "#Tree | #Sown\nOak<br>Ash | 12<br>15",
        "row 2",
        "#Tree | #Sown\nMean<br>height | 1.2<br>(0.4)",
    ),
    "bracketed-row": (
        " | 2024\nStaff [temporary] | 740\n^ | [95]",
        "row 3",
        " | 2024\nGain (loss) | 740\n^ | (95)",
    ),
    "periods-in-rows": (
        "Shares | March 2024 | 310 | March 2023 | 295",
        "table",
        "Oak | May 2024 | 310 | May 2023 | 295\nAsh | June 2024 | 31 | July 2023 | 29",
    ),
    "tall-records": (
        "Name | Shares\n^ | Value\nOak | 385\n^ | 58\nAsh | 350\n^ | 37",
        "table",
        "Name | Shares\n^ | (units)\nOak | 385\n^ | 58\nAsh | 350\n^ | 37",
    ),
    "column-groups": (
        "Tree | Sown | Tree | Sown\nOak | 12 | Ash | 15",
        "table",
        "Home | Goals | Away | Goals\nEly | 2 | Rye | 1",
    ),
    "wide-unit": (
        "<table><tr><td><td>2024<td>2023<tr><td colspan=2 align=right>£<td>£<tr><td>Oak<td>1<td>2",
        "row 2",
        "<table><tr><td><td>2024<td>2023<tr><td colspan=2>£<td>£<tr><td>Oak<td>1<td>2",
    ),
    "item-numbers": (
        "*4 | *Debtors | 2024\n | Trade | 12\n | Other | 15",
        "row 1",
        "*4 | *Debtors | 27\n | Trade | 12\n | Other | 15",
    ),
    "group-icon": (
        " | Tree | Sown\n<img src=a.gif alt=Fold> | Hardwood | <\n | Oak | 12\n | Ash | 15",
        "row 2",
        "Sold | Tree | Sown\n<img alt=Yes> | Fir | 9\n | Oak | 12\n | Ash | 15",
    ),
    "labels-second": (
        "Shares | | Total\n310.6 | Opening | 568\n— | Income | 83\n1.4 | Issued | 26",
        "column 1",
        "Rank | | Total\n1 | Oak | 568\n2 | Ash | 83\n3 | Elm | 26",
    ),
    "scale-beside-section": (
        " | 2024 | 2023\nSales: | (in millions) | <" + BODY,
        "row 2",
        " | 2024 | 2023\nTree | (in millions) | <" + BODY,
    ),
    "spacer-row": (
        "Tree | Sown | Sold\n---- | ---- | ----" + BODY,
        "row 2",
        "Tree | Sown | Sold\nFir | - | -" + BODY,
    ),
    "spacer-column": ("Tree | | Sown\nOak | | 12", "column 2", "#Tree | #Lost | #Sown\nOak | | 12"),
    "names-in-cells": (
        "Name: Ann | Age: 54\nName: Bob | Age: 61",
        "table",
        "Start | End\n9:00 | 17:00",
    ),
    "pairs-side-by-side": (
        "Name: | Ann | Age: | 54\nTown: | Ely | Role: | Chair",
        "table",
        "Name: | Town: | Age: | Role:\nAnn | Ely | 54 | Chair",
    ),
    # Paths
    "level-name": (
        "<table><thead><tr><th>measure<th>sales<tr><th>region<th></thead><tr><th>North<td>1",
        "column 1",
        "<table><thead><tr><th>measure<th>sales<tr><th>region<th>net</thead><tr><th>North<td>1",
    ),
    "letter-aside": ("Tree | A | B\n(a) | (b) | (c)" + BODY, "column 2", "(a) | (b) | (c)" + BODY),
    "scale-aside": (
        " | 2024 | 2023\n | (in millions) | <" + BODY,
        "column 2",
        " | Thousands | Share" + BODY,
    ),
    "wrapped-heading": (
        " | Trees | Trees\n | sown | sold" + BODY,
        "column 2",
        " | _Trees | _Trees\n | sown | sold" + BODY,
    ),
    "spread-heading": (
        " | 2024 | | 2023 |\n | Q1 | Q2 | Q1 | Q2\nOak | 1 | 2 | 3 | 4",
        "column 3",
        " | 2024 | | 2023 |\n | Q1 | Q2 | Q3 | Q4\nOak | 1 | 2 | 3 | 4",
    ),
    "sign-in-path": (
        " | Change | <\nOak | $12 | 3%\nAsh | 15 | 4%",
        "column 3",
        " | Change | <\nOak | 12% | 3%\nAsh | 15% | 4%",
    ),
    "compared-periods": (
        " | 2024 | 2023 | 2022 | Change | Change\nOak | 9 | 7 | 4 | 2 | 3",
        "column 6",
        " | 2024 | 2023 | 2022 | Change\nOak | 9 | 7 | 4 | 2",
    ),
    "dated-neighbour": (
        " | 2024 | Share | 2023 | Share\nOak | 9 | 7 | 4 | 2",
        "column 5",
        " | Units | Price | Options | Price\nOak | 9 | 7 | 4 | 2",
    ),
    "changing-corner": (
        f"Spring 2024 | Sown | Sold{BODY}\nSpring 2023 | Sown | Sold{BODY}",
        "row 1",
        f"{PLAIN}\n{PLAIN}",
    ),
    "dated-corner": (
        "June 30, 2024 | Sown | Sold" + BODY,
        "row 1",
        "June 30, 2024 | 2024 | 2023" + BODY,
    ),
}


@pytest.mark.parametrize("rule", CASES)
def test_example(rule):
    example, target, _, *options = CASES[rule]
    assert target in fired(example, rule, **(options[0] if options else {}))


@pytest.mark.parametrize("rule", CASES)
def test_near_miss(rule):
    _, target, near_miss, *options = CASES[rule]
    assert target not in fired(near_miss, rule, **(options[1] if options else {}))


def test_linked_headings_that_sort_are_headings():
    rows = f"\n{link('Oak', 'oak.html')} | tall\n{link('Ash', 'ash.html')} | slim"
    sorting = f"{link('Tree', '?by=tree')} | {link('Habit', '?by=habit')}"
    assert fired(sorting + rows, "first-row") == ["row 1"]
    assert fired(f"{link('Elm', 'elm.html')} | wide{rows}", "reads-like-the-body") == ["row 1"]


def test_a_value_that_spans_its_row_is_no_heading():
    box = "#Born | 1 May 1980 | <\n#Town | Ely | <\n#2001 | Rovers | 110\n#2004 | City | 150"
    assert fired(box, "th-keys") == ["row 1"]


def test_an_empty_column_does_not_hide_the_th_column_after_it():
    table = read("#Grower | #Tree | #Sown\n | #Oak | 12\n | #Ash | 15")
    assert (row_paths(table), [c.text for c in table.cells()]) == (["Oak", "Ash"], ["12", "15"])


def test_years_name_the_rows_of_a_label_that_is_written_once():
    table = read(" | Year | North\nSales | 2024 | 90\n | 2023 | 80\nRent | 2024 | 9\n | 2023 | 8")
    assert row_paths(table) == ["Sales > 2024", "Sales > 2023", "Rent > 2024", "Rent > 2023"]


def test_a_blank_label_takes_nothing_from_another_column():
    table = read(" | Year | Pay\n*Ann | |\n | 2024 | 90\n | 2023 | 80\n*Bo | |\n | 2024 | 70")
    assert row_paths(table) == ["Ann > 2024", "Ann > 2023", "Bo > 2024"]


def test_a_month_without_values_is_no_section():
    table = read("# | #2001\n#January |\n#February |\n#March | 510\n#April | 620")
    assert row_paths(table) == ["January", "February", "March", "April"]


@pytest.mark.parametrize(
    ("second", "title", "first_path"),
    [("(by gifts)", "Donors (by gifts)", "Oak"), ("North", "Donors", "North > Oak")],
)
def test_two_rows_above_a_table_with_no_head(second, title, first_path):
    table = read(f"#Donors | < | <\n#{second} | < | <{BODY}")
    assert (table.title, row_paths(table)[0]) == (title, first_path)


def test_every_rule_has_a_case():
    assert sorted(rule.name for rule in RULES) == sorted(CASES)


def test_the_manual_lists_every_rule_with_its_reason():
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    rows = [f"| `{r.name}` | {r.role} | {r.tier.name.lower()} | {r.reason} |" for r in RULES]
    assert [row for row in rows if row not in manual] == []
