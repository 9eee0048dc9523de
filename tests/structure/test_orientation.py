from tests.structure.support import addressed, read


def test_key_value():
    table = read("#Facts | <\n#Name | Ann\n#Age | 54")
    assert (table.kind, table.title) == ("key-value", "Facts")
    assert addressed(table) == [("Name", "", "Ann"), ("Age", "", "54")]


def test_pairs_side_by_side():
    table = read("Name: | Ann | Age: | 54\nTown: | Ely | Since: | 2011")
    assert addressed(table)[1:3] == [("Age", "", "54"), ("Town", "", "Ely")]
    assert [(cell.row, cell.column) for cell in table.cells()][1] == (1, 4)


def test_mixed_cells_that_repeat_their_names_are_records():
    table = read("Name: Ann | Age: 54\nName: Bob | Age: 61")
    assert (table.kind, table.corner) == ("mixed-cell", ("Name",))
    assert addressed(table) == [("Ann", "Age", "54"), ("Bob", "Age", "61")]


def test_mixed_cells_with_different_names_are_pairs():
    table = read("Name: Ann | Age: 54\nTown: Ely | Since: 2011")
    assert addressed(table)[1::2] == [("Age", "", "54"), ("Since", "", "2011")]


def test_row_wise():
    drawing = "#Name | Ann | Bob\n#Age | 54 | 61\n#Town | Ely | Rye"
    assert read(drawing).kind == "row-wise"
    assert addressed(read(drawing))[0] == ("Age", "Ann", "54")
    turned = read(drawing, transpose=True)
    assert addressed(turned)[:2] == [("Ann", "Age", "54"), ("Ann", "Town", "Ely")]
    assert [(cell.row, cell.column) for cell in turned.cells()][:2] == [(2, 2), (3, 2)]


def test_one_column():
    assert addressed(read("#Sown\n12\n15")) == [("", "Sown", "12"), ("", "Sown", "15")]
