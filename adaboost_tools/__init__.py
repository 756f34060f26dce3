"""The `adaboost-course` command."""

from pathlib import Path

from adaboost_course.i18n import add_catalogues

add_catalogues(Path(__file__).parent / "locale")
