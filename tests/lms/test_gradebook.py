import csv
import io
import re

import openpyxl
import pytest

from adaboost_course.errors import CourseError
from adaboost_course.tables import as_text, parse_number, read_table
from adaboost_tools.lms.gradebook import Mark, fill_gradebook


def parsed(text):
    return list(csv.reader(io.StringIO(text, newline="")))


CANVAS = parsed("""\
Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (501),HW 10 (502),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,20.00,5.00,(read only)
"Doe, Jane",11,0071,jdoe,A,,4.50,90.00
"Doe, Jane",12,0072,jdoe2,A,3.00,EX,15.00
张伟,13,0073,wzhang@example.edu,A,12.00,,60.00
"Müller, Zoë",14,0074,zoe,A,EX,1.00,20.00
""")
MOODLE = parsed("""\
Kennung,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Änderbar,Datum,Feedback als Kommentar
Teilnehmer/in7,Jane Doe,jdoe@example.edu,Abgegeben,,"50,00",Ja,-,- Gut
Teilnehmer/in8,=1+1,x@example.edu,Abgegeben,"3,00","50,00",Ja,-,
""")
BLACKBOARD = parsed("""\
Last Name,First Name,Username,Student ID,HW1 [Total Pts: 100 Score] |66,Feedback to Learner,Total |60
Doe,Jane,jdoe,1,Needs Grading,,4
Roe,Rick,42,2,,,5
""")


def text(rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def workbook(rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell in (cell for row in book.active.rows for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(buffer)
    return buffer.getvalue()


def titled(rows):
    return [["Marks, autumn", "2026"], [], *([cell or "" for cell in ["", *row]] for row in rows), ["", ""]]


SAVED = {
    "plain": lambda rows: text(rows).encode(),
    "BOM": lambda rows: text(rows).encode("utf-8-sig"),
    "UTF-16 tabs": lambda rows: text(rows, "\t").encode("utf-16"),
    "semicolons": lambda rows: ("sep=;\n" + text(rows, ";")).encode(),
    "titles": lambda rows: text(titled(rows)).encode(),
    "xlsx": lambda rows: workbook(titled(rows)),
}


@pytest.fixture
def fill(tmp_path):
    def fill(system, rows, marks, save=SAVED["plain"], assignment="hw1", **options):
        (tmp_path / "g.csv").write_bytes(save(rows))
        return fill_gradebook(system, marks, assignment, tmp_path / "g.csv", **options)

    return fill


def cells(filled):
    return parsed(filled.data.decode("utf-8-sig"))


def changes(rows, filled):
    return {
        (r, c): new
        for r, (before, after) in enumerate(zip(rows, cells(filled), strict=True))
        for c, (old, new) in enumerate(zip(before, after, strict=True))
        if old != new
    }


def mark(name, score, comment="", **keys):
    return Mark(name, name, score, 8, keys, comment)


@pytest.mark.parametrize("saved", SAVED)
def test_canvas(fill, saved):
    marks = [mark("a", 7, canvas="11"), mark("b", 0, canvas="12"), mark("c", None, canvas="13")]
    marks += [mark("d", 8, canvas="14"), mark("张伟", 8, canvas="99")]
    filled = fill("canvas", CANVAS, marks, SAVED[saved])
    assert changes(CANVAS, filled) == {(3, 5): "17.5", (4, 5): "0"}
    assert filled.report() == [
        "Students given a mark in 'HW 1 (501)': 2. They are out of 20.",
        *("Not matched, so not in the file (1):", "  张伟: not in the gradebook"),
        *("No score yet, so left as they were (1):", "  c"),
        *("Excused, so left as they were (1):", "  d"),
        *("Earlier marks replaced (1):", "  b: 3.00 to 0"),
    ]


@pytest.mark.parametrize("saved", SAVED)
def test_moodle_in_german(fill, saved):
    filled = fill("moodle", MOODLE, [mark("Jane Doe", 1, "=a<b", moodle="7")], SAVED[saved])
    assert changes(MOODLE, filled) == {(1, 4): "6.25", (1, 8): "- Gut [AdaBoost] =a&lt;b", (2, 1): "'=1+1"}
    assert filled.absent == ["=1+1 (8)"]
    again = fill("moodle", cells(filled), [mark("Jane Doe", 8, "new", moodle="7")])
    assert changes(cells(filled), again) == {(1, 4): "50", (1, 8): "- Gut [AdaBoost] new"}


@pytest.mark.parametrize("saved", SAVED)
def test_blackboard(fill, saved):
    marks = [mark("a", 1, "Hi", blackboard="JDoe"), mark("b", 8, blackboard="0042")]
    filled = fill("blackboard", BLACKBOARD, marks, SAVED[saved])
    assert changes(BLACKBOARD, filled) == {
        (1, 4): "12.5",
        (1, 5): "[AdaBoost] Hi",
        (2, 2): "0042",
        (2, 4): "100",
    }


def test_canvas_gets_its_own_column_order_back(fill):
    rows = [[cell.replace("11", "11.0") for cell in row[5:] + row[4::-1]] for row in CANVAS]
    filled = fill("canvas", rows, [mark("a", 7, canvas="11")])
    assert changes(CANVAS, filled) == {(3, 1): "11.0", (3, 5): "17.5"}


def test_unscaled_marks_are_reported(fill):
    filled = fill("canvas", [CANVAS[0], CANVAS[3]], [mark("jdoe", 7)])
    assert cells(filled)[1][5] == "7"
    assert "not scaled" in filled.report()[-1]


def test_capitals_and_decimal_commas(fill):
    rows = [[re.sub(r"\.(?=\d)", ",", cell).upper() for cell in row] for row in CANVAS]
    written = cells(fill("canvas", rows, [mark("jdoe", 7)], SAVED["semicolons"]))
    assert (written[0][:5], written[2][0]) == (CANVAS[0][:5], CANVAS[2][0])
    assert written[3][5:] == ["17.5", "4,50", "90,00"]


@pytest.mark.parametrize(
    ("folders", "rows", "reasons"),
    [
        (["jdoe2", "WZhang"], [4, 5], []),
        (["0071", "张 伟"], [3, 5], []),
        (["Jane Doe"], [], ["several students fit"]),
        (["jdoe", "0071"], [], ["another submission fits the same student"] * 2),
        (["jdoe", "JDOE"], [3], ["another submission fits the same student"]),
    ],
)
def test_folders_match_only_when_sure(fill, folders, rows, reasons):
    filled = fill("canvas", CANVAS, [mark(name, 8, folder=name) for name in folders])
    assert changes(CANVAS, filled) == {(row, 5): "20" for row in rows}
    assert [unmatched.reason for unmatched in filled.unmatched] == reasons


def test_a_moodle_group_is_not_the_participant_with_its_number(fill):
    rows = [[*row[:4], group, *row[4:]] for row, group in zip(MOODLE, ["Gruppe", "Rot", "Blau"], strict=True)]
    assert "group" in fill("moodle", rows, [mark("Blau", 8, moodle="7")]).unmatched[0].reason


def test_the_column_is_never_guessed(fill):
    rows = [[cell.replace("HW 10", "hw_1") for cell in row] for row in CANVAS]
    with pytest.raises(CourseError, match=r"(?s)several columns.*\(501\).*\(502\)"):
        fill("canvas", rows, [])
    with pytest.raises(CourseError, match="no column"):
        fill("canvas", rows, [], assignment="Current Score")
    assert changes(rows, fill("canvas", rows, [mark("jdoe", 1)], column="502")) == {(3, 6): "0.63"}


def test_ambiguous_points_need_the_option(fill):
    rows = [[cell.replace("100", "1,000") for cell in row] for row in BLACKBOARD]
    with pytest.raises(CourseError, match=r"could mean 1 or 1000.*--points"):
        fill("blackboard", rows, [])
    assert changes(rows, fill("blackboard", rows, [mark("jdoe", 4)], points=1000)) == {(1, 4): "500"}


@pytest.mark.parametrize(("system", "rows"), [("canvas", MOODLE), ("moodle", CANVAS), ("blackboard", CANVAS)])
def test_another_systems_file_is_refused(fill, system, rows):
    with pytest.raises(CourseError, match=f"not a {system.title()}"):
        fill(system, rows, [])


@pytest.mark.parametrize(
    ("system", "key", "last_row"),
    [
        ("canvas", "canvas", ["'=x", "5", "", "", "", "7"]),
        ("moodle", "moodle", ["Participant 5", "'=x", "7", "-"]),
        ("moodle", "folder", ["5", "7"]),
        ("blackboard", "blackboard", ["5", "7"]),
    ],
)
def test_without_a_download(system, key, last_row):
    marks = [mark("=x", 7, **{key: "5"}), mark("y", None, **{key: "6"}), mark("=z", 1, folder="=z")]
    filled = fill_gradebook(system, marks, "hw1")
    assert cells(filled)[-1] == last_row
    assert (filled.written, filled.without_score) == (marks[:1], marks[1:2])
    assert [unmatched.mark for unmatched in filled.unmatched] == marks[2:]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("rows", [[["x", "y", "名"], ["1,5", "", "a\nb"], ["2,5", "3,5", "ü"]], MOODLE])
def test_any_table(tmp_path, saved, rows):
    (tmp_path / "t").write_bytes(SAVED[saved](rows))
    table = read_table(tmp_path / "t")
    assert [table.header, *table.rows] == rows


@pytest.mark.parametrize(
    "data", [b"", b",,\n", b"PK\x03\x04junk", b"\xd0\xcf\x11\xe0\0\0\0", b'a,b\n"1,2\n3,4\n']
)
def test_what_is_no_table(tmp_path, data):
    (tmp_path / "t.csv").write_bytes(data)
    with pytest.raises(CourseError, match=r"t\.csv"):
        read_table(tmp_path / "t.csv")


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "utf-8"), ("François", "cp1252"), ("张伟", "gbk")])
def test_names_survive(tmp_path, name, encoding):
    (tmp_path / "t").write_text(f"Student,ID,Section\n{name},1,A\n", encoding=encoding)
    assert read_table(tmp_path / "t").rows == [[name, "1", "A"]]


def test_cells():
    spellings = ["1234.5", "1,234.50", "1.234,5", "1 234,5", " 1.2345e3 ", "１２３４．５"]
    assert {parse_number(cell) for cell in spellings} == {1234.5}
    assert [parse_number(cell) for cell in ["0.125", "2.000E+01", "nan", "1,2,3"]] == [0.125, 20, None, None]
    assert (parse_number("1.234", "."), parse_number("1.234", ",")) == (1.234, 1234)
    assert [as_text(cell) for cell in ["-1.5", "-", "\t=A1", "-1+A1"]] == ["-1.5", "-", "'\t=A1", "'-1+A1"]
