"""Players with a made-up history."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from game.maths.attempt import Attempt
from game.maths.cards import Op
from game.maths.exact import ExactSum
from game.maths.facts import FACTS
from game.maths.numbers import parse_number
from game.maths.skills import SKILLS, sum_for
from game.maths.slips import Slip, SlipKind
from game.maths.sums import Answer
from game.maths.topics import TOPICS, topic_named
from game.progress import recording
from game.progress.exercise import Exercise, Settled
from game.progress.merging import signed
from game.progress.player import Player
from game.progress.recording import Rating, Verdict
from game.progress.shares import COMMON
from tests.game.maths.sums import sum_

FIRST_DAY = date(2026, 9, 7)
NEW = Player("0123456789ab", "Ayu")
OPPONENTS = ("buddy", "friend", *(f"level{number}" for number in range(1, 7)))


def after_a_day(player, day, rng, answers=30):
    """Touches every skill, slip and opponent in time, so that a save is as large as they get."""
    for _ in range(answers):
        asked = sum_for(rng.choice(SKILLS), rng)
        verdict = rng.choices(list(Verdict), (8, 1, 1))[0]
        slip = None if verdict is Verdict.FIRST_TRY else Slip(rng.choice(list(SlipKind)))
        player = recording.record_answer(
            player, asked, verdict, day, slip, Answer(asked.result + 1)
        )
    opponent = rng.choice(OPPONENTS)
    player = recording.record_game(recording.record_spotted(player), opponent, rng.random() < 0.6)
    player = recording.record_rating(player, opponent, rng.choice(list(Rating)))
    player = recording.record_puzzle(player, rng.randint(1, 72), rng.randint(1, 3))
    return recording.record_daily_puzzle(player, day, rng.randint(1, 3))


def after_some_topics(player, day, rng):
    """Eight facts and two sums of any topic. One in five is missed."""
    topic = rng.choice(list(TOPICS.values()))
    exercises = [Exercise(fact.sum, tuple(Op), 144) for fact in rng.sample(FACTS, 8)]
    for exercise in exercises + [Exercise.of(topic, each) for each in rng.sample(topic.sums, 2)]:
        wrong = [Answer(exercise.sum.result + more) for more in (1, 2)]
        attempt = Attempt(tuple(wrong[: rng.choices(range(3), (8, 1, 1))[0]]))
        player = Settled(exercise, attempt, day, rng.uniform(2, 10)).record(player)
    return player


def on_three_devices(days=200):
    """An old save, and then a year on three devices by turns, with every fact, topic and slip."""
    rng, player = Random(0), signed(after_a_day(NEW, FIRST_DAY, Random(1), 300), COMMON)
    for number in range(days):
        day = school_day(number)
        player = after_some_topics(after_a_day(player, day, rng, 10), day, rng)
        player = signed(after_some_topics(player, day, rng), f"{number % 3:08x}")
    return player


def school_day(number):
    weeks, weekday = divmod(number, 5)
    return FIRST_DAY + timedelta(7 * weeks + weekday)


def history(days, seed=0, player=NEW, answers=30):
    """The player after each school day."""
    rng = Random(seed)
    for number in range(days):
        player = after_a_day(player, school_day(number), rng, answers)
        yield player


def struggling():
    """Forgets remainders, and takes the smaller digit from the larger."""
    player = NEW
    for text, typed in (("47/5", 9), ("38/4", 9), ("29/3", 9), ("52-8", 56), ("41-3", 42)):
        attempt = Attempt((Answer(typed),))
        player = Settled(Exercise(sum_(text), tuple(Op), 100), attempt, FIRST_DAY).record(player)
    return player


def hunted(player, topic, *answers, day=FIRST_DAY):
    """Each answer is a sum's text and the wrong tries at it, among which "help" asks for help."""
    for text, *tries in answers:
        wrong = tuple(Answer(parse_number(each)) for each in tries if each != "help")
        exercise = Exercise.of(topic_named(topic), ExactSum.from_json(text))
        player = Settled(exercise, Attempt(wrong, "help" in tries), day).record(player)
    return player


@cache
def after_a_school_year():
    """200 days with 30 answers each."""
    *_, player = history(200)
    return replace(player, taught=True)
