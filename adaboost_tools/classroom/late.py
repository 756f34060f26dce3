"""The late policy, as a plug-in for nbgrader, so that every grader takes off the same."""

from pathlib import Path

from nbgrader.plugins import LateSubmissionPlugin

from .assignment import assignment_names, open_assignment


class PercentPerDay(LateSubmissionPlugin):
    """Takes the assignment's `--late-penalty` percent of the score for each day begun."""

    def late_submission_penalty(
        self, student_id: str, score: float, total_seconds_late: float
    ) -> float | None:
        settings = self.config.CourseDirectory
        course = Path(settings.get("root", Path.cwd()))
        name = self.parent.assignment_id
        if name in assignment_names(course):
            share = open_assignment(course, name).late_share(total_seconds_late)
            if share > 0:
                return share * score
        return super().late_submission_penalty(student_id, score, total_seconds_late)
