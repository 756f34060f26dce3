import re

import pytest

from adaboost_course.errors import CourseError
from adaboost_tools.lms.gradebook import Mark, fill_gradebook

from .helpers import SAVED, cells, parsed

CANVAS = parsed("""\
Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (501),HW 10 (502),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,20.00,5.00,(read only)
"Doe, Jane",11,0071,jdoe,A,,4.50,90.00
"Doe, Jane",12,0072,jdoe2,A,3.00,EX,15.00
张伟,13,0073,wzhang@example.edu,A,12.00,,60.00
"Müller, Zoë",14,0074,zoe,A,EX,1.00,20.00
"Student, Test",15,,5f0c,A,,,
""")
MOODLE = parsed("""\
ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in7,Jane Doe,jdoe@example.edu,Abgegeben,,"50,00",Ja,-,-,- Gut
Teilnehmer/in8,=1+1,x@example.edu,Abgegeben,"3,00","50,00",Ja,-,"Dienstag, 2. März 2027, 10:37",
Teilnehmer/in9,Rick Roe,rroe@example.edu,Abgegeben,,"50,00",Nein,-,-,
""")
BLACKBOARD = parsed("""\
Last Name,First Name,Username,Student ID,Last Access,HW1 [Total Pts: 100 Score] |66,Total |60
Doe,Jane,jdoe,1,2027-03-01,Needs Grading,4
Roe,Rick,42,2,,,5
Poe,Pat,ppoe,3,,7,5
""")


def mark(name, score, comment="", **keys):
    return Mark(name, name, score, 8, keys, comment)


def canvas_marks(filled):
    return {row[1]: row[-1] for row in cells(filled)[1:] if row[1]}


def respelt(rows, old, new):
    return [[cell.replace(old, new) for cell in row] for row in rows]


@pytest.mark.parametrize("saved", SAVED)
def test_canvas(fill, saved):
    marks = [mark("a", 7, "Hi", canvas="11"), mark("b", 0, canvas="12"), mark("c", None, canvas="13")]
    marks += [mark("d", 8, canvas="14"), mark("张伟", 8, canvas="99")]
    filled = fill("canvas", CANVAS, marks, SAVED[saved])
    assert cells(filled) == [CANVAS[0][:6], CANVAS[2][:6], [*CANVAS[3][:5], "17.5"], [*CANVAS[4][:5], "0"]]
    assert filled.report() == [
        "Students given a mark in 'HW 1 (501)': 2. They are out of 20.",
        *("Not matched, so not in the file (1):", "  张伟: not in the gradebook"),
        *("No score yet, so not in the file (1):", "  c"),
        *("Cannot be given a mark, so not in the file (1):", "  d: excused"),
        *("Marks in your download that will be replaced (1):", "  b: 3.00 to 0"),
    ]


@pytest.mark.parametrize("saved", SAVED)
def test_moodle_in_german(fill, saved):
    marks = [mark("Jane Doe", 1, "=a<b\nc", moodle="7"), mark("x", 8), mark("Rick Roe", 8, moodle="9")]
    filled = fill("moodle", MOODLE, marks, SAVED[saved])
    header, jane, other = cells(filled)
    assert header == [*MOODLE[0][:3], *MOODLE[0][4:6], *MOODLE[0][8:]]
    assert jane[:5] + jane[6:] == [*MOODLE[1][:3], "6.25", "50,00", "- Gut [AdaBoost] =a&lt;b<br>c"]
    assert other[1:4] == ["'=1+1", "x@example.edu", "50"]
    assert [each.mark for each in filled.closed] == marks[2:]
    assert filled.logins == {"Jane Doe": ["jdoe@example.edu"], "Rick Roe": ["rroe@example.edu"]}


@pytest.mark.parametrize("saved", SAVED)
def test_blackboard(fill, saved):
    marks = [mark("a", 1, "Hi", blackboard="JDoe"), mark("b", 8, "<b>", blackboard="0042")]
    filled = fill(
        "blackboard", BLACKBOARD, [*marks, mark("c", None, "Wait", blackboard="ppoe")], SAVED[saved]
    )
    assert cells(filled) == [
        [*BLACKBOARD[0][:4], BLACKBOARD[0][5], "Feedback to Learner", "Feedback Format"],
        ["Doe", "Jane", "jdoe", "1", "12.5", "[AdaBoost] Hi", "HTML"],
        ["Roe", "Rick", "0042", "2", "100", "[AdaBoost] &lt;b&gt;", "HTML"],
    ]
    assert filled.replaced == []


@pytest.mark.parametrize(
    "header",
    [
        "Last Name,First Name,Username,hw1 [Total Pts: 8 Score] |6,"
        "Grading Notes,Notes Format,Feedback to Learner,Feedback Format",
        "姓,名,用户名,hw1 [总分: 8 分数] |6,备注,备注格式,反馈,反馈格式",
    ],
)
def test_blackboards_own_comment_columns(fill, header):
    rows = parsed(header + "\nDoe,Jane,jdoe,,Ask,PLAIN_TEXT,a<b [AdaBoost] old,PLAIN_TEXT")
    filled = fill("blackboard", rows, [mark("jdoe", 7, "new")])
    assert cells(filled) == [
        rows[0],
        [*rows[1][:3], "7", "Ask", "PLAIN_TEXT", "a&lt;b [AdaBoost] new", "HTML"],
    ]


def test_comments_with_no_place_are_reported(fill):
    filled = fill("moodle", [row[:-1] for row in MOODLE], [mark("jdoe", 7, "Hi")])
    assert cells(filled)[0][-1] == "Zuletzt geändert (Bewertung)"
    assert "comments are left out" in filled.report()[-1]


@pytest.mark.parametrize(
    ("label", "written"),
    [
        ("Total Pts: 1,000 Score", "500"),
        ("Total Pts: 1,235 Score", "617.5"),
        ("Total Pts: 2.125 Score", "1.06"),
        ("Gesamtpunkte: 1.000 Punkte", "500"),
        ("Gesamtpunkte: 12,5 Punkte", "6,25"),
        ("Total Pts: 20 Percentage", "50"),
        ("Total Pts: 20 Letter", "10"),
    ],
)
def test_blackboard_points(fill, label, written):
    filled = fill("blackboard", respelt(BLACKBOARD, "Total Pts: 100 Score", label), [mark("jdoe", 4)])
    assert cells(filled)[1][-1] == written
    assert ("percentages" in filled.report()[-1]) == ("Percentage" in label)


def test_ambiguous_points_need_the_option(fill):
    rows = respelt(CANVAS, "20.00", "1,000")
    with pytest.raises(CourseError, match=r"could mean 1 or 1000.*--points"):
        fill("canvas", rows, [mark("jdoe", 4)])
    assert canvas_marks(fill("canvas", rows, [mark("jdoe", 4)], points=1000)) == {"11": "500"}


@pytest.mark.parametrize(
    ("old", "listed"), [("1,000.00", False), ("1.000,00", False), ("999", True), ("B+", True)]
)
def test_only_a_different_mark_is_called_replaced(fill, old, listed):
    filled = fill("canvas", respelt(CANVAS, "3.00", old), [mark("jdoe2", 8)], points=1000)
    assert bool(filled.replaced) == listed


def test_canvas_gets_its_own_column_order_back(fill):
    rows = [row[5:] + row[4::-1] for row in CANVAS]
    assert fill("canvas", rows, [mark("jdoe", 7)]).data == fill("canvas", CANVAS, [mark("jdoe", 7)]).data


@pytest.mark.parametrize(("old", "new"), [("Points Possible", "满分"), ("(501)", "（501）")])
def test_canvas_gets_its_own_spelling_back(fill, old, new):
    marks = [mark("jdoe", 7)]
    assert fill("canvas", respelt(CANVAS, old, new), marks).data == fill("canvas", CANVAS, marks).data


def test_unscaled_marks_are_reported(fill):
    filled = fill("canvas", [CANVAS[0], CANVAS[3]], [mark("jdoe", 7)])
    assert canvas_marks(filled) == {"11": "7"}
    assert "not scaled" in filled.report()[-1]


def test_capitals_and_decimal_commas(fill):
    rows = [[re.sub(r"\.(?=\d)", ",", cell).upper() for cell in row] for row in CANVAS]
    header, points, jane = cells(fill("canvas", rows, [mark("jdoe", 7)], SAVED["semicolons"]))
    assert (header[:5], points[0], jane[5]) == (CANVAS[0][:5], CANVAS[2][0], "17.5")


@pytest.mark.parametrize(
    ("folders", "users", "reasons"),
    [
        (["jdoe2", "WZhang"], {"12", "13"}, []),
        (["0071", "张 伟", "12"], {"11", "13", "12"}, []),
        (["Jane Doe", "张伟"], {"13"}, ["several students fit"]),
    ],
)
def test_folders_match_only_when_sure(fill, folders, users, reasons):
    filled = fill("canvas", CANVAS, [mark(name, 8, folder=name) for name in folders])
    assert set(canvas_marks(filled)) == users
    assert [unmatched.reason for unmatched in filled.unmatched] == reasons
    assert filled.logins == {}


def test_a_number_that_is_two_peoples_fits_neither(fill):
    filled = fill("canvas", respelt(CANVAS, "0072", "11"), [mark("11", 8, folder="11"), mark("张伟", 8)])
    assert canvas_marks(filled) == {"13": "20"}


def test_vowel_signs_tell_names_apart(fill):
    filled = fill("canvas", respelt(CANVAS, "张伟", "राम"), [mark("रमा", 8), mark("jdoe", 8)])
    assert canvas_marks(filled) == {"11": "20"}


@pytest.mark.parametrize("folder", ["wzhang", "WZHANG", "0073", "张伟"])
@pytest.mark.parametrize("score", [3, None])
def test_two_submissions_for_one_row_are_both_held(fill, folder, score):
    twins = [mark("zhang-canvas-13", 8, canvas="13"), mark(folder, score, folder=folder)]
    filled = fill("canvas", CANVAS, [*twins, mark("jdoe", 8)])
    assert (canvas_marks(filled), filled.twins, filled.unmatched) == ({"11": "20"}, [twins], [])
    assert filled.logins == {"zhang-canvas-13": ["0073", "wzhang@example.edu"]}
    assert filled.absent == ["Doe, Jane (12)", "Müller, Zoë (14)"]


@pytest.mark.parametrize("real", [mark("doejane-canvas-11", 8, canvas="11"), mark("0071", 8, folder="0071")])
@pytest.mark.parametrize("keys", [{}, {"canvas": "11"}])
def test_someone_only_on_the_class_list_blocks_nothing(fill, real, keys):
    listed = [
        Mark(login, login, None, 8, own, handed_in=False) for login, own in [("jdoe", keys), ("gone", {})]
    ]
    for marks in ([real, *listed], [*listed, real]):
        filled = fill("canvas", CANVAS, marks)
        assert canvas_marks(filled) == {"11": "20"}
        assert filled.twins == filled.unmatched == filled.without_score == []


def test_a_mark_with_several_keys(fill):
    jane = Mark(
        "p", "Jane Doe", 8, 8, {"canvas": "12", "moodle": "700", "canvas_anonymous": "aB3xY", "login": "jdoe"}
    )
    assert canvas_marks(fill("canvas", CANVAS, [jane])) == {"12": "20"}
    assert cells(fill("moodle", MOODLE, [jane]))[1][0] == "Teilnehmer/in7"
    assert cells(fill("blackboard", BLACKBOARD, [jane]))[1][2] == "jdoe"


def test_the_test_student_is_not_absent_in_any_language(fill):
    rows = [*CANVAS[:4], ["学生, 测试", "15", "", "5f0c" * 10, "A", "", "", ""]]
    assert fill("canvas", rows, [mark("jdoe", 8)]).absent == []


@pytest.mark.parametrize(
    ("marks", "why"),
    [
        ([mark("x", 8, canvas="99")], "x: not in the gradebook"),
        ([mark("anon_aB3xY", 8, canvas_anonymous="aB3xY")], "anonymous"),
        ([mark("x", 8), Mark("jdoe", "jdoe", None, 8, handed_in=False)], "x: not in the gradebook"),
        ([], "Nobody has handed"),
    ],
)
def test_an_export_that_matches_nobody_fails(fill, marks, why):
    with pytest.raises(CourseError, match=why):
        fill("canvas", CANVAS, marks)


def test_the_column_is_never_guessed(fill):
    rows = respelt(CANVAS, "HW 10", "hw_1")
    with pytest.raises(CourseError, match=r"(?s)several columns.*\(501\).*\(502\)"):
        fill("canvas", rows, [])
    with pytest.raises(CourseError, match="no column"):
        fill("canvas", rows, [], assignment="Current Score")
    filled = fill("canvas", rows, [mark("jdoe", 1)], column="502")
    assert (filled.column, canvas_marks(filled)) == ("hw_1 (502)", {"11": "0.63"})


@pytest.mark.parametrize(("system", "rows"), [("canvas", MOODLE), ("moodle", CANVAS), ("blackboard", CANVAS)])
def test_another_systems_file_is_refused(fill, system, rows):
    with pytest.raises(CourseError, match=f"not a {system.title()}"):
        fill(system, rows, [])


@pytest.mark.parametrize(
    ("system", "key", "start", "comment"),
    [
        ("canvas", "canvas", ["'=x", "5", "", "", "", "7"], False),
        ("moodle", "moodle", ["Participant 5", "'=x", "7"], True),
        ("moodle", "folder", ["5", "7"], True),
        ("blackboard", "blackboard", ["5", "7"], True),
    ],
)
def test_without_a_download(system, key, start, comment):
    marks = [mark("=x", 7, "Hi", **{key: "5"}), mark("y", None, **{key: "6"}), mark("=z", 1, folder="=z")]
    filled = fill_gradebook(system, marks, "hw1")
    last = cells(filled)[-1]
    assert (last[: len(start)], "[AdaBoost] Hi" in last) == (start, comment)
    assert (filled.written, filled.without_score) == (marks[:1], marks[1:2])
    assert [unmatched.mark for unmatched in filled.unmatched] == marks[2:]


@pytest.mark.parametrize("system", ["canvas", "moodle", "blackboard"])
def test_twins_without_a_download(system):
    twins = [Mark("p", "Jane Doe", 8, 8, {system: "5"}), mark("Doe, Jane", 3, folder="Doe, Jane")]
    filled = fill_gradebook(system, [*twins, mark("r", 1, **{system: "6"})], "hw1")
    assert (filled.twins, [each.student for each in filled.written]) == ([twins], ["r"])


def test_an_id_made_from_a_number_is_no_username():
    made = "doejane-canvas-11"
    with pytest.raises(CourseError, match="no username"):
        fill_gradebook("blackboard", [mark(made, 8, canvas="11", folder=made)], "hw1")
