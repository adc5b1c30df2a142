"""A made-up class, and made-up progress for it."""

from datetime import date, timedelta
from random import Random

from game.classroom.results import Answered, Grade, Results
from game.maths.skills import SKILLS
from game.maths.topics import topic_named
from game.progress.player import Player, SkillRecord

GIVEN = ("Ana", "Wayan", "José", "Zoë", "Maximiliana", "Bo", "Siti", "Liam")
FAMILY = ("López", "Widiastuti Maharani", "O'Brien", "Ng")
NAMES = [
    "Ana López",
    "明美",
    "=1+1",
    *(f"{given} {family}" for family in FAMILY for given in GIVEN),
]


def player_with(recents, name="", number=1):
    """`recents` gives each skill's latest answers, such as "1101"."""
    skills = {
        skill: SkillRecord(len(recent), recent.count("1"), recent)
        for skill, recent in recents.items()
    }
    return Player(f"{number:012x}", name, skills=skills)


def some_player(number, skills=SKILLS):
    rng = Random(number)
    ability = rng.uniform(0.55, 1)
    recents = {
        skill: "".join(str(int(rng.random() < ability)) for _ in range(10))
        for skill in skills
        if rng.random() < 0.85
    }
    return player_with(recents, number=number)


def fill(book, names=NAMES, skills=SKILLS):
    """All but the last two pupils have progress."""
    for number, pupil in enumerate(book.import_names(names)[:-2], 1):
        book.take_in(some_player(number, skills), pupil.id)


def some_results(number, sums=20, player=1):
    """Each `number` is another piece of work, a day after the last. More `sums` go on with it."""
    rng, topic = Random(number), topic_named("times-6-7-8")
    answers = (Answered(rng.choice(topic.sums), rng.choice(list(Grade))) for _ in range(sums))
    day = date(2026, 1, 1) + timedelta(number)
    return Results(f"{number:012x}", f"{player:012x}", topic, day, tuple(answers))
