"""The viewer in a real Chromium. `visit` fails a test on any console error or foreign request."""

import shlex

import pytest

from tests.viewer.support import ACTIVE, MARKUP_AS_TEXT, long_table, saved


def cell(page, text):
    return page.locator("#grid td").get_by_text(text, exact=True)


def downloaded(page, kind):
    with page.expect_download() as download:
        page.get_by_label(f"Download {kind}").click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_search_and_choose_a_table(visit, expect, results_url):
    page = visit(results_url)
    entries = page.locator("#list button:visible")
    expect(entries).to_contain_text(["Results", "Mills"])
    page.get_by_label("Show 1 skipped").check()
    expect(entries).to_contain_text(["Skipped: ", "Results", "Mills"])
    entries.first.click()
    expect(page.locator("#notices")).to_contain_text("Skipped: ")
    page.get_by_label("Search tables").fill("upland")
    expect(entries).to_have_count(1)
    entries.click()
    expect(page.locator("h1")).to_have_text("Mills")
    page.reload()
    expect(page.locator("h1")).to_have_text("Mills")


def test_point_at_a_value(visit, expect, results_url):
    page = visit(results_url)
    cell(page, "310").hover()
    expect(page.locator("#grid .lit")).to_contain_text(["2024", "Sales", "Feed", "310"])
    expect(page.locator("#tree .lit")).to_have_text("2024 310")
    expect(page.locator("#long-name")).to_have_text("Results.Sales.Feed.2024.310")
    for fact in ("scale 3 (thousands)", "(1) Sold since March 2024.", "in-thead"):
        expect(page.locator("#inspector")).to_contain_text(fact)

    cell(page, "310").click()
    cell(page, "$87").hover()
    expect(page.locator("#inspector h2")).to_contain_text("$87")
    page.locator("h1").hover()
    page.get_by_label("Copy the XPath").click()
    expect(page.get_by_label("Copy the XPath")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "/Results/Sales/Feed/_2024"

    page.get_by_role("tab", name="XML").click()
    expect(page.locator("#xml .lit")).to_contain_text(">310</_2024>")
    page.locator("#xml [data-line]", has_text="$(42)").hover()
    expect(page.locator("#grid .pointed")).to_have_text("$(42)")


def test_overrides_change_the_result_and_the_command(visit, expect, results_url, cli):
    page = visit(results_url + "#table=3")
    page.get_by_label("Row headers").fill("2")
    expect(page.locator("#grid .role-row")).to_have_count(4)
    page.get_by_label("Header rows").fill("2")
    page.get_by_label("Transpose").check()
    page.get_by_label("records").check()
    flags = "--table 3 --header-rows 2 --row-headers 2 --transpose --shape records"
    expect(page.locator("#command")).to_contain_text(flags)
    expect(page.locator("#xpath")).to_contain_text("/Tables/Table/")

    printed = cli(*shlex.split(page.inner_text("#command"))[1:]).stdout
    page.get_by_role("tab", name="XML").click()
    assert page.locator("#xml [data-line]").all_text_contents() == printed.splitlines()
    assert downloaded(page, "XML") == ("results-table-3.xml", printed)
    assert downloaded(page, "CSV")[1].startswith("source,table,")

    page.get_by_role("button", name="Results").click()
    expect(page.locator("#command")).to_contain_text("--table 2 --shape records")
    page.get_by_role("button", name="Mills").click()
    expect(page.locator("#command")).to_contain_text(flags)
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("#xpath")).to_contain_text("/Mills/")


def test_each_kind_of_query(visit, expect, results_url, cli):
    pytest.importorskip("saxonche", reason="needs saxonche: pip install it")
    page = visit(results_url)
    page.get_by_role("tab", name="Query").click()
    text, first = page.locator("textarea"), page.locator("#answers td").first
    for language, query, answer in [
        ("SELECT", "SELECT *.'Net result'.2023.X", "$87"),
        ("XPath", "sum(//Flour/*/@value)", "2350"),
        ("XQuery", "for $y in //Flour/* order by $y/@value return string($y)", "$1,100"),
    ]:
        page.get_by_role("radio", name=language).check()
        page.get_by_role("button", name="Run").click()
        expect(first).to_contain_text("$1,250")  # The example that the tab starts with.
        text.fill(query)
        text.press("Control+Enter")
        expect(first).to_have_text(answer)
    assert cli(*shlex.split(page.inner_text("#query-command"))[1:]).stdout == "$1,100\n$1,250\n"

    page.get_by_role("radio", name="XPath").check()
    expect(text).to_have_value("sum(//Flour/*/@value)")
    text.fill("sum(//Flour")
    text.press("Control+Enter")
    expect(page.locator("#answers .error")).to_contain_text('XPath "sum(//Flour"')


def test_the_keyboard_alone_is_enough(visit, expect, results_url):
    page = visit(results_url)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def tab_to(selector):
        for _ in range(25):
            press("Tab")
            if page.locator(f"{selector} :focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#list")
    press("ArrowDown", "Enter")
    expect(page.locator("h1")).to_have_text("Mills")
    tab_to("#grid")
    press("ArrowDown", "ArrowRight")
    expect(page.locator("#long-name")).to_have_text("Mills.Mill.Upland.'Head count'.12")
    tab_to("#tree")
    press("ArrowDown", "ArrowDown", "ArrowLeft")
    expect(page.locator("#tree :focus")).to_have_attribute("aria-expanded", "false")
    expect(page.locator("#tree").get_by_text("1998-04-01")).to_be_hidden()
    press("ArrowRight", "ArrowRight")
    expect(page.locator("#grid .pointed")).to_have_text("1998-04-01")
    press("Shift+Tab", "Shift+Tab", "ArrowRight")
    expect(page.locator("#xml .lit")).to_contain_text("1998-04-01")


def test_narrow_and_dark(visit, expect, results_url):
    page = visit(results_url, width=360, color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 20, 27)")
    page.get_by_role("button", name="Tables").click()
    page.get_by_role("button", name="Mills").click()
    expect(page.locator("h1")).to_have_text("Mills")
    expect(page.locator("#list")).to_be_hidden()


def test_a_long_table_comes_in_pages(visit, expect, view, tmp_path):
    page = visit(view(saved(tmp_path, long_table(3000))))
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#page-rows")).to_have_text("Rows 201–400 of 3,001")
    page.get_by_label("Go to row").fill("2901")
    page.get_by_label("Go to row").press("Enter")
    expect(page.locator("#grid :focus")).to_have_text("Item 2900")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#xpath")).to_have_text("/TABLE/Item2900/Up")
    expect(page.locator("#grid tr")).to_have_count(201)


def test_an_export_needs_no_server(visit, expect, cli, examples, tmp_path):
    cli("view", examples / "results.html", "--export", "report.html")
    page = visit((tmp_path / "report.html").as_uri(), offline=True)
    page.get_by_role("button", name="Mills").click()
    page.get_by_label("cells").check()
    cell(page, "12").hover()
    expect(page.locator("#xpath")).to_have_text("/tables/table/row[2]/cell[2]")
    expect(page.get_by_role("tab")).to_have_text(["Content tree", "XML"])
    expect(page.get_by_label("Transpose")).to_be_hidden()
    assert downloaded(page, "XML")[1] == cli(*shlex.split(page.inner_text("#command"))[1:]).stdout


@pytest.mark.parametrize("exported", [False, True])
def test_nothing_of_the_source_page_runs_or_loads(exported, visit, expect, view, cli, tmp_path):
    source = saved(tmp_path, ACTIVE, "<b onclick=alert(5)>.html")
    if exported:
        cli("view", source, "--export", "report.html")
    page = visit((tmp_path / "report.html").as_uri() if exported else view(source))
    expect(page.locator("h1")).to_have_text(MARKUP_AS_TEXT)
    cell(page, MARKUP_AS_TEXT).click()
    expect(page.locator("#inspector h2")).to_contain_text(MARKUP_AS_TEXT)
    cell(page, "Größe").click()
    page.get_by_role("tab", name="XML").click()
    expect(page.locator("#xml")).to_contain_text("&lt;/script&gt;&lt;img")
    expect(page.locator("img, iframe, a, [onclick], [onerror]")).to_have_count(0)
