"""The markup of `--inline` in each format, and DITA as its own tools see it."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from lxml import etree, html
from markdown_it import MarkdownIt

import html2xml

DOCBOOK = Path("/usr/share/xml/docbook/schema")
DITA = Path("/usr/share/dita-ot")
TOPIC_DTD = DITA / "dtd/technicalContent/dtd/topic.dtd"

PHRASES = [
    '<link href="https://example.org/a_(b)?c=1&amp;d=|">the <bold>guide</bold></link>',
    "<bold>12.5</bold>",
    "<italic>E. ficta</italic>, un<italic>like</italic> <bold>(this)</bold>x",
    "<bold><italic>a</italic></bold><italic>b</italic><bold>*c*</bold>",
    "<code>--fast</code> <code>a|b`&lt;i&gt;</code> <code>c\\</code>",
    "CO<subscript>2</subscript> 10<superscript>3</superscript>",
    'Hi!<link href="../b.html#c">&lt;script&gt;[x]</link>',
    "one <break/>two",
]
BLOCKS = (
    "<paragraph>First.</paragraph> <list><item>one</item> <item><paragraph>two</paragraph>"
    " <numbered-list><item><code><bold>deep</bold></code></item></numbered-list></item></list>"
)
TAGS = {"link": "a", "bold": "b", "italic": "i", "subscript": "sub", "superscript": "sup"}
TAGS |= {"break": "br", "strong": "b", "em": "i"}


def cells(*contents):
    rows = "".join(
        f'<row source-row="1" notes="1"><heading parent="true">All</heading>'
        f'<heading text="r">{content}</heading><cell column="1" text="t">{content}</cell></row>'
        for content in contents
    )
    column = '<column n="1"><heading text="H₂">H<subscript>2</subscript></heading></column>'
    table = f'<corner/>{column}{rows}<note n="1" mark="a">Note</note>'
    return f'<tables version="1"><table title="T">{table}</table></tables>'.encode()


def outline(element):
    """Its content, with the tags of HTML."""
    href = element.get("href", "").replace("%7C", "|")
    inner = [part for child in element for part in (outline(child), child.tail or "")]
    return TAGS.get(element.tag, element.tag), href, (element.text or "").lstrip("\n"), inner


def cals(source, dialect):
    return html2xml.transform(source, "cals", params={"dialect": dialect}).encode()


@pytest.mark.parametrize("content", PHRASES)
@pytest.mark.parametrize("name", ["html", "markdown"])
def test_a_reader_sees_the_same_markup_and_text(name, content):
    page = html2xml.transform(cells(content), name)
    if name == "markdown":
        page = MarkdownIt("commonmark").enable("table").render(page)
    written = html.fromstring(page.replace("\n</td>", "</td>")).xpath("//td")[-1]
    assert outline(written) == outline(etree.fromstring(f"<td>{content}</td>"))


def test_markdown_uses_its_own_syntax_where_it_can():
    line = html2xml.transform(cells(" ".join([*PHRASES[1:3], PHRASES[4]])), "markdown")
    assert "| **12.5** *E. ficta*, un<i>like</i> <b>(this)</b>x `--fast` <code>" in line


@pytest.mark.parametrize(
    ("name", "params", "path"),
    [
        ("html", {}, "//td/ul/li[2]/ol/li/code"),
        ("cals", {}, "//entry/itemizedlist/listitem[2]/orderedlist/listitem/para/code"),
        ("cals", {"dialect": "dita"}, "//entry/ul/li[2]/ol/li/p/codeph"),
    ],
)
def test_lists_nest(name, params, path):
    text = html2xml.transform(cells(BLOCKS), name, params=params).encode()
    assert (html if name == "html" else etree).fromstring(text).xpath(f"string({path})") == "deep"


@pytest.mark.parametrize("name", ["html", "cals", "markdown"])
@pytest.mark.parametrize(
    "href", ["javascript:run()", " JavaScript:run()", "java&#9;script:run()", "data:,run"]
)
def test_a_link_that_could_run_code_is_only_its_text(name, href):
    text = html2xml.transform(cells(f'<link href="{href}">word</link><script>x</script>'), name)
    assert "wordx" in text
    assert "run" not in text
    assert "<script" not in text


def test_csv_has_the_plain_text():
    assert html2xml.transform(cells(PHRASES[5]), "csv") == ",H₂\nr,t\n"


def test_no_indentation_gets_into_a_formula():
    topic = etree.fromstring(cals(cells("<bold>H</bold><subscript>2</subscript>"), "dita"))
    assert topic.xpath("normalize-space((//entry)[last()])") == "H2"


@pytest.mark.parametrize(
    ("dialect", "flag", "schema"),
    [
        ("docbook4", "--dtdvalid", DOCBOOK / "dtd/4.5/docbookx.dtd"),
        ("docbook5", "--relaxng", DOCBOOK / "rng/5.0/docbook.rng"),
        ("dita", "--dtdvalid", TOPIC_DTD),
    ],
)
def test_cals_is_valid(program, dialect, flag, schema):
    if not schema.exists():
        pytest.skip("needs the schemas: install docbook-xml, docbook5-xml and dita-ot")
    command = [program("xmllint", "libxml2-utils"), "--noout", "--nonet", "--path", schema.parent]
    xml = cals(cells(*PHRASES[1:], BLOCKS), dialect)
    done = subprocess.run(
        [*command, flag, schema, "-"], input=xml, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr.replace(b"- validates\n", b"")) == (0, b"")


def test_each_dita_element_has_the_class_that_the_dtd_gives_it(program):
    def classes(topic):
        return [(element.tag, element.get("class").split()) for element in topic.iter("*")]

    ours = cals(cells(*PHRASES, BLOCKS), "dita")
    command = [program("xmllint", "libxml2-utils"), "--nonet", "--huge"]
    command += ["--noent", "--dtdattr", "--dropdtd"]
    bare = re.sub(rb' class="[^"]*"', b"", ours)
    done = subprocess.run(
        [*command, "--path", TOPIC_DTD.parent, "-"], input=bare, capture_output=True, check=True
    )
    assert classes(etree.fromstring(ours)) == classes(etree.fromstring(done.stdout))


@pytest.mark.slow
def test_dita_ot_publishes_the_topic(program, tmp_path):
    ant = program("ant", "ant libsaxonhe-java dita-ot")
    (tmp_path / "tables.dita").write_bytes(cals(cells(*PHRASES[1:], BLOCKS), "dita"))
    jars = ("xercesImpl", "xml-resolver", "commons-codec", "Saxon-HE")
    path = [DITA / "lib", DITA / "lib/dost.jar", *(f"/usr/share/java/{jar}.jar" for jar in jars)]
    settings = {"basedir": tmp_path, "dita.dir": DITA, "transtype": "xhtml"}
    settings |= {"args.input": "tables.dita", "output.dir": tmp_path / "out"}
    settings |= {"dita.temp.dir": tmp_path / "temp"}
    done = subprocess.run(
        [ant, "-f", DITA / "build.xml", *(f"-D{key}={value}" for key, value in settings.items())],
        env=os.environ | {"CLASSPATH": os.pathsep.join(map(str, path))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "[ERROR]" not in done.stdout + done.stderr
    page = html.parse(tmp_path / "out" / "tables.html")
    assert page.xpath("//table//td/strong/text()")[0] == "12.5"
    assert "../b.html#c" in page.xpath("//table//a/@href")
