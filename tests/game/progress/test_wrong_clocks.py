"""A day with the clock far ahead, or far behind, leaves no lasting mark."""

from datetime import date, timedelta

import pytest

from game.progress.merging import merged
from game.progress.player import MAX_WEEKS, Week
from game.progress.recording import Verdict, record_answer, record_daily_puzzle
from game.progress.report import accuracy_by_week
from game.progress.review import due_skills
from tests.game.maths.sums import sum_
from tests.game.progress.pupils import NEW

MONDAY = date(2027, 3, 1)
AHEAD, BEHIND = date(2099, 1, 5), date(1970, 1, 5)
wrong_days = pytest.mark.parametrize("wrong_day", [AHEAD, BEHIND, date.min, date.max])


def played(*days, player=NEW, verdict=Verdict.FIRST_TRY):
    for day in days:
        player = record_answer(player, sum_("27+4"), verdict, day)
    return player


def weeks_to(monday, count):
    return [monday - timedelta(weeks=back) for back in reversed(range(count))]


@wrong_days
def test_the_latest_week_is_a_real_one_and_no_answer_is_lost(wrong_day):
    weeks = accuracy_by_week(played(MONDAY, wrong_day, MONDAY), MONDAY + timedelta(30))
    assert [week.answers for _monday, week in weeks] == [1, 2]


def test_a_servers_monday_is_the_latest_week_where_it_is_still_sunday():
    player = played(*weeks_to(MONDAY, 2))
    assert accuracy_by_week(player, MONDAY - timedelta(1))[-1][0] == MONDAY


@wrong_days
def test_a_wrongly_dated_week_is_the_first_to_be_pruned(wrong_day):
    year = weeks_to(MONDAY, MAX_WEEKS)
    assert sorted(played(year[0], wrong_day, *year[1:]).weeks) == year


def test_answers_count_while_the_clock_is_behind_a_whole_year_of_weeks():
    player = played(*weeks_to(MONDAY, MAX_WEEKS), BEHIND, BEHIND)
    assert accuracy_by_week(player, BEHIND)[-1] == (BEHIND, Week(2, 2))


@wrong_days
def test_an_old_copy_never_takes_todays_puzzle_away(wrong_day):
    old = record_daily_puzzle(NEW, wrong_day, 3)
    now = record_daily_puzzle(old, MONDAY, 2)
    assert merged(now, old).daily_coins(MONDAY) == merged(old, now).daily_coins(MONDAY) == 2


def test_todays_puzzle_comes_from_a_copy_that_has_played_less():
    more = record_daily_puzzle(played(MONDAY, MONDAY), MONDAY - timedelta(9), 3)
    assert merged(more, record_daily_puzzle(NEW, MONDAY, 1)).daily_coins(MONDAY) == 1


@wrong_days
def test_a_wrongly_dated_miss_is_still_reviewed(wrong_day):
    assert due_skills(played(wrong_day, verdict=Verdict.WRONG), MONDAY)
