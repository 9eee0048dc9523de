from html2xml.markup.page import parse


def cell(content, attributes="", head="", **options):
    page = parse(f"{head}<table><tr><td {attributes}>{content}</table>", **options)
    return page.grids[0].rows[0][0]


def texts(grid):
    return [[cell.text for cell in row] for row in grid.rows]
