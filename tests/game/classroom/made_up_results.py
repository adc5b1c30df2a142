"""Made-up results for a class."""

from datetime import date, timedelta
from random import Random

from game.classroom.book import with_pupils
from game.classroom.details import SetWork
from game.classroom.results import Answered, Grade, Results
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.work import with_works
from game.maths.exact import ExactSum
from game.maths.topics import TOPICS
from tests.game.classroom.roster.classes import NAMES

TIMES = TOPICS["times-all"]
MONDAY = date(2027, 1, 25)


def results(topic, answers, week=0, homework="", number=1):
    """`answers` are such as "7 x8:MISSED"."""
    pairs = (each.split(":") for each in answers)
    given = tuple(Answered(ExactSum.from_json(sum_), Grade[grade]) for sum_, grade in pairs)
    day = MONDAY + timedelta(weeks=week)
    return Results(f"{number:06x}{week:06x}", f"{number:012x}", topic, day, given, homework)


def pupil_with(*works):
    return Pupil("0" * 12, "Ana", results=works)


def fill_results(book, topic=TIMES, weeks=5, names=NAMES):
    """A homework of 40 sums each week. The last pupil does none, and some others stop early."""
    rng = Random(1)
    works = [
        SetWork(f"HW{week}", topic, 40, MONDAY + timedelta(weeks=week)) for week in range(weeks)
    ]

    def grade(sum_, ability):
        luck = rng.random() + ability - 0.35 * (6 <= sum_.score <= 9 and 6 <= sum_.card.number <= 9)
        if luck < 0.35:
            return "MISSED"
        return "CLUED" if rng.random() < 0.2 else "QUICK" if luck > 0.85 else "RIGHT"

    def working(pupil, number):
        ability, done = rng.uniform(-0.15, 0.3), []
        for week, work in enumerate(works):
            sums = rng.choices(topic.sums, k=rng.choice([0, 7, *[work.sums] * 9]))
            answers = [f"{each}:{grade(each, ability + week * 0.04)}" for each in sums]
            done += [results(topic, answers, week, work.code, number)] if answers else []
        return with_works(pupil, done)

    book.import_names(names)
    *others, last = book.pupils()
    pupils = (*(working(pupil, number) for number, pupil in enumerate(others)), last)
    book.change_whole(lambda old: with_pupils(old, pupils))
    book.change_details(topic=topic, homeworks=tuple(works))
