"""A made-up class, and made-up progress for it."""

from datetime import date, timedelta
from random import Random

from game.classroom.ids import random_id
from game.classroom.results import Answered, Grade, Results
from game.classroom.roster.names import MAX_PUPILS
from game.classroom.roster.pupils import MAX_SOURCES, Pupil
from game.classroom.roster.standing import MAX_ANSWERS, Level, Standing
from game.maths.skills import SKILLS
from game.maths.topics import topic_named
from game.progress.player import MAX_NAME_LENGTH, Player, SkillRecord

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


def largest_list():
    """All have the longest name, and eight players each. Chance keeps it from packing well."""
    rng = Random(1)

    def standing():
        levels = {skill: rng.choice(list(Level)[1:]) for skill in SKILLS}
        right, answers = sorted(rng.sample(range(10_000, MAX_ANSWERS), 2))
        return Standing(random_id(rng), answers, right, levels)

    def pupil():
        # Rare Chinese characters, which take twelve each in JSON.
        name = "".join(map(chr, rng.sample(range(0x20000, 0x2A6DF), MAX_NAME_LENGTH)))
        return Pupil(random_id(rng), name, tuple(standing() for _ in range(MAX_SOURCES)))

    return tuple(pupil() for _ in range(MAX_PUPILS))
