import pytest

from tests.sec.people.support import blocks, officers, people, table

LEE = ("Jane Lee", 54, "President, Acme Widgets", 2015)
KAY = ("Omar Kay", 61, "Retired Partner, Birch Capital", 2009)
FIELDS = (
    {"name": "Jane Lee", "age": 54, "title": LEE[2], "year": 2015, "mr": "Ms. Lee"},
    {"name": "Omar Kay", "age": 61, "title": KAY[2], "year": 2009, "mr": "Mr. Kay"},
)
STORY = "{mr} brings long experience of trade. She has been a director of Other Mills since 1999."


def card(*rows):
    return table(*rows, head=0)


CARDS = {
    "one cell": card("{name} / {title} / Age: {age} / Director since: {year}"),
    "no colons": card("{name} / {title} / Director since {year} / Age {age} | " + STORY),
    "one line": blocks("<b>{name}</b>", "{title}", "Age {age} | Director since {year}", STORY),
    "bullets": blocks("{name}", "{title}", "Independent • Director Since May {year} • Age {age}"),
    "label over number": blocks("{name}", "{title}", "AGE", "{age}", "DIRECTOR SINCE", "{year}"),
    "number over label": blocks("{name}", "{title}", "{age}", "Age", "{year}", "Director since"),
    "label on two lines": card("{name} / {title} | AGE / {age} | DIRECTOR / SINCE / {year}"),
    "row of labels": card("2>{name}", "2>{title}", "Age | Director Since", "{age} | {year}"),
    "labels beside name": table("{name} | Age | Director Since", "{title} | {age} | {year}"),
    "label beside value": card("2>{name}", "2>{title}", "Age: | {age}", "Director since: | {year}"),
    "age left of name": card("Age: {age} / Joined the Board: {year} | {name} / {title} / " + STORY),
    "long list before name": card(
        "Age: {age} / Director since {year}" + " / Audit" * 20 + " | {name} / {title}"
    ),
    "age above name": blocks("Age: {age}", "Director since: {year}", "{name}", "{title}", STORY),
    "fields above name": blocks("Director since {year}", "Age {age}", "{name}", "{title}", STORY),
    "since above name": blocks("Director since {year}", "{name}", "{title}", "Age {age}"),
    "a block for each line": blocks(
        "{name}, {age}", "{title}", "She has been a", "director since", "our listing in {year}."
    ),
    "since left of name": card("Director since {year} | {name} / {title} / Age {age}"),
    "nested": "<table><tr><td><b>{name}</b><br>{title}</td><td>"
    + card("Age | {age}", "Director since | {year}")
    + "</td></tr></table>",
    "heading above table": "<h3>{name}</h3>"
    + card("Boulder, Colorado / Age: {age} / Director since: {year} | {title} / " + STORY),
    "years old": blocks("{name}", "{title}", "{age} years old", "Board member since {year}"),
    "age in the heading": blocks("<b>{name}, {age}</b>", "{title}", "Director since {year}"),
    "age in brackets": card("{name} ({age}) | {title} | Director since {year}"),
    "footnote marks": card(
        "{name}<sup>1</sup> / {title} / Age: {age}<sup>2</sup> / Director since {year}*"
    ),
    "labelled title": blocks(
        "{name}", "Age: {age}", "Director since: {year}", "Principal Occupation:", "{title}"
    ),
    "other boards": card(
        "<b>{name}</b> / {title} | Other boards: / Elm Harbor / Walter Finch | "
        "Age: {age} / Director since: {year}"
    ),
    "joined": card("{name} / {title} / Independent / Age: {age} / Joined: {year}"),
    "all in one line": blocks("{name} | Age: {age} | Director Since: {year}", "{title}"),
    "glued": blocks("{name}", "{title}", "<b>Director since</b>{year}<b>Age</b>{age}"),
    "dated age": blocks(
        "{name}", "{title}", "Age at Annual Meeting: {age}", "Director since {year}"
    ),
    "no separators": blocks("{name} Age {age} Director since {year}", "{title}"),
    "photo": card(
        '<img alt="Photo of Someone Else"> | {name} / {title} / Age {age} / Director since {year}'
    ),
    "age in the story": card(
        "{name} / {title} / Director since {year} | {mr}, {age}, studied law."
    ),
    "first elected": blocks("{name}", "{title}", "Age: {age}", "Year First Elected: {year}"),
    "tenure": blocks("{name}", "{title}", "Age: {age}", "Tenure: 9 years (since {year})"),
}


@pytest.mark.parametrize("layout", CARDS)
def test_cards(layout):
    cards = "".join(CARDS[layout].format(**fields) for fields in FIELDS)
    assert people("<h2>Nominees for Director</h2>" + cards) == [LEE, KAY]


@pytest.mark.parametrize(
    "rows",
    [
        ["{name} / {title} / Age: {age} / Director since: {year}"],
        ["{name}", "{title}", "Age: {age}", "Director since: {year}"],
        ["2>{name}", "2>{title}", "Age | {age}", "Director since | {year}"],
        ["2>{name}", "2>{title}", "Director since | Age", "{year} | {age}"],
        ["3^<img> | {name} / {title}", "Age {age}", "Director since {year}"],
    ],
)
def test_cards_side_by_side(rows):
    assert people(card(*(" | ".join(row.format(**f) for f in FIELDS) for row in rows))) == [
        LEE,
        KAY,
    ]


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("JANE T. LEE", "JANE T. LEE"),
        ("Jane Lee, Ph.D., M.B.A.", "Jane Lee"),
        ("Admiral Jane Lee, USN (Ret.)", "Jane Lee"),
        ("Jane T. / Lee", "Jane T. Lee"),
        ("JANE / LEE", "JANE LEE"),
        ("Jane Lee INDEPENDENT", "Jane Lee"),
        ("1. Jane Lee", "Jane Lee"),
        ("Jane “Jay” Lee", "Jane “Jay” Lee"),
        ("The Lord Lee", "The Lord Lee"),
        ("The Rt. Hon. Lord Tarrant CH", "Lord Tarrant"),
        (
            "The Rt Hon the Baroness Tarrant of Upper Harrow, DBE",
            "the Baroness Tarrant of Upper Harrow",
        ),
        ("LORD TARRANT OF HARROW KCMG", "LORD TARRANT OF HARROW"),
        ("Lord John Tarrant", "John Tarrant"),
        ("Sir John Tarrant GCB FREng", "John Tarrant"),
    ],
)
def test_names_on_cards(printed, name):
    assert people(card(f"{printed} / Age: 54 / Director since: 2015")) == [
        (name, 54, "Director", 2015)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Jane Lee, 54, has served as Treasurer since 2019 and as a director since 2015.",
        "Jane Lee, age 54, has been our Treasurer since 2019. She joined our Board in May 2015.",
        "Jane Lee (54) - Ms. Lee is Treasurer. She has been a director of the Company since 2015.",
        "Jane Lee (age 54) is the Treasurer. She was elected to the Board of Directors in 2015.",
        "Jane Lee. Ms. Lee is 54 years old and has been Treasurer since 2019. Director since 2015.",
        "Jane Lee has been Treasurer since 2019. She is 54 years old, "
        "and became a director in 2015.",
        "Jane Lee has been Treasurer since 2019. Director since 2015. Age 54.",
        "Jane Lee, Treasurer, age 54. Member of the Board of Directors since 2015.",
        "Jane Lee, 54, Treasurer. She has served on Harbor Lantern's Board since June 3, 2015.",
        "Jane Lee, 54 years of age, is Treasurer. Since 2015, she has served as a director.",
        "The Board named Jane Lee, 54, as Treasurer. She has been a director of Harbor since 2015.",
        "Jane Lee will join us.</p><p>Ms. Lee, 54, is Treasurer, "
        "and has been a director since 2015.",
        "Jane Lee, 54, is Treasurer. She has been one of our directors since our founding in 2015.",
        "Jane Lee, 54, is Treasurer. She has been a director and our Secretary since 2015.",
        "Jane Lee, 54, is Treasurer. She was first elected a director of the Company in 2015.",
        "Jane Lee, 54, is Treasurer. "
        "She has served as a member of our board of directors (the “Board”) since 2015.",
        "Jane Lee—Ms. Lee, who is 54, is Treasurer. She has been a director since 2015.",
        "Jane Lee, Treasurer, 54. Director since 2015.",
    ],
)
def test_sentences(text):
    assert people(blocks(text)) == [("Jane Lee", 54, "Treasurer", 2015)]


@pytest.mark.parametrize(
    "seat",
    [
        "She has been a director of Other Mills since 2001.",
        "She has been Managing Director since 2001.",
        "She joined the board of Other Mills in 2001.",
        "She has served on the Other Mills board since 2001.",
    ],
)
def test_another_seat_is_not_this_board(seat):
    assert people(blocks(f"Jane Lee, 54, is Treasurer. {seat}")) == [
        ("Jane Lee", 54, "Treasurer", None)
    ]


@pytest.mark.parametrize(
    "story",
    [
        "has been chief executive officer of Birch Staffing, Inc., a supplier of nurses, since "
        "2005, and a director of the company since 2003.",
        "has been President of Birch Staffing since 2005 and a director since 2003.",
        "founded Birch Staffing in 1990. She has served on its board since 2003.",
        "is President of Birch Staffing. She became a director of the company in 2003.",
    ],
)
@pytest.mark.parametrize("filer", ["of the Company", "of Harbor Lantern", "of ours"])
def test_a_seat_that_may_be_her_employers_gives_way_to_the_filers(story, filer):
    text = f"Jane Lee, 54, {story} Ms. Lee has been a director {filer} since October 2014."
    assert people(blocks(text))[0][3] == 2014


@pytest.mark.parametrize(
    "story",
    [
        "has been President of Birch Staffing since 2005 and a director since 2003.",
        "has been Vice President of Sales since 2005 and a director since 2003. "
        "She has been a director of the Bank since 1999.",
    ],
)
def test_a_bare_seat_is_the_filers_where_nothing_speaks_against_it(story):
    assert people(blocks(f"Jane Lee, 54, {story}"))[0][3] == 2003


@pytest.mark.parametrize(
    ("story", "position"),
    [
        (
            "has served as a director since June 2005 and as our Chief Executive Officer since "
            "July 2005",
            "Director and Chief Executive Officer",
        ),
        (
            "has served as an Executive Vice President since 2003 and as our Chief Financial "
            "Officer since 2002",
            "Executive Vice President and Chief Financial Officer",
        ),
        ("has been Secretary since 2001, and President since 2005", "Secretary and President"),
        ("has been Secretary since 2001. She is also our CFO", "Secretary and CFO"),
        ("joined us as Controller in 1990 and has been President since 2002", "President"),
        ("served as Treasurer from 1990 to 2002. She has been our CEO since 2002", "CEO"),
        ("has been a director since 2001. Since 2007 Ms. Lee has been our CEO", "Director and CEO"),
        ("was elected a director in 2001 and was appointed CEO in 2007", "Director and CEO"),
        ("became Treasurer in 1995 and was named CFO in 2001", "CFO"),
        ("became CEO in 1995 and was named Chairman in 2001", "CEO and Chairman"),
        (
            "has served as a director since 2001, as President since 2002 "
            "and as CEO of Harbor since 2010",
            "Director, President and CEO of Harbor",
        ),
        ("has been a director since 2001. Her husband is our CEO", "Director"),
        ("has been a director since 2001. She is a retired CEO", "Director"),
        ("has been a director since 2001. She joined Birch, and became CEO in 1999", "Director"),
        ("has been our CEO since 2002. She was named CFO in 1990", "CEO"),
        ("has been our CEO since 2002. She has served as CEO since our listing", "CEO"),
        ("has been Secretary since 2001. She served as President from 1990 to 2001", "Secretary"),
        ("has been Secretary since 2001. She is President of Birch Mills", "Secretary"),
        ("has been Secretary since 2001 and is Chair of the Audit Committee", "Secretary"),
        (
            "has been Chairman of Birch Mills since 2001 and its President since 1999",
            "Chairman of Birch Mills",
        ),
    ],
)
def test_the_first_office_does_not_hide_a_chief_one_that_is_still_held(story, position):
    assert people(blocks(f"Jane T. Lee, 54, {story}."))[0][2] == position


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("CHAIRMAN OF THE BOARD AND CHIEF EXECUTIVE", "OFFICER"),
        ("FORMER DEPUTY MINISTER OF TRADE FOR", "COASTAL REGIONS"),
        ("FORMER DEPUTY MINISTER OF TRADE FOR COASTAL", "REGIONS"),
        ("Chairman of the Board of Birch", "Mills and Foundries"),
        ("CHAIRMAN OF THE BOARD AND CHIEF EXECUTIVE.", ""),
        ("CHAIRMAN OF THE BOARD AND CHIEF EXECUTIVE", ""),
    ],
)
def test_a_position_goes_on_past_the_end_of_a_line(line, rest):
    text = f"""
[PHOTO]        JANE T. LEE, 54, {line}
               {rest and f"{rest}. "}Ms. Lee joined the company as an engineer in 1960
               and ran several of its plants before taking her present post.
"""
    assert people(text)[0][2] == f"{line} {rest}".strip(". ")


@pytest.mark.parametrize(
    ("below", "position"),
    [
        ("Chief Financial Officer", "Senior Vice President, Chief Financial Officer"),
        ("Director since 2015", "Senior Vice President"),
    ],
)
def test_a_comma_leaves_a_title_open(below, position):
    assert people(blocks("Jane T. Lee, 54", "Senior Vice President,", below))[0][2] == position


def test_several_people_in_one_paragraph():
    text = "JANE LEE (54) - Mrs. Lee is Treasurer. "
    text += "OMAR KAY, JR. (61) - Mr. Kay has been a director since 2009."
    assert people(blocks(text)) == [
        ("JANE LEE", 54, "Treasurer", None),
        ("OMAR KAY, JR.", 61, "Director", 2009),
    ]


def test_biographies_that_end_with_an_age_and_run_on():
    text = (
        "Jane Lee, Chairman of the Board, Age 54. Omar Kay has been Treasurer since 2019. Age 61."
    )
    assert people(blocks(text)) == [
        ("Jane Lee", 54, "Chairman of the Board", None),
        ("Omar Kay", 61, "Treasurer", None),
    ]


def test_a_card_with_no_name_does_not_take_the_next_one():
    nameless = card('<img src="name.gif"> / Age: 70 / Director since: 1990')
    lee, kay = (CARDS["one cell"].format(**fields) for fields in FIELDS)
    assert people(lee + nameless + kay) == [LEE, KAY]


def test_a_person_may_have_two_cards_in_a_row():
    lee, kay = (CARDS["one line"].format(**fields) for fields in FIELDS)
    assert people(lee + lee + kay) == [LEE, KAY]


def test_a_name_far_from_its_age_is_known_from_the_table_of_holdings():
    long_card = blocks("Jane Lee", *["Chair of many things"] * 10, "Age: 54")
    assert people(long_card) == []
    holdings = table("Holder | Shares", "Jane Lee | 12,000", "Omar Kay | 9,000")
    assert [person[:2] for person in people(long_card + holdings)] == [("Jane Lee", 54)]


def test_the_filer_is_known_by_the_name_that_it_uses():
    text = "Jane Lee, 54, is Treasurer. She has been a director of HLC since 2015."
    assert people(blocks(text))[0][3] is None
    assert people(blocks("HLC's sales rose. " * 5, text))[0][3] == 2015


def test_fixed_width_cards():
    text = """
                     ELECTION OF DIRECTORS

 [PHOTO]     JANE T. LEE              AGE 54         DIRECTOR SINCE 1985
             PRESIDENT, ACME WIDGETS

 [PHOTO]     OMAR KAY                                Director since 1979
                                                     Age 61

             Mr. Kay is Treasurer of Birch Mills.
"""
    assert people(text) == [
        ("JANE T. LEE", 54, "PRESIDENT, ACME WIDGETS", 1985),
        ("OMAR KAY", 61, "Treasurer of Birch Mills", 1979),
    ]


@pytest.mark.parametrize(
    "markup",
    [
        blocks("Jane T. Lee", "Average age: 62"),
        blocks("Jane T. Lee", "Mandatory retirement age: 75"),
        blocks("Jane T. Lee may retire at age 62 with a full pension, as President."),
        blocks(
            "Years of credited service are: Mr. Lee, 22; J. R. Kay, 31; and Ann B. Roe, 25. "
            "The President has 9."
        ),
        blocks(
            "Mr. Lee (22), Mr. Kay (31) and Ms. "
            "Roe (25) have those years of credited service as officer."
        ),
        blocks("See Accounting Standards Update, 25, and Regulation Fair Disclosure (34)."),
        table("Name | Age 55 | Age 65", "Jane T. Lee | $10,000 | $20,000"),
        table("Name | Plan | Value", "Jane T. Lee | Pension | 17,115")
        + card("Retirement date | Age 65"),
        table(
            "Name | Shares",
            "Jane T. Lee (24) | 17,115",
            "Omar B. Kay (25) | 2,000",
            "All directors | 19,115",
        ),
        table(
            "Locomotives | Owned | Average Age",
            "Multiple Purpose | 5,971 | 24",
            "Yard Switchers | 122 | 44",
        ),
    ],
)
def test_decoys(markup):
    assert people(markup) == []


def test_a_record_says_where_it_was_found():
    (person,) = officers(blocks("Officers", "Jane Lee, 54, is Treasurer.")).people
    assert [place._asdict() for place in person.found] == [
        {"document": 1, "table": None, "row": None, "paragraph": 2}
    ]


@pytest.mark.parametrize(
    ("story", "since"),
    [
        ("became a director upon completion of the merger in July 2015", 2015),
        ("was appointed Chief Financial Officer and a director in 2015", 2015),
        ("was first elected a director at the 2015 Annual Meeting", 2015),
        ("was a director from 2001 to 2008 and since 2015", 2015),
        ("is President of Birch Bank, where she has been a director since 1999", None),
        ("serves on the board of Other Mills (director since 1999)", None),
        ("has been our Sales Director since 1999", None),
    ],
)
def test_the_year_of_the_seat(story, since):
    assert people(blocks(f"Jane T. Lee, 54, {story}."))[0][3] == since


@pytest.mark.parametrize(
    ("field", "since"),
    [
        ("Board Service: 2015 - Present", 2015),
        ("Years of board service: 9 (since 2015)", 2015),
        ("Other boards: Other Mills, director since 1999", None),
    ],
)
def test_the_year_on_a_card(field, since):
    assert people(blocks("Jane T. Lee", "Age: 54", field))[0][3] == since


def test_a_mark_in_a_table_of_holdings_is_no_age_even_beside_no_shares():
    holders = [f"{name} | Director | 5,000" for name in ("Jane Lee", "Omar Kay", "Ann Roe")]
    assert people(table("Name | Title | Shares", *holders, "Ida B. Fox (23) | Director | —")) == []
