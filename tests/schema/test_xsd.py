import pytest

from tests.schema.support import xsd_of

XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'


def column(texts):
    return "<r>" + "".join(f"<v>{text}</v>" for text in texts) + "</r>"


@pytest.mark.parametrize(
    ("seen", "accepted", "refused"),
    [
        (["1", "20"], ["-300000000000"], ["1.5", "ten", ""]),
        (["1", "2.5"], ["-0.001"], ["1,5", "1e3"]),
        (["1", "6.02e23"], ["0.5"], ["ten"]),
        (["1" * 30, "2"], ["-" + "9" * 40 + ".5"], ["ten"]),
        (["2024-02-29", "2025-01-01"], ["1999-12-31"], ["2023-02-29", "2024"]),
        ([" 2024-02-29\n", "2025-01-01"], ["1999-12-31"], ["soon"]),
        (["2024-02-29T10:00:00Z"] * 2, ["2025-01-01T00:00:00"], ["2025-01-01"]),
        (["true", "false"], ["true"], ["maybe"]),
        (["2024-02-29", "7"], ["8", "2025-01-01"], ["soon"]),
        (["1.5", ""], ["2", "", " "], ["ten", "n/a"]),
        (["1.5", "n/a", "—"], ["2", "n/a", "—"], ["ten"]),
    ],
)
def test_a_type_takes_more_of_its_kind_and_nothing_else(judge, seen, accepted, refused):
    check = judge(xsd_of(column(seen)))
    assert check.accepts(column(seen + accepted))
    assert [text for text in refused if check.accepts(column([text]))] == []


@pytest.mark.parametrize(
    "seen", [["00501", "10001"], ["Males"], ["1E5"], ["2023-02-29"], ["n/a"], ["٣"], ["1", "one"]]
)
def test_codes_and_words_are_strings(seen):
    assert '<xs:element name="v" type="xs:string"' in xsd_of(column(seen)).text


def test_value_is_a_decimal_and_a_label_is_text_whatever_the_sample():
    text = xsd_of('<r value="1" label="2024" n="1"/>').text
    assert 'name="value" type="xs:decimal"' in text
    assert 'name="label" type="xs:string"' in text
    assert 'name="n" type="xs:integer"' in text


def test_an_element_is_typed_by_its_context(judge):
    sample = "<r><book><id>7</id></book><shop><id><code>x</code></id></shop></r>"
    check = judge(xsd_of(sample))
    assert check.accepts(sample)
    assert not check.accepts(sample.replace("7", "seven"))
    assert not check.accepts(sample.replace("<code>x</code>", "7"))


@pytest.mark.parametrize("kinds", [2, 300])
@pytest.mark.parametrize("word", ["বাড়ি", "ज़िला", "ที่อยู่"])
def test_names_may_hold_vowel_signs(judge, word, kinds):
    inner = "".join(f'<{word}{n} a="1"><{word}/></{word}{n}>' for n in range(kinds))
    sample = f"<{word}>{inner}</{word}>"
    assert judge(xsd_of(sample)).accepts(sample)


def test_equal_types_are_defined_once():
    text = xsd_of("<r><a><v>1</v></a><b><v>2</v></b><c><v>x</v></c></r>").text
    assert 'name="b" type="aType"' in text
    assert 'name="c" type="cType"' in text


def test_recursion_may_go_deeper_than_the_sample(judge):
    def parts(depth, size="1"):
        return f"<part><size>{size}</size><parts>" * depth + "</parts></part>" * depth

    check = judge(xsd_of(parts(2)))
    assert check.accepts(parts(6))
    assert not check.accepts(parts(6, "big"))


def test_a_field_named_as_its_parent_is_no_recursion(judge):
    check = judge(xsd_of("<total><total>5</total></total>"))
    assert not check.accepts("<total><total>five</total></total>")


def test_mixed_content_takes_its_children_in_any_order(judge):
    check = judge(xsd_of("<p>One <b>two</b> <i>three</i>.</p>"))
    assert check.accepts("<p><i>a</i> b <b>c</b><i>d</i></p>")
    assert not check.accepts("<p><u>a</u></p>")


def test_each_further_namespace_gets_a_file(judge):
    sample = (
        '<feed xmlns="urn:feed" xmlns:geo="urn:geo" xml:lang="en">'
        '<geo:point geo:precision="3"><geo:lat>1.5</geo:lat><title>x</title></geo:point>'
        '<plain xmlns="">2</plain></feed>'
    )
    inferred = xsd_of(sample)
    assert list(inferred.imports) == ["schema.geo.xsd"]
    check = judge(inferred)
    assert check.accepts(sample)
    for old, new in [("1.5", "north"), ('"3"', '"fine"'), (' xmlns=""', ""), ("urn:geo", "urn:x")]:
        assert not check.accepts(sample.replace(old, new))


def test_xml_attributes_need_no_import(judge):
    inferred = xsd_of('<r xml:lang="en"/>')
    assert not inferred.imports
    assert judge(inferred).accepts('<r xml:lang="fr"/>')


def test_every_root_is_allowed_but_no_inner_element(judge):
    samples = "<a><v>1</v></a>", "<b/>", '<c xmlns="urn:c">1</c>'
    check = judge(xsd_of(*samples))
    assert all(map(check.accepts, samples))
    assert not check.accepts("<v>1</v>")


def test_nil_does_not_loosen_content(judge):
    sample = (
        f'<r {XSI} xsi:noNamespaceSchemaLocation="schema.xsd">'
        '<a><v>1</v><v xsi:nil="true"/></a><a xsi:nil="true"/></r>'
    )
    check = judge(xsd_of(sample))
    assert check.accepts(sample)
    assert not check.accepts("<r><a/></r>")
    assert not check.accepts("<r><a><v/></a></r>")


def test_the_types_that_xsi_type_names_are_defined(judge):
    sample = (
        f'<r {XSI} xmlns:s="http://www.w3.org/2001/XMLSchema">'
        '<shape xsi:type="rType"><radius>1</radius></shape><shape xsi:type="s:int">4</shape></r>'
    )
    inferred = xsd_of(sample)
    assert "xsi:type" in inferred.warnings[0]
    assert judge(inferred).accepts(sample)
    assert not judge(inferred).accepts(sample.replace(">1<", ">one<"))


def test_a_model_too_large_to_check_still_checks_each_child(judge):
    sample = "<r>" + "".join(f"<n{n}><v>{n}</v></n{n}>" for n in range(201)) + "</r>"
    inferred = xsd_of(sample)
    assert "too large to check" in inferred.warnings[0]
    check = judge(inferred)
    assert check.accepts(sample)
    for old, new in [(">7<", ">seven<"), ("<v>7</v>", ""), ("</r>", "<other/></r>")]:
        assert not check.accepts(sample.replace(old, new))


def test_wide_rows_share_one_warning_and_the_types_of_their_cells(judge):
    cells = "".join(f"<n{n}>{n}</n{n}>" for n in range(250))
    sample = f"<r><a>{cells}</a><b>{cells.replace('>249<', '>2.5<')}</b></r>"
    inferred = xsd_of(sample)
    [warning] = inferred.warnings
    assert "and 1 more have over 200 kinds of child" in warning
    check = judge(inferred)
    assert check.accepts(sample)
    assert not check.accepts(sample.replace(">248<", ">many<"))
