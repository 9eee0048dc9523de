"""The viewer in real browsers: `visit` runs a test in Chromium and in Firefox."""

import shlex

import pytest

from tests.viewer.support import (
    ACTIVE,
    CONTINUED,
    DOUBTED,
    ENDLESS,
    MANY,
    MARKUP_AS_TEXT,
    in_sections,
    long_table,
    saved,
    wide_table,
)
from tests.viewer.windows import eventually

pytestmark = pytest.mark.slow

CELL = "#grid td"
DETAILS = "#inspector h2"
NAMES = "#list .name"
ANSWERS = "#answers tr:not(.place) > td"


def printed_by(cli, window, command="#command"):
    return cli(*shlex.split(window.texts(command)[0])[1:]).stdout


def ask(window, language, query):
    window.click("#tab-query")
    window.click(f"[name=language][value={language}]")
    window.fill("textarea", query)
    window.press("Control+Enter")


def copied(window, what):
    """The text that its Copy button puts on the clipboard, pasted into the query."""
    window.settled()
    window.click(f"[data-copies={what}]")
    window.shows(f"[data-copies={what}]", "Copied")
    window.click("#tab-query")
    window.click("[name=language][value=xpath]")
    window.fill("textarea", "")
    window.press("Control+v")
    return eventually(lambda: window.texts("textarea")[0])


def choose_all_tables(window):
    window.click("[name=language]:checked")
    window.press("Tab", "ArrowDown")


# The list


def test_search_finds_a_number_first_then_titles_then_cells(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, MANY)))
    window.fill("#search", "3")
    window.shows(NAMES, "Stock", "Depots")
    window.press("Enter")
    window.shows("h1", "Stock")
    for search, *names in [
        ("depots", "Depots", "Stock"),
        ("owners' LOANS", "Owners’ loans"),
        ("creme - fraiche", "Depots"),
        ("table 4", "Where to write"),
    ]:
        window.fill("#search", search)
        window.shows(NAMES, *names)


def test_a_skipped_table_has_its_title_and_its_reason(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, MANY)))
    window.fill("#search", "where to write")
    window.shows("#skipped-label", "Show 1 skipped")
    window.shows(NAMES)
    window.click("#show-skipped")
    window.click(NAMES, "Where to write")
    window.shows("#notices p:first-child", "Skipped: ")


def test_the_list_follows_an_override(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, MANY)))
    window.fill("[name=header_rows]", "9")
    window.shows("#list [value='1'] .chip", "1 warning", "overridden")
    window.fill("[name=header_rows]", "2")
    window.shows("#list .about", "1 × 2overridden", "2 × 2", "2 × 2")
    window.click(NAMES, "Stock")
    window.reload()
    window.shows("#list .about", "1 × 2overridden", "2 × 2", "2 × 2")


def test_doubts_are_in_the_list_the_grid_and_the_details(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, DOUBTED)))
    window.click("#only-doubted")
    window.shows("#list button", "1 doubt")
    window.click(NAMES, "Costs")
    window.shows("#grid .doubted", "$945")
    window.click("#next-doubt")
    window.shows(DETAILS, "$945")
    window.shows("#inspector .doubt", "sum: it may be misread")
    window.shows("#inspector", "Rent + Wages")


# The details


def test_point_at_a_value(visit, results_url):
    window = visit(results_url)
    window.hover(CELL, "310")
    window.shows("#grid .lit", "2024", "Sales", "Feed", "310")
    window.shows("#tree .lit", "2024 310")
    window.shows("#long-name", "Results.Sales.Feed.2024.310")
    window.shows("#period", "2024-01-01 to 2024-12-31")
    window.shows("#scale", "3 (thousands): a line above the table states it: (In thousands)")
    for fact in ("(1) Sold since March 2024.", "in-thead", "in-a-section", "period-in-columns"):
        window.shows("#inspector", fact)

    window.click("#tab-xml")
    window.shows("#xml .lit", ">310</_2024>")
    window.hover("#xml .lit + div")
    window.shows("#grid .pointed", "n/a")
    window.click("#tab-rules")
    window.shows("#panel-rules", "Rows 3-4nested: a section above is still open")


def test_what_is_copied_is_the_pinned_value_and_holds_for_the_whole_file(visit, results_url):
    window = visit(results_url)
    window.hover(CELL, "$1,250")
    window.shows("#inspector button")
    window.click(CELL, "310")
    window.hover(CELL, "$87")
    window.shows(DETAILS, "$87")
    window.hover("#tree .text", "n/a")
    window.hover("#inspector")
    assert copied(window, "xpath") == "(/Results | /Tables/*[@number=2])/Sales/Feed/_2024"
    window.press("Control+Enter")
    window.shows(ANSWERS, "310")

    choose_all_tables(window)
    window.shows("#answers *")
    window.click("[name=run]")
    window.shows(ANSWERS, "310")
    assert "--table" not in window.texts("#query-command")[0]


def test_a_pin_outlasts_every_control(visit, results_url):
    window = visit(results_url)
    window.click(CELL, "310")
    for control, flag in [
        ("[name=transpose]", "--transpose"),
        ("[name=typed]", "--typed"),
        ("[value=cells]", "--shape cells"),
    ]:
        window.click(control)
        window.shows("#command", flag)
        window.shows(DETAILS, "310numberPinned")
    window.click("#restore")
    window.fill("[name=row_headers]", "2")
    window.shows(DETAILS, "310Row headerPinned")
    window.click("#restore")
    window.shows(DETAILS, "310numberPinned")


# The controls


def test_overrides_change_the_result_and_the_command(visit, results_url, cli):
    window = visit(results_url + "#table=3")
    window.fill("[name=row_headers]", "2")
    window.shows("#grid .role-row", "", "", "", "")
    window.fill("[name=header_rows]", "2")
    window.click("[name=transpose]")
    window.click("[value=records]")
    flags = "--table 3 --header-rows 2 --row-headers 2 --transpose --shape records"
    window.shows("#command", flags)
    window.shows("#xpath", "/Tables/Table[@number=3]/")

    printed = printed_by(cli, window)
    window.click("#tab-xml")
    lines = "() => [...document.querySelectorAll('[data-line]')].map((line) => line.textContent)"
    assert window.call(lines) == printed.splitlines()
    assert window.download("xml") == ("results-table-3.xml", printed.encode())
    assert window.download("csv")[1].startswith(b"source,table,")

    window.click(NAMES, "Results")
    window.shows("#command", "--table 2 --shape records")
    window.click(NAMES, "Mills")
    window.shows("#command", flags)
    window.click("#restore")
    window.shows("#xpath", "(/Mills |")


def test_scale_and_skipped_rows(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, DOUBTED), "--table", 2))
    window.fill("[name=scale]", "6")
    window.shows("#scale", "6 (millions): --scale gives it")
    window.fill("[name=skip_rows]", "1")
    window.shows("#command", "--table 2 --skip-rows 1 --scale 6")
    window.shows("#grid .role-note", "2024", "2023", "2022")
    window.fill("[name=scale]", "25")
    window.shows("#failure", "--scale 25 is no power of ten")


def test_a_downloaded_recipe_has_every_override_and_sets_the_controls(visit, view, tmp_path):
    source = saved(tmp_path, DOUBTED)
    window = visit(view(source))
    window.click("[name=transpose]")
    window.click(NAMES, "Costs")
    window.fill("[name=scale]", "3")
    assert window.download("wide-csv")[1].splitlines()[1].startswith(b"Rent,110000,")
    name, recipe = window.download("all-recipe")
    assert name == "page.toml"

    window = visit(view(source, "--recipe", saved(tmp_path, recipe.decode(), name)))
    window.shows("#command", "--table 1 --transpose")
    window.click(NAMES, "Costs")
    window.shows("[name=scale]", "3")
    window.shows("#restore")


@pytest.mark.parametrize("wrong", ["-1", "1.5", "1e"])
def test_a_wrong_number_is_named_and_the_other_controls_work(wrong, visit, results_url):
    window = visit(results_url)
    window.fill("[name=header_rows]", wrong)
    window.shows("#mistake", "Header rows takes a whole number from 0 up")
    window.click("[name=transpose]")
    window.shows("#command", "--table 2 --transpose")
    window.fill("[name=header_rows]", "1")
    window.shows("#mistake")


def test_the_keyboard_alone_is_enough(visit, results_url):
    window = visit(results_url)

    def tab_to(selector):
        for _ in range(30):
            window.press("Tab")
            if window.texts(f"{selector} :focus"):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#list")
    window.press("ArrowDown", "Enter")
    window.shows("h1", "Mills")
    tab_to("#grid")
    window.press("ArrowDown", "ArrowRight")
    window.shows("#long-name", "Mills.Mill.Upland.'Head count'.12")
    tab_to("#tree")
    window.press("ArrowDown", "ArrowDown", "ArrowLeft")
    window.shows("#tree [aria-expanded=false]:focus", "Quay")
    assert "1998-04-01" not in window.texts("#tree .text")
    window.press("ArrowRight", "ArrowRight")
    window.shows("#grid .pointed", "1998-04-01")
    window.press("Shift+Tab", "Shift+Tab", "ArrowRight")
    window.shows("#xml .lit", "1998-04-01")


# Reload and Back


def test_reload_and_back_keep_overrides_the_page_and_the_query(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, long_table(500) + MANY)))
    window.fill("[name=row_headers]", "2")
    window.shows("#command", "--row-headers 2")
    window.click("[name=next]")
    window.click("#tab-query")
    window.click("[name=language][value=xpath]")
    window.fill("textarea", "count(//*)")
    window.click(NAMES, "Stock")
    window.shows("h1", "Stock")
    window.click("[name=transpose]")

    window.reload()
    window.shows("#command", "--table 4 --transpose")
    window.shows("textarea", "count(//*)")
    window.back()
    window.shows("#command", "--table 1 --row-headers 2")
    window.shows("#page-rows", "Rows 201–400")


def test_an_edited_file_is_noticed_and_a_reload_reads_it(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, MANY)))
    window.shows("#outdated")
    saved(tmp_path, MANY.replace(">33<", ">4444<"))
    window.click("[name=transpose]")
    window.shows("#outdated", "The input has changed")
    window.reload()
    window.shows("#notices p", "was read again")
    window.shows(DETAILS, "4444")
    window.shows("#command", "--transpose")
    window.shows("#outdated")


# Queries


def test_each_kind_of_query(visit, results_url, cli):
    pytest.importorskip("saxonche", reason="needs saxonche: pip install it")
    window = visit(results_url)
    window.click("#tab-query")
    for language, query, *answers in [
        ("select", "SELECT *.'Net result'.2023.X", "$87"),
        ("xpath", "sum(//Flour/*/@value)", "2350"),
        ("xquery", "for $y in //Flour/* order by $y/@value return string($y)", "$1,100", "$1,250"),
    ]:
        window.click(f"[name=language][value={language}]")
        window.click("[name=run]")
        window.shows("#answers tbody:first-of-type", "$1,250")  # The tab starts with an example.
        ask(window, language, query)
        window.shows(ANSWERS, *answers)
    assert printed_by(cli, window, "#query-command") == "$1,100\n$1,250\n"

    window.click("[name=language][value=xpath]")
    window.shows("textarea", "sum(//Flour/*/@value)")
    ask(window, "xpath", "sum(//Flour")
    window.shows("#answers .error", 'XPath "sum(//Flour"')


def test_answers_keep_their_words_whole_and_their_lines_apart(visit, results_url):
    window = visit(results_url)
    lines = """(selector) => [...document.querySelectorAll(selector)].map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    })"""
    ask(window, "select", "SELECT Results.Sales.X.Y.Z")
    window.shows("#answers th", "X", "Y", "Z")
    assert set(window.call(lines, ANSWERS)) == {1}
    assert window.is_in_sight(ANSWERS, "$1,250")
    ask(window, "xpath", "string-join(//Flour/*, codepoints-to-string(10))")
    window.shows(ANSWERS, "$1,250\n$1,100")
    assert window.call(lines, ANSWERS) == [2]


def test_a_query_ends_with_stop_or_with_a_change_of_what_it_is_about(visit, results_url):
    window = visit(results_url)
    ask(window, "xpath", ENDLESS)
    window.click("[name=stop]")
    window.shows("#answers", "The query was stopped.")
    window.click("[name=run]")
    window.shows("[name=stop]", "Stop")
    window.click("[name=transpose]")
    window.shows("#answers", "stopped, since the controls changed")
    window.shows("[name=stop]")

    choose_all_tables(window)
    window.click("[name=run]")
    window.click("[name=transpose]")
    window.shows("#command", "--table 2")
    window.shows("[name=stop]", "Stop")
    ask(window, "xpath", "6 * 7")
    window.shows(ANSWERS, "42")


# The layout


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (1100, 650), (800, 600), (500, 700)])
def test_the_details_are_on_the_screen(width, height, visit, results_url):
    window = visit(results_url, width, height)
    window.click(CELL, "$1,250")
    assert all(map(window.is_in_sight, [DETAILS, "#period", "#grid .pointed"]))
    assert window.call("() => document.documentElement.scrollWidth") <= width


def test_narrow_and_dark(in_chromium, results_url):
    window = in_chromium(results_url, width=360, color_scheme="dark")
    assert window.call("() => document.documentElement.scrollWidth") == 360
    assert window.call("() => getComputedStyle(document.body).background").startswith("rgb(16, 20")
    window.click("#list-toggle")
    window.click(NAMES, "Mills")
    window.shows("h1", "Mills")
    window.shows("#list")


def test_the_grid_scrolls_sideways_to_a_value_and_keeps_its_headers(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, wide_table(30, 25))))
    assert not window.is_in_sight(CELL, "20.22")
    window.click("#tree .text", "20.22")
    assert all(window.is_in_sight(CELL, text) for text in ("20.22", "Item 20", "Month 22"))
    window.click("#tree .text", "20.01")
    assert all(window.is_in_sight(CELL, text) for text in ("20.01", "Item 20", "Month 1"))


def test_a_joined_table_names_its_parts(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, CONTINUED), "--join"))
    window.shows("#grid .part", "Table 2")
    window.click("#tree .text", "8")
    window.shows("#grid .lit", "Out", "Rice", "8")
    window.shows("#inspector", "says-continued")


# Pages


def test_a_long_table_comes_in_pages(visit, view, tmp_path):
    window = visit(view(saved(tmp_path, in_sections(1500))))
    window.call("() => [1, 2, 3].forEach(() => document.querySelector('[name=next]').click())")
    window.shows("#page-rows", "Rows 601–800 of 3,003")
    window.shows("#grid .carried", "Up", "Grain")
    window.click("[name=last]")
    window.shows("#page-rows", "Rows 3,001–3,003")
    window.shows("#grid .lit", "Up", "Feed", "Feed 1498", "1498.5")
    window.fill("[name=row]", "2903")
    window.press("Enter")
    window.shows("#grid :focus", "Feed 1400")
    window.press("ArrowRight")
    window.shows("#xpath", "/TABLE/Feed/Feed1400/Up")
    window.click("[name=transpose]")
    window.shows("#xpath", "/TABLE/Up/Feed/Feed1400")
    window.click("[name=first]")
    window.shows("#page-rows", "Rows 1–200")


# Reports


def test_an_export_needs_no_server(visit, cli, examples, tmp_path):
    cli("view", examples / "results.html", "--export", "report.html")
    window = visit((tmp_path / "report.html").as_uri())
    window.click(NAMES, "Mills")
    window.click("[value=cells]")
    window.hover(CELL, "12")
    window.shows("#xpath", "/tables/table[@number=3]/row[2]/cell[2]")
    window.shows("[role=tab]", "Content tree", "XML", "Rules")
    window.shows("[name=transpose]")
    assert window.download("xml")[1].decode() == printed_by(cli, window)


def test_an_export_that_is_not_cut_gives_all_the_xml(in_chromium, cli, tmp_path):
    markup = wide_table(120, 25).replace(
        "<tr><th>Item 90", "<tr><th>Blank" * 40 + "<tr><th>Item 90"
    )
    assert cli("view", saved(tmp_path, markup), "--export", "report.html").stderr == ""
    window = in_chromium((tmp_path / "report.html").as_uri(), offline=True)
    for shape in ("cells", "records", "tree"):
        window.click(f"[value={shape}]")
        window.settled()
        assert window.download("xml")[1].decode() == printed_by(cli, window)


@pytest.mark.parametrize("exported", [False, True])
def test_nothing_of_the_source_page_runs_or_loads(exported, visit, view, cli, tmp_path):
    source = saved(tmp_path, ACTIVE, "<b onclick=alert(5)>.html")
    if exported:
        cli("view", source, "--export", "report.html")
    window = visit((tmp_path / "report.html").as_uri() if exported else view(source))
    window.shows("h1", MARKUP_AS_TEXT)
    window.click(CELL, MARKUP_AS_TEXT)
    window.shows(DETAILS, MARKUP_AS_TEXT)
    window.click("#tab-xml")
    window.shows("#xml", "&lt;/script&gt;&lt;img")
    active = "() => document.querySelectorAll('img, iframe, a, [onclick], [onerror]').length"
    assert window.call(active) == 0
