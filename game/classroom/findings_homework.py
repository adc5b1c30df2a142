"""Who has done a homework, as far as the results that have arrived can tell."""

from enum import Enum, auto
from typing import NamedTuple

from game.classroom.details import SetWork
from game.classroom.findings_weeks import Score, grades_in, score_of
from game.classroom.roster.pupils import Pupil


class Stage(Enum):
    NOT_YET = auto()
    BEGUN = auto()
    DONE = auto()


class HandedIn(NamedTuple):
    stage: Stage
    score: Score


def handed_in(pupil: Pupil, work: SetWork) -> HandedIn:
    """If they did it more than once, the earliest whole go counts, or else the longest."""
    goes = [each for each in pupil.summaries if each.homework == work.code and each.answers]
    if not goes:
        return HandedIn(Stage.NOT_YET, Score())
    counted = min(goes, key=lambda each: (-min(each.answers, work.sums), each.day))
    score = score_of(grades_in(counted))
    return HandedIn(Stage.DONE if score.answers >= work.sums else Stage.BEGUN, score)
