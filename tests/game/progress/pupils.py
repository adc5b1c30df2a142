"""Players with a made-up history."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from game.maths.attempt import Attempt
from game.maths.cards import Op
from game.maths.skills import SKILLS, sum_for
from game.maths.slips import Slip, SlipKind
from game.maths.sums import Answer
from game.progress import recording
from game.progress.exercise import Exercise, Settled
from game.progress.player import Player
from game.progress.recording import Rating, Verdict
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


def history(days, seed=0, player=NEW, answers=30):
    """The player after each school day."""
    rng = Random(seed)
    for number in range(days):
        weeks, weekday = divmod(number, 5)
        player = after_a_day(player, FIRST_DAY + timedelta(7 * weeks + weekday), rng, answers)
        yield player


def struggling():
    """Forgets remainders, and takes the smaller digit from the larger."""
    player = NEW
    for text, typed in (("47/5", 9), ("38/4", 9), ("29/3", 9), ("52-8", 56), ("41-3", 42)):
        attempt = Attempt((Answer(typed),))
        player = Settled(Exercise(sum_(text), tuple(Op), 100), attempt, FIRST_DAY).record(player)
    return player


@cache
def after_a_school_year():
    """200 days with 30 answers each."""
    *_, player = history(200)
    return replace(player, taught=True)
