from tests.markup.fixed.support import grids, table


def test_a_box_with_a_spanning_heading():
    assert table("""
        +------+-------------+
        |      |    Tide     |
        | Port +------+------+
        |      | Low  | High |
        +======+======+======+
        | East |  14  |  52  |
        | West |  11  |      |
        +------+------+------+
    """) == ["|Tide|<", "Port|Low|High", "=", "East|14|52", "West|11|"]


def test_lines_between_two_borders_are_one_row():
    assert table("""
        ┌──────┬──────────┐
        │ Port │ Cargo    │
        ├──────┼──────────┤
        │ East │ Salt and │
        │      │ timber   │
        ├──────┼──────────┤
        │ West │ Grain    │
        └──────┴──────────┘
    """) == ["Port|Cargo", "=", "East|Salt and timber", "West|Grain"]


def test_markdown_and_database_output():
    expected = ["id|name", "=", "1|Bolt, hex", "22|Nut"]
    assert table("| id | name |\n|---|--:|\n| 1 | Bolt, hex |\n| 22 | Nut |") == expected
    assert table(" id | name\n----+------\n  1 | Bolt, hex\n 22 | Nut\n(2 rows)") == expected


def test_check_boxes_and_pipelines_are_no_table():
    assert not grids("|X| Annual report\n|_| Transition report\n|_| Amendment")
    assert not grids("cat a | sort\ncat b | sort\ncat c | wc")
