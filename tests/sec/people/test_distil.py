import pytest

from tests.sec.people.support import blocks, officers, people, table


def listed(*rows):
    return table("Name | Age | Position", *rows)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Robert T. Lee", "ROBERT LEE"),
        ("Robert Lee", "Bob Lee"),
        ("William Lee", "Bo Lee"),
        ("Timothy Lee", "Tim Lee"),
        ("J. Ray Lee", "Ray Lee"),
        ("Robert T. Lee", "R. T. Lee"),
        ("Robert Lee, Jr.", "Dr. Robert Lee"),
        ("Renée Núñez", "Renee Nunez"),
        ("Jane Roe-Lee", "Jane Roe Lee"),
        ("Frederick “Buck” Lee", "Buck Lee"),
    ],
)
def test_two_spellings_make_one_record(one, other):
    markup = listed(f"{one} | 54 | President") + blocks(
        f"{other}, 54, has been a director since 2015."
    )
    (person,) = officers(markup).people
    assert person[:4] == (one, 54, "President", 2015)
    assert [(place.table, place.paragraph) for place in person.found] == [(None, 1), (1, None)]


@pytest.mark.parametrize(
    ("one", "other", "age"),
    [
        ("James Lee", "John Lee", 54),
        ("John Lee, Jr.", "John Lee III", 31),
        ("John Lee", "John Lee, Jr.", 31),
        ("John A. Lee", "John B. Lee", 55),
    ],
)
def test_relatives_stay_apart(one, other, age):
    markup = listed(f"{one} | 54 | President", f"{other} | {age} | Treasurer")
    assert people(markup) == [(one, 54, "President", None), (other, age, "Treasurer", None)]


def test_a_surname_that_fits_two_people_joins_neither():
    markup = listed("James Lee | 54 | President", "John Lee | 54 | Treasurer")
    found = people(blocks("Mr. Lee, 54, has been a director since 2015.") + markup)
    assert [since for *_, since in found] == [None, None]


def test_a_list_is_believed_before_a_sentence():
    markup = blocks("Jane Lee, 53, is Treasurer.") + listed("Jane Lee | 54 | President")
    assert people(markup) == [("Jane Lee", 54, "President", None)]


def test_pay_and_people_spell_a_name_alike():
    pay = table(
        "Name and Principal Position | Year | Salary | All Other Compensation",
        "J. T. LEE, President | 2024 | 500,000 | 1,000",
        "O. Kay, Treasurer | 2024 | 300,000 | 1,000",
    )
    found = officers(listed("Jane T. Lee | 54 | President") + blocks("We thank Omar Kay.") + pay)
    assert [row.name for row in found.compensation] == ["Jane T. Lee", "Omar Kay"]
    assert [person[:3] for person in found.people] == [
        ("Jane T. Lee", 54, "President"),
        ("Omar Kay", None, "Treasurer"),
    ]
