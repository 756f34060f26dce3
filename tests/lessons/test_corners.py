"""The pictures of lessons 10, 13 and 14, at the ends of their controls and of their constants."""

from itertools import product

import numpy as np
import pytest

import adaboost_ref as ref
from adaboost_course.datasets import faces as data
from adaboost_course.errors import CourseError
from adaboost_course.views import faces, loans, paper


def corners(live):
    """Set the controls to each combination of their ends."""
    ends = [
        [value for _label, value in control.options]
        if hasattr(control, "options")
        else [control.min, control.max]
        for control in live.controls.values()
    ]
    for values in product(*ends):
        for control, value in zip(live.controls.values(), values, strict=True):
            control.value = value
        yield values


def hunt():
    probabilities = np.linspace(0.01, 0.99, 100)
    return loans.threshold_hunt.__wrapped__(ref.average_cost, np.tile([1, -1, -1, 1], 25), probabilities)


@pytest.mark.parametrize("make", [hunt, lambda: paper.play.__wrapped__(ref.hedge)], ids=["hunt", "hedge"])
def test_every_line_stays_on_its_chart_and_clear_of_the_legend(make):
    live = make()
    draw = live.draw

    def checked(axes, **values):
        caption = draw(axes, **values)
        for ax in live.figure.axes:
            assert max((np.max(line.get_ydata()) for line in ax.lines), default=0) <= ax.get_ylim()[1]
            assert not ax.bbox.overlaps(live.figure.legends[0].get_window_extent())
        return caption

    live.draw = checked
    for values in corners(live):
        assert live.failure is None, values


def test_the_feature_sliders_show_the_feature_that_is_drawn():
    drawn = []

    def haar_feature(tables, pattern, top, left, height, width):
        drawn.append([top, left, height, width])
        assert max(top + len(pattern) * height, left + len(pattern[0]) * width) <= data.SIDE
        return ref.haar_feature(tables, pattern, top, left, height, width)

    live = faces.try_features.__wrapped__(data.split_faces(0)[0], ref.integral_image, haar_feature)
    failures = []
    live.caption.observe(lambda _change: failures.append(live.failure), "value")
    for name, value in [("top", 23), ("height", 24), ("width", 24), ("shape", 3), ("left", 9), ("shape", 2)]:
        live.controls[name].value = value
        assert drawn[-1] == [live.controls[each].value for each in ("top", "left", "height", "width")]
    assert drawn[-1] == [0, 0, 8, 8] and not any(failures)


def test_a_single_stage_leaves_no_empty_axes(monkeypatch):
    monkeypatch.setattr(faces, "picture", lambda figure, _description: figure)
    stage = [(data.PATTERNS[0], 0, 0, 4, 4)] * 3, [], [0.5] * 3, 0
    figure = faces.chosen_features.__wrapped__(data.split_faces(0)[0], [stage])
    assert [bool(ax.images) for ax in figure.axes] == [True] * 3 + [False] * 2
    assert not any(ax.get_frame_on() for ax in figure.axes)


@pytest.mark.parametrize("sizes", [[], [0], [2.5], 3])
def test_stage_sizes_that_train_nothing_are_refused(sizes):
    with pytest.raises(CourseError, match="STAGE_SIZES"):
        next(faces.progress_bar(sizes))
