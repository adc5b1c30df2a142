from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from game.core.codec import (
    decode,
    encode,
)
from game.errors import PushPopError
from game.maths.cards import Op
from game.maths.skills import skill_of, sum_for
from game.maths.slips import SlipKind, diagnose
from game.maths.sums import Answer
from game.progress import recording
from game.progress.mastery import mastery_from
from game.progress.merging import merged
from game.progress.player import (
    MAX_OPPONENTS,
    MAX_WEEKS,
    Count,
    Player,
    Preferences,
    SkillRecord,
)
from game.progress.recording import Rating, Verdict, record_answer
from game.progress.report import Reason, accuracy_by_week, commonest_slips, suggest_preset
from game.progress.review import due_skills
from game.progress.rewards import (
    Badge,
    earned,
    newly_earned,
    progress_toward,
)
from game.pushpop.rules import PRESETS
from tests.game.maths.sums import sum_
from tests.game.progress.pupils import FIRST_DAY, NEW, after_a_school_year, history

RIGHT, HELPED, WRONG = Verdict
SUM = sum_("27+4")
SKILL = skill_of(SUM)


def answered(player, *verdicts, day=FIRST_DAY, asked=SUM):
    for verdict in verdicts:
        player = record_answer(player, asked, verdict, day)
    return player


@pytest.mark.parametrize("name", ["", "李小龍", "محمد", "می\u200cرم", "👩\u200d🚀", "=1+1"])
def test_a_name_in_any_script_is_kept_whole(name):
    assert decode(Player, encode(replace(NEW, name=name))).name == name


@pytest.mark.parametrize(
    "change",
    [{"name": "a\nb"}, {"name": "\ud800"}, {"name": "x" * 61}, {"avatar": 12}, {"id": "../x"}],
)
def test_what_could_not_be_read_back_is_refused(change):
    with pytest.raises(PushPopError):
        replace(NEW, **change)


def test_an_opponent_is_never_a_path():
    with pytest.raises(PushPopError, match="built-in"):
        Preferences(opponent="bot.py:Bot")


def test_coins_are_earned_and_never_taken():
    assert [answered(NEW, verdict).coins for verdict in Verdict] == [2, 1, 0]
    assert answered(NEW, RIGHT, WRONG).coins == 2
    assert recording.record_spotted(NEW).coins == 1
    assert recording.record_practice_puzzle(NEW, 3).coins == 3


def test_a_puzzle_solved_again_earns_only_the_missing_coins():
    player = NEW
    for coins in (2, 1, 3, 3):
        player = recording.record_puzzle(player, 5, coins)
        player = recording.record_daily_puzzle(player, FIRST_DAY, coins)
    assert (player.coins, player.puzzles, player.count(Count.DAILY_PUZZLES)) == (6, {5: 3}, 1)
    assert player.daily_coins(FIRST_DAY + timedelta(1)) == 0


def mastery(player):
    return mastery_from(player.skills.get(SKILL, SkillRecord()).recent)


def test_mastery_follows_recent_answers_but_its_badge_stays():
    levels = [mastery(answered(NEW, *[RIGHT] * count)) for count in (0, 1, 5, 9)]
    assert levels == [0, 1, 2, 3]
    lapsed = answered(NEW, *[RIGHT] * 9, *[WRONG] * 10)
    assert mastery(lapsed) == 0
    assert Badge.FIRST_SKILL in earned(lapsed)


def test_rewards_are_announced_once_and_never_lost():
    assert earned(NEW) == []
    assert progress_toward(answered(NEW, RIGHT), Badge.HUNDRED_SUMS) == (Count.FIRST_TRIES, 1, 100)
    announced = []
    for before, after in pairwise([NEW, *history(30), after_a_school_year()]):
        assert set(earned(before)) <= set(earned(after))
        announced += newly_earned(before, after)
    assert len(announced) == len(set(announced))
    assert set(announced) == set(Badge)


def test_a_missed_skill_comes_back_at_growing_intervals():
    player, reviewed = answered(NEW, HELPED), []
    for days in range(200):
        day = FIRST_DAY + timedelta(days)
        if due_skills(player, day) == [SKILL]:
            reviewed.append(days)
        player = answered(player, RIGHT, RIGHT, day=day)
    assert reviewed == [0, 1, 4, 11, 25, 55]
    assert not player.reviews


def test_a_miss_starts_the_reviews_again_and_the_oldest_comes_first():
    later, other = FIRST_DAY + timedelta(5), sum_("3+4")
    player = answered(answered(NEW, WRONG, RIGHT), WRONG, day=later, asked=other)
    assert due_skills(player, later) == [SKILL, skill_of(other)]
    assert answered(player, WRONG, day=later).reviews[SKILL].passed == 0


def test_accuracy_is_by_week_and_slips_keep_examples():
    player = answered(NEW, RIGHT, WRONG, day=date(2026, 9, 13))
    for text, typed in (("9+4", 31), ("27+4", 21), ("38+4", 32)):
        slip = diagnose(sum_(text), Answer(typed), tuple(Op))
        player = record_answer(player, sum_(text), HELPED, date(2026, 9, 14), slip, Answer(typed))
    by_week = accuracy_by_week(player, date(2026, 9, 14))
    weeks = [(monday.day, week.accuracy) for monday, week in by_week]
    assert weeks == [(7, 0.5), (14, 0)]
    (kind, record), _ = commonest_slips(player)
    assert (kind, record.times) == (SlipKind.MISSED_CARRY, 2)
    assert record.examples[-1] == (sum_("38+4"), (32, 0))


def test_an_absurdly_long_answer_cannot_spoil_a_save():
    player = record_answer(
        NEW, SUM, WRONG, FIRST_DAY, diagnose(SUM, Answer(21), tuple(Op)), Answer(10**30)
    )
    assert decode(Player, encode(player)) == player


def test_games_and_ratings_are_tallied_by_opponent():
    player = recording.record_game(recording.record_game(NEW, "level2", True), "level2", False)
    player = recording.record_rating(player, "level2", Rating.TOO_HARD)
    player = recording.record_game(player, "my/bot.py:Bold", True)
    assert player.opponents == {"level2": (1, 1, 0, 0, 1), "other": (1, 0, 0, 0, 0)}


@pytest.mark.parametrize(
    ("practised", "chosen", "verdicts", "preset", "reason"),
    [
        ("within20", "within20", [RIGHT], "within20", Reason.TOO_FEW_ANSWERS),
        ("within20", "within20", [RIGHT] * 10, "within50", Reason.READY_FOR_MORE),
        ("within20", "within50", [RIGHT] * 10, "within50", Reason.TOO_FEW_ANSWERS),
        ("within20", "within20", [WRONG] * 10, "within20", Reason.KEEP_PRACTISING),
        ("within50", "within50", [RIGHT, RIGHT, WRONG] * 3, "within50", Reason.KEEP_PRACTISING),
        ("within100", "within100", [WRONG] * 10, "within50", Reason.EASIER_FOR_NOW),
        ("party", "party", [RIGHT] * 10, "tens", Reason.READY_FOR_MORE),
        ("tens", "tens", [RIGHT] * 10, "tens", Reason.AT_THE_TOP),
    ],
)
def test_the_suggested_preset(practised, chosen, verdicts, preset, reason):
    player = replace(NEW, preferences=Preferences(preset=chosen))
    for skill in PRESETS[practised].skills:
        player = answered(player, *verdicts, asked=sum_for(skill, Random(0)))
    assert suggest_preset(player)[:2] == (preset, reason)


def crowded(prefix, first_day):
    player = NEW
    for number in range(100):
        player = answered(player, RIGHT, day=first_day + timedelta(7 * number))
        player = recording.record_game(player, f"{prefix}{number}", True)
    return player


def test_a_history_is_bounded_and_its_totals_are_whole():
    one, other = crowded("a", FIRST_DAY), crowded("b", date(2030, 1, 1))
    assert sum(tally.wins for tally in one.opponents.values()) == 100
    for player in (one, merged(one, other)):
        assert (len(player.weeks), len(player.opponents)) == (MAX_WEEKS, MAX_OPPONENTS)
        assert decode(Player, encode(player)) == player


def test_merging_with_an_earlier_copy_gives_the_later_one():
    copies = list(history(12))
    for earlier in copies:
        assert merged(copies[-1], earlier) == merged(earlier, copies[-1]) == copies[-1]


@pytest.mark.parametrize("seed", range(5))
def test_merging_copies_that_both_went_on_keeps_the_rewards_of_each(seed):
    *_, shared = history(2)
    *_, here = history(3, seed + 1, shared)
    *_, there = history(3, seed + 9, shared)
    both = merged(here, there)
    assert {*earned(here), *earned(there)} <= set(earned(both))
    assert both.puzzles.keys() == here.puzzles.keys() | there.puzzles.keys()
    assert merged(both, there) == both
