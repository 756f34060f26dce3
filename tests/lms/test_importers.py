"""What Canvas and Moodle would do with our files.

The two models follow the rules in Canvas's lib/gradebook_importer.rb, and in Moodle's
mod/assign/feedback/offline/ (importgradeslib.php and locallib.php).
"""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import pytest

from adaboost_course.errors import CourseError
from adaboost_tools.lms.gradebook import Mark, fill_gradebook
from adaboost_tools.lms.intake import read_download

from .helpers import NB, cells, write

PEOPLE = {"3": "Ann Lee", "4": "Bob Ray", "5": "Cy Young", "6": "Dee Dunn"}


class CanvasModel:
    def __init__(self):
        self.scores = {(user, assignment): "" for user in PEOPLE for assignment in ("501", "502")}
        self.unassigned = set()

    def download(self):
        rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "hw1 (501)", "Quiz (502)"]]
        rows.append(["    Points Possible", "", "", "", "", "20.00", "5.00"])
        for user, name in PEOPLE.items():
            score = "N/A" if user in self.unassigned else self.scores[user, "501"]
            rows.append([name, user, "", name.split()[0].lower(), "A", score, self.scores[user, "502"]])
        return rows

    def upload(self, filled):
        """Columns are read by position. An empty cell clears a score; a missing row or column does nothing."""
        header, *rows = cells(filled)
        assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
        for row in rows:
            if "Points Possible" not in row[0] and row[1] not in self.unassigned:
                for heading, cell in zip(header[5:], row[5:], strict=True):
                    self.scores[row[1], re.search(r"\((\d+)\)$", heading)[1]] = cell


@dataclass
class MoodleGrade:
    score: float | None = None
    comment: str = ""
    modified: float = 0


ENGLISH = ["Identifier", "Full name", "Status", "Group", "Grade", "Maximum Grade", "Grade can be changed"]
ENGLISH += ["Last modified (submission)", "Online text", "Last modified (grade)", "Feedback comments"]
CHINESE = ["标识符", "全名", "状态", "小组", "成绩", "最高成绩", "成绩可以更改", "最后修改(作业)", "在线文本"]
CHINESE += ["最后修改(成绩)", "评语反馈"]
LANGUAGES = {"en": (ENGLISH, "Participant ", "Tuesday, 2 March 2027, 9:00 AM", "Yes")}
LANGUAGES["zh"] = (CHINESE, "参与者", "2027年03月2日 星期二 09:00", "是")


class MoodleModel:
    def __init__(self, lang="en", groups=None, online_text=""):
        self.header, self.prefix, self.date, self.yes = LANGUAGES[lang]
        self.grades = {number: MoodleGrade() for number in PEOPLE}
        self.groups, self.online_text = groups, online_text

    def download(self):
        rows = [self.header]
        for number, grade in self.grades.items():
            score = "" if grade.score is None else f"{grade.score:.2f}"
            who = [self.prefix + number, PEOPLE[number], "Submitted", (self.groups or {}).get(number, "")]
            modified = self.date if grade.modified else "-"
            rows.append(
                [*who, score, "20.00", self.yes, self.date, self.online_text, modified, grade.comment]
            )
        return rows if self.groups else [row[:3] + row[4:] for row in rows]

    def upload(self, filled):
        header, *rows = cells(filled)
        for row in (dict(zip(header, row, strict=True)) for row in rows):
            grade = self.grades[row[self.header[0]].removeprefix(self.prefix)]
            stated = 0  # what PHP's strtotime gives for a date that it cannot read
            with suppress(ValueError):
                stated = datetime.fromisoformat(row[self.header[-2]]).timestamp()
            if grade.modified > stated + 60:
                continue
            score = row[self.header[4]]
            if score and 0 <= float(score) <= 20:
                grade.score, grade.modified = float(score), time.time()
            grade.comment = row.get(self.header[-1], grade.comment)

    def scores(self):
        return {number: grade.score for number, grade in self.grades.items() if grade.score is not None}


def marks(system, scores, comment=""):
    return [Mark(f"s{key}", PEOPLE[key], score, 10, {system: key}, comment) for key, score in scores.items()]


def test_last_weeks_canvas_download_undoes_nothing(fill):
    canvas = CanvasModel()
    canvas.scores["3", "502"] = "1.00"
    old = canvas.download()
    canvas.scores |= {("3", "502"): "5.00", ("4", "501"): "11.00", ("5", "501"): "EX", ("6", "502"): "2.00"}
    before = dict(canvas.scores)
    canvas.upload(fill("canvas", old, marks("canvas", {"3": 9, "4": None})))
    assert canvas.scores == before | {("3", "501"): "18"}


def test_canvas_takes_exactly_what_the_report_says(fill):
    canvas = CanvasModel()
    canvas.unassigned = {"4"}
    canvas.upload(fill("canvas", canvas.download(), marks("canvas", {"3": 9, "5": 5})))
    filled = fill("canvas", canvas.download(), marks("canvas", {"3": 8, "4": 7, "5": 5}))
    canvas.upload(filled)
    assert [canvas.scores[user, "501"] for user in PEOPLE] == ["16", "", "10", ""]
    assert [mark.student for mark in filled.written] == ["s3", "s5"]
    assert [(mark.student, old, new) for mark, old, new in filled.replaced] == [("s3", "18", "16")]
    assert "N/A" in filled.closed[0].reason


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("fresh", [True, False])
def test_a_second_moodle_upload_is_taken(fill, lang, fresh):
    moodle = MoodleModel(lang, online_text="<p>" + "a; b\n" * 30_000)
    moodle.grades["3"].comment = "See me."
    first = moodle.download()
    moodle.upload(fill("moodle", first, marks("moodle", {"3": 5, "4": 6}, "one")))
    filled = fill(
        "moodle", moodle.download() if fresh else first, marks("moodle", {"3": 9, "4": 6}, "a<b\ntwo")
    )
    moodle.upload(filled)
    assert moodle.scores() == {"3": 18, "4": 12}
    assert moodle.grades["3"].comment == "See me. [AdaBoost] a&lt;b<br>two"
    assert [(old, new) for _mark, old, new in filled.replaced] == ([("10.00", "18")] if fresh else [])


def test_a_second_moodle_upload_without_a_download():
    moodle = MoodleModel()
    for score in (5, 9):
        moodle.upload(
            fill_gradebook("moodle", marks("moodle", {"3": score}, f"Now {score}"), "hw1", points=20)
        )
    assert (moodle.scores(), moodle.grades["3"].comment) == ({"3": 18}, "[AdaBoost] Now 9")


def test_no_comment_in_moodle_is_erased(fill):
    moodle = MoodleModel()
    old = moodle.download()
    moodle.grades["4"] = MoodleGrade(7, "By hand", time.time() - 3600)
    moodle.upload(fill("moodle", old, marks("moodle", {"3": 9, "4": None}, "Ours")))
    assert (moodle.scores(), moodle.grades["4"].comment) == ({"3": 18, "4": 7}, "By hand")
    moodle.upload(fill("moodle", old, marks("moodle", {"4": 5})))
    moodle.upload(
        fill_gradebook("moodle", marks("moodle", {"3": 9}, "Ours") + marks("moodle", {"4": 5}), "hw1")
    )
    assert moodle.grades["4"].comment == "By hand"


def test_extra_credit_does_not_make_moodle_skip_the_row(fill):
    moodle = MoodleModel()
    filled = fill("moodle", moodle.download(), marks("moodle", {"3": 11, "4": 10}))
    moodle.upload(filled)
    assert (moodle.scores(), [mark.student for mark in filled.capped]) == ({"3": 20, "4": 20}, ["s3"])


def marks_for(tmp_path, *folders):
    """The manual's example, on a Moodle download."""
    write(tmp_path / "d", {f"{folder}_assignsubmission_file/a.ipynb": NB for folder in folders})
    students = read_download(tmp_path / "d", "hw1").students
    return [Mark(s.id, s.name, score=8 if s.files else None, maximum=8, keys=s.keys) for s in students]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("folders", "groups"),
    [
        (["Team A_3"], {"4": "Team_A"}),
        (["Anns Fans_3", "Ray 2_4"], {"4": "Ann's Fans", "5": "Ray: 2"}),
        (["Default group", "Lee_3"], {"4": "Renamed"}),
        (["Red Pandas_3"], None),  # another assignment's worksheet
    ],
)
def test_a_groups_mark_never_reaches_the_participant_with_its_number(tmp_path, fill, lang, folders, groups):
    with pytest.raises(CourseError, match="group"):
        fill("moodle", MoodleModel(lang, groups).download(), marks_for(tmp_path, *folders))


@pytest.mark.parametrize("folders", [["Team A_3", "Pandas_4"], ["第1组_3"], ["Default group", "Pandas_4"]])
def test_groups_are_not_exported_without_a_worksheet(tmp_path, folders):
    with pytest.raises(CourseError, match="group"):
        fill_gradebook("moodle", marks_for(tmp_path, *folders), "hw1")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("shows_names", [True, False])
def test_blind_marking(tmp_path, fill, lang, shows_names):
    moodle = MoodleModel(lang)
    rows = [row if shows_names else [row[0], *row[2:]] for row in moodle.download()]
    moodle.upload(fill("moodle", rows, marks_for(tmp_path, f"{moodle.prefix.strip()}_3")))
    assert moodle.scores() == {"3": 20}
