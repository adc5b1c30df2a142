"""Single facts and recent misses, booked as every game books them."""

from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest

from game.core.codec import decode, encode
from game.errors import PushPopError
from game.maths.attempt import Attempt
from game.maths.cards import Op
from game.maths.exact import ExactSum
from game.maths.facts import FACTS, fact_of
from game.maths.sums import Answer
from game.maths.topics import TOPICS
from game.progress.exercise import Exercise, Settled
from game.progress.facts import Standing, due_facts, hardest_facts, last_right, standing
from game.progress.misses import MAX_MISSES
from game.progress.player import Count, Player
from tests.game.maths.sums import sum_
from tests.game.progress.pupils import FIRST_DAY, NEW

TIMES = TOPICS["times-all"]
SUM = ExactSum.from_json("7 x8")
FACT = fact_of(SUM)
RIGHT, WRONG, HELPED = Attempt(), Attempt((Answer(54),)), Attempt(helped=True)


def answered(player, attempt, days=0, seconds=9, clued=False, asked=SUM):
    day = days if isinstance(days, date) else FIRST_DAY + timedelta(days)
    return Settled(Exercise.of(TIMES, asked, clued), attempt, day, seconds).record(player)


def test_a_fact_is_known_from_two_days_and_quick_if_both_were():
    once = answered(answered(NEW, RIGHT, seconds=3), RIGHT)
    assert (standing(NEW, FACT), standing(once, FACT)) == (Standing.UNSEEN, Standing.LEARNING)
    assert last_right(once, FACT) == FIRST_DAY
    for seconds, expected in ((5.9, Standing.QUICK), (6, Standing.KNOWN), (None, Standing.KNOWN)):
        assert standing(answered(once, RIGHT, 1, seconds), FACT) is expected


@pytest.mark.parametrize("miss", [WRONG, HELPED])
def test_a_clue_spoils_a_right_answer_but_excuses_no_miss(miss):
    clued = answered(answered(NEW, RIGHT, clued=True), RIGHT, 1, clued=True)
    assert (standing(clued, FACT), clued.coins) == (Standing.UNSEEN, 4)
    known = answered(answered(NEW, RIGHT), RIGHT, 1)
    missed = answered(answered(known, miss, 2, clued=True), RIGHT, 2, clued=True)
    assert standing(missed, FACT) is Standing.MISSED
    assert due_facts(missed, FIRST_DAY + timedelta(2)) == hardest_facts(missed) == [FACT]
    assert standing(answered(missed, RIGHT, 3), FACT) is Standing.LEARNING


def test_a_missed_fact_returns_at_once_and_then_after_1_3_7_and_21_days():
    player, reviewed = answered(NEW, WRONG), []
    for days in range(100):
        if due_facts(player, FIRST_DAY + timedelta(days)):
            reviewed.append(days)
        player = answered(player, RIGHT, days)
    assert reviewed == [0, 1, 4, 11, 32]
    assert not hardest_facts(player)
    assert due_facts(answered(player, WRONG, 100), FIRST_DAY + timedelta(100)) == [FACT]


def test_the_most_missed_fact_is_the_most_pressing():
    other = ExactSum.from_json("9 x6")
    player = answered(answered(answered(NEW, WRONG), WRONG, asked=other), HELPED, asked=other)
    assert due_facts(player, FIRST_DAY) == hardest_facts(player) == [fact_of(other), FACT]


@pytest.mark.parametrize("wrong_day", [date(2099, 1, 5), date.min, date.max])
def test_a_wrong_clock_puts_no_review_off(wrong_day):
    player = answered(answered(NEW, WRONG, wrong_day), RIGHT, wrong_day)
    assert due_facts(decode(Player, encode(player)), FIRST_DAY) == [FACT]
    player = answered(answered(answered(player, WRONG), RIGHT), RIGHT, 1)
    assert standing(player, FACT) is Standing.KNOWN


def test_fifteen_wrong_answers_are_kept_as_fifteen_whether_a_slip_explains_them_or_not():
    player, asked = NEW, [sum_(f"{score}/5") for score in range(21, 36)]
    for each in asked:
        attempt = Attempt((Answer(900, 1), Answer(901)))
        player = Settled(Exercise(each, tuple(Op), 100), attempt, FIRST_DAY).record(player)
    misses = decode(Player, encode(player)).misses
    assert [miss.sum for miss in misses] == asked
    assert {(miss.typed, miss.helped, miss.solved) for miss in misses} == {
        (((900, 1), (901, 0)), False, False)
    }


def test_help_is_told_from_being_wrong_and_a_class_answer_is_typed_once():
    player = Exercise.of(TIMES, SUM).answered_once(Answer(54), FIRST_DAY).record(NEW)
    once, helped = answered(player, HELPED).misses
    assert (once.typed, once.helped, once.solved) == (((54, 0),), False, False)
    assert (helped.typed, helped.helped, helped.solved) == ((), True, True)


def test_every_topics_answers_are_booked_and_read_back():
    rng, player = Random(0), NEW
    odd = [Answer(-3), Answer(Fraction(1, 4)), Answer(10**30), Answer(Fraction(1, 10**11))]
    for topic in TOPICS.values():
        for asked in (*rng.sample(topic.sums, 10), topic.sums[0], topic.sums[-1]):
            attempt = Attempt((rng.choice([*odd, Answer(asked.result + 1)]),))
            player = Settled(Exercise.of(topic, asked), attempt, FIRST_DAY).record(player)
        assert decode(Player, encode(player)) == player
        assert player.topics[topic][:2] == (12, 0)
    assert player.coins == player.count(Count.ANSWERS) == 12 * len(TOPICS)
    assert len(player.misses) == MAX_MISSES


@pytest.mark.parametrize(
    "damage",
    [
        {"facts": "," * len(FACTS)},
        {"facts": "AB"},
        {"facts": ".1AAA11"},
        {"misses": ["2026-13-01.1,7 x8,s,54"]},
        {"misses": ["2026-09-07.1,7/0,s,54"]},
        {"misses": ["2026-09-07.1,7 x8,s,5-4"]},
    ],
)
def test_damage_is_refused(damage):
    with pytest.raises(PushPopError):
        decode(Player, encode(NEW) | damage)
