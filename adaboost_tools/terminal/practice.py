"""A round of spaced practice."""

import contextlib
from collections.abc import Mapping, Sequence
from random import Random

from adaboost_course.i18n import _, language
from adaboost_course.quiz import schedule, wording
from adaboost_course.quiz.history import History
from adaboost_course.quiz.marking import MarkedResponse
from adaboost_course.quiz.pool import Pool
from adaboost_course.quiz.question import BankQuestion, Question

from . import screen


def show_standing(entries: Sequence[BankQuestion], topics: Mapping[str, str]) -> None:
    """Print mastery by topic, and what is waiting."""
    history = History()
    known = schedule.memories(history.reviews())
    screen.tell_notices(history)
    screen.show_mastery(schedule.mastery(entries, known, topics))
    screen.say(schedule.standing(entries, known, topics))


def practise(pool: Pool, topics: Mapping[str, str], count: int, rng: Random) -> None:
    """Ask the most pressing questions. Each answer is saved at once, so stopping loses nothing."""
    history = History()
    chosen = schedule.choose(pool.entries, schedule.memories(history.reviews()), count, rng, pool.own)
    screen.tell_notices(history)
    screen.say(_("Type `s` if you do not know, or `q` to stop. Each answer is saved as you give it."))
    screen.mention_calculator()
    scores = []
    with contextlib.suppress(screen.Stop, KeyboardInterrupt):
        for number, entry in enumerate(chosen, 1):
            question = entry.pose(language(), rng)
            screen.pose(wording.heading(question, number, len(chosen)), question)
            result = screen.answer(question)
            if result and question.kind == "open":
                result = screen.self_mark(question)
            scores.append(result.score if result else 0.0)
            history.record(question.id, scores[-1])
            screen.tell_notices(history)
            _explain(question, result)
            screen.pause(_("Press Enter to go on"))
    screen.console.rule()
    if scores:
        screen.say(f"**{wording.tally(scores)}**")
    show_standing(pool.entries, topics)


def _explain(question: Question, result: MarkedResponse | None) -> None:
    screen.say(f"**{wording.outcome(question, result)}**")
    if not (result and question.kind == "open"):
        screen.say(wording.explanation(question, result))
        return
    screen.say(wording.follow_up(question))
    if question.follow_up_answer:
        screen.read(_("Answer aloud, then press Enter"))
        screen.say(question.follow_up_answer)
