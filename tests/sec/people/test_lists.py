import pytest

from tests.sec.people.support import blocks, people, table

LEE = ("Jane Lee", 54, "President and Director", 2015)
KAY = ("Omar Kay", 61, "Chairman of the Board", 2009)
HEAD = "Name | Age | Position | Director Since"
ROW_LEE = "Jane Lee | 54 | President and Director | 2015"
ROW_KAY = "Omar Kay | 61 | Chairman of the Board | 2009"
STORY = "studied law, and then worked for many years in the lantern trade at home and abroad. " * 4

LISTS = {
    "plain": table(HEAD, ROW_LEE, ROW_KAY),
    "unstyled headings": table(HEAD, ROW_LEE, ROW_KAY, head=0),
    "sections": table(HEAD, "4>Class I Directors", ROW_LEE, "Continuing Directors | | |", ROW_KAY),
    "marks": table(
        "Name | Age (1) | Position | Director Since",
        "Jane Lee (2)(3) | 54 | President and Director | 2015 (4)",
        "Omar Kay* | 61<sup>5</sup> | Chairman of the Board | May 2009",
    ),
    "title under name": table(
        "Nominee | Director Since | Age",
        "Jane Lee / President and / Director | 2015 | 54",
        "Omar Kay / Independent / Chairman of the Board | 2009 | 61",
    ),
    "title in next row": table(
        "Name and Principal Occupation | Age | Year First Elected",
        "Jane Lee | 54 | 2015",
        "President and Director | |",
        "Omar Kay | 61 | 2009",
        "Chairman of the Board | |",
    ),
    "age beside title": table(
        "Name and Principal Occupation | Age | Served as Director Since",
        "Jane Lee | |",
        "President and Director | 54 | 2015",
        "Omar Kay | |",
        "Chairman of the Board | 61 | 2009",
    ),
    "one column": table(
        "Name, Age and Position | Director Since",
        "Jane Lee, 54, President and Director | 2015",
        "Omar Kay (61) / Chairman of the Board | 2009",
    ),
    "age in brackets, no heading": table(
        "Director | Occupation | Director Since",
        "Jane Lee (54) | President and Director | 2015",
        "Omar Kay, 61 | Chairman of the Board | 2009",
    ),
    "fund": table(
        "Name, Address and Age | Position(s) Held with Fund | "
        "Term of Office and Length of Time Served",
        "Jane Lee / 12 Elm Street, Suite 40 / Age: 54 | President and Director | Until 2027; "
        "since 2015",
        "Omar Kay / 12 Elm Street, Suite 40 / 61 | Chairman of the Board | Since 2009",
    ),
    "biographies below": table(HEAD, ROW_LEE, f"4>Ms. Lee {STORY}", ROW_KAY, f"4>Mr. Kay {STORY}"),
    "since in biographies": table(
        "Name | Age | Position",
        "Jane Lee | 54 | President and Director",
        f"3>Ms. Lee has been a director since 2015. She {STORY}",
        "Omar Kay | 61 | Chairman of the Board",
        f"3>Mr. Kay joined the Board in 2009. He {STORY}",
    ),
    "biographies beside": table(
        "Name | Age | Business Experience",
        f"Jane Lee | 54 | Ms. Lee has been President and Director since 2015. She {STORY}",
        f"Omar Kay | 61 | Chairman of the Board since 2012; director since 2009. He {STORY}",
        head=0,
    ),
    "a table each": table(HEAD, ROW_LEE) + blocks(STORY) + table(ROW_KAY, head=0) + blocks(STORY),
    "headings apart": table(HEAD) + table(ROW_LEE, ROW_KAY, head=0),
    "headings again": table(HEAD, ROW_LEE, HEAD, ROW_KAY),
    "photo first": table(" | " + HEAD, "<img> | " + ROW_LEE, "<img> | " + ROW_KAY),
    "class first": table("Class | " + HEAD, "I | " + ROW_LEE, "II | " + ROW_KAY),
    "surname first": table(
        HEAD,
        *(
            r.replace("Jane Lee", "Lee, Jane").replace("Omar Kay", "Kay, Omar")
            for r in (ROW_LEE, ROW_KAY)
        ),
    ),
    "stacked headings": table(
        " | | | Director | Term",
        "Name | Age | Position | Since | Expires",
        ROW_LEE + " | 2027",
        ROW_KAY + " | 2026",
        head=2,
    ),
    "officer since too": table(
        "Name | Age | Position | Officer Since | Director Since",
        "Jane Lee | 54 | President and Director | 2001 | 2015",
        "Omar Kay | 61 | Chairman of the Board | 2002 | 1998-2003, 2009",
    ),
    "age and year in one column": table(
        "Name | Position | Age / Director Since",
        "Jane Lee | President and Director | 54 / 2015",
        "Omar Kay | Chairman of the Board | 61 / 2009",
    ),
    "all in one row": table(
        HEAD,
        "Jane Lee / Omar Kay | 54 / 61 | President and Director / Chairman of the Board | "
        "2015 / 2009",
    ),
    "two lists side by side": table(f"{HEAD} | {HEAD}", f"{ROW_LEE} | {ROW_KAY}"),
    "title above name": table(
        "Position and Name | Age | Director Since",
        "President and Director / Jane Lee | 54 | 2015",
        "Chairman of the Board / Omar Kay | 61 | 2009",
    ),
    "year in the name's cell": table(
        "Name, Age and Year First Elected Director | Principal Occupation",
        "Jane Lee, 54, 2015 | President and Director",
        "Omar Kay (61) (2009) | Chairman of the Board",
    ),
    "since in paragraphs below": table("Name | Age | Position", ROW_LEE[:-7], ROW_KAY[:-7])
    + blocks(
        f"Ms. Lee has been a director since 2015. She {STORY}",
        f"Omar Kay joined our Board in 2009. He {STORY}",
    ),
    "dated age": table(HEAD.replace("Age", "Age as of the Annual Meeting"), ROW_LEE, ROW_KAY),
    "fixed width": """
     Name                   Age    Position                  Director Since
     ----                   ---    --------                  --------------
     Jane Lee..............  54    President and                  2015
                                     Director
     Omar Kay (1)..........  61    Chairman of the Board          2009
""",
    "fixed width, biographies between": """
                                                                Director
     Name                   Age    Position                       Since
     ----                   ---    --------                     --------
     Jane Lee                54    President and Director         2015

          Ms. Lee studied law, and then worked for many years in the lantern
     trade at home and abroad, where she led the sales of several large mills.

     Omar Kay                61    Chairman of the Board          2009

          Mr. Kay studied law, and then worked for many years in the lantern
     trade at home and abroad, where he led the sales of several large mills.
""",
}


@pytest.mark.parametrize("layout", LISTS)
def test_lists(layout):
    assert people(LISTS[layout]) == [LEE, KAY]


def test_an_officers_year_is_no_seat_on_the_board():
    markup = table(
        "Name | Age | Title | Position Held Since",
        "Jane Lee | 54 | Managing Director | Since 2015",
        "Rhea Brand | 48 | Treasurer | Since 2020",
    )
    assert people(markup) == [
        ("Jane Lee", 54, "Managing Director", None),
        ("Rhea Brand", 48, "Treasurer", None),
    ]


def test_a_bare_since_is_no_seat_for_those_listed_as_officers():
    markup = table(
        "Directors | Age | Position | Since",
        "4>Executive Officers",
        "Jane Lee | 54 | President | 2001",
        "4>Outside Directors",
        ROW_KAY,
    )
    assert people(markup) == [("Jane Lee", 54, "President", None), KAY]


def test_a_board_matrix():
    markup = table(
        " | Jane Lee | Omar / Kay",
        "Finance | ● | ●",
        "Age | 54 | 61",
        "Director since | 2015 | 2009",
    )
    assert people(markup) == [
        ("Jane Lee", 54, "Director", 2015),
        ("Omar Kay", 61, "Director", 2009),
    ]


def test_a_matrix_of_surnames_adds_to_people_named_elsewhere():
    named = table("Name | Director Since", "Jane Lee | 2015", "Omar Kay | 2009")
    matrix = table(" | Lee | Kay | Average", "Finance | ● | ● |", "Age | 54 | 61 | 58")
    assert people(named + matrix) == [
        ("Jane Lee", 54, "Director", 2015),
        ("Omar Kay", 61, "Director", 2009),
    ]


@pytest.mark.parametrize(
    "markup",
    [
        table(
            "Name | Age | Years of Credited Service | Annual Benefit",
            "Jane Lee | 54 | 20 | $90,000",
        ),
        table("Name | Normal Retirement Age | Position", "Jane Lee | 65 | President"),
        table("Vessel Name | Age | Flag", "Nordic Star | 24 | Panama", "Ocean Pearl | 31 | Malta"),
        table("Name | Position", "Jane Lee | President", "Omar Kay | Treasurer"),
    ],
)
def test_other_tables_make_no_people(markup):
    assert people(markup) == []


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("Name | Age/Director Since", "Jane Lee | 54/2015"),
        ("Name | Age | Director Since", "Jane Lee | 54 | 7/1/2015"),
        ("Name | Age | Director Since", "Jane Lee | 54 | FY2015"),
        (
            "Name | Age | Bank Director Since | Company Director Since",
            "Jane Lee | 54 | 1990 | 2015",
        ),
        ("Name | Age | Principal Occupation | First Elected", "Jane Lee | 54 | Farmer | 2015"),
    ],
)
def test_the_column_of_the_year(head, row):
    ((_, age, _, since),) = people(table(head, row))
    assert (age, since) == (54, 2015)


def test_a_surname_first_with_a_suffix():
    assert (
        people(table(HEAD, "Kay, Omar T., Jr. | 61 | Director | 2009"))[0][0] == "Omar T. Kay, Jr."
    )


def test_a_title_by_the_name_comes_before_a_career_with_no_office():
    markup = table(
        "Name | Business Experience | Age", "President / Jane Lee | Joined in 1990. | 54"
    )
    assert people(markup) == [("Jane Lee", 54, "President", None)]


def test_a_lead_in_may_stand_for_the_headings():
    markup = table("Jane Lee | 54 | President", "Omar Kay | 61 | Treasurer", head=0)
    assert people(markup) == []
    assert len(people(blocks("Our executive officers are:") + markup)) == 2


def test_a_matrix_of_surnames_that_the_filing_addresses():
    markup = table(" | Lee | Kay", "Age | 54 | 61", "Position | President | Chairman")
    story = blocks("Jane Lee leads us. Ms. Lee came from a mill.")
    assert people(markup + story) == [("Jane Lee", 54, "President", None)]


def test_a_card_is_no_row_of_headings():
    markup = table(
        "Director / Age: 47 / Director since 2020 | A trustee of a school since 1980",
        "Jane Lee / Age: 54 / Director since 2015 | Ms. Lee led a mill from 1991 on.",
    )
    assert [person[3] for person in people(markup) if person[1] == 54] == [2015]


@pytest.mark.parametrize(
    "story", ["Director since 2015", "On June 3, 2015, Ms. Lee was appointed to our Board."]
)
def test_the_year_may_stand_under_the_name_further_on(story):
    markup = table("Name | Age | Position", "Jane Lee | 54 | Director")
    assert people(markup + blocks("<b>Jane Lee</b>", story))[0][3] == 2015


@pytest.mark.parametrize("label", ["(vacant)", "Vacancy", "Open Seat", "To be named"])
@pytest.mark.parametrize("rest", [" | Class II Director | ", "— | Class II Director | 2001"])
def test_a_vacant_seat_adds_nothing_to_the_person_above(label, rest):
    markup = table(HEAD, "Jane Lee | 54 | President | ", f"{label} | {rest}", ROW_KAY)
    assert people(markup) == [("Jane Lee", 54, "President", None), KAY]
