from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.core.codec import decode, encode
from game.journey.placement import Climb, after_answer
from game.journey.starting import journey_of
from game.journey.stops import RUNGS, STOP_NAMED, STOPS, first_stop_of, stops_of
from game.journey.travel import (
    after_game,
    care_at,
    is_complete,
    is_open,
    medals_for,
    moved_to,
    next_stop,
    visit_to,
)
from game.journey.world import World
from game.maths.attempt import Attempt
from game.maths.cards import parse_card
from game.maths.sums import Sum
from game.maths.topics import topic_named
from game.progress.exercise import Exercise, Settled
from game.progress.journey import Journey, Medal, Visit
from game.progress.merging import merged
from game.progress.player import Player
from game.progress.recording import Verdict, record_answer, record_puzzle
from host.saves.transfer import read_export

NEW, DAY = Player("0" * 12), date(2027, 3, 1)
START = moved_to(Journey(), World.MEADOW)
WON, LOST = {Medal.WIN}, set()


def test_a_win_opens_the_next_stop_and_no_more():
    assert [stop for stop in STOPS if is_open(START, stop)] == [STOPS[0]]
    journey = after_game(START, STOPS[0], WON)
    assert next_stop(journey) is STOPS[1]
    assert is_open(journey, STOPS[1]) and not is_open(journey, STOPS[2])


def test_a_child_who_never_wins_still_reaches_the_end():
    journey, games = START, 0
    while not is_complete(journey):
        journey, games = after_game(journey, next_stop(journey), LOST), games + 1
    assert games == 3 * len(STOPS)


def test_a_rival_eases_after_each_loss_and_is_itself_again_after_a_win():
    boss, journey, cares = STOP_NAMED["meadow-boss"], START, []
    for medals in (LOST, LOST, WON, LOST):
        cares.append(care_at(journey, boss))
        journey = after_game(journey, boss, medals)
    assert cares == [70, 55, 40, 70]


def test_medals_are_earned_apart_and_add_up_over_several_games():
    assert medals_for(False, 1, False) == {Medal.SHARP}
    assert medals_for(True, 2, True) == {Medal.WIN, Medal.CHEST}
    journey = after_game(after_game(START, STOPS[0], {Medal.CHEST}), STOPS[0], WON)
    assert visit_to(journey, STOPS[0]).medals == {Medal.WIN, Medal.CHEST}


def test_going_back_for_a_medal_leaves_the_balloon_where_it_is():
    journey = moved_to(START, World.BALI)
    assert next_stop(after_game(journey, STOPS[3], WON)) is stops_of(World.BALI)[0]


def test_a_child_who_is_moved_back_plays_on_from_there_and_nothing_closes():
    journey = moved_to(moved_to(START, World.BALI), World.SEASIDE)
    first, second = stops_of(World.SEASIDE)[:2]
    assert next_stop(journey) is first and is_open(journey, stops_of(World.BALI)[0])
    assert next_stop(after_game(journey, first, WON)) is second


def test_a_stop_from_a_later_release_is_kept_and_passed_over():
    journey = Journey("new-stop", {"new-stop": Visit(tries=1), "add-20": Visit()})
    assert next_stop(journey).id == "add-20"
    assert "new-stop" in after_game(journey, next_stop(journey), WON).stops


def test_two_devices_keep_the_medals_of_both():
    here = replace(NEW, journey=after_game(START, STOPS[0], WON))
    there = replace(NEW, journey=after_game(moved_to(START, World.CANYON), STOPS[0], {Medal.CHEST}))
    for both in (merged(here, there), merged(there, here)):
        assert visit_to(both.journey, STOPS[0]).medals == {Medal.WIN, Medal.CHEST}
        assert is_open(both.journey, stops_of(World.CANYON)[0])
        assert decode(Player, encode(both)) == both == merged(both, here)


def placed(knows):
    player, asked = NEW, []
    while not player.journey.at:
        asked.append(Climb(player.journey.placing).sum)
        player = after_answer(player, knows(asked))
    return next_stop(player.journey), asked


@pytest.mark.parametrize("height", range(len(RUNGS)))
def test_the_placement_starts_between_what_was_shown_and_the_first_gap(height):
    stop, asked = placed(lambda asked: len(asked) <= height)
    assert not stop.is_boss
    assert stop.place <= first_stop_of(RUNGS[height].topic).place
    assert all(stop.place > first_stop_of(rung.topic).place for rung in RUNGS[:height])
    assert len(set(asked)) == height + 2


def test_one_slip_does_not_hold_a_child_back_and_the_sevens_are_not_skipped():
    assert placed(lambda asked: len(asked) != 2)[0].world is World.SPACE
    stop, _asked = placed(lambda asked: str(asked[-1]) not in ("7 x8", "7 x9"))
    assert [stop.id, STOPS[stop.place + 1].id] == ["divide-6", "times-7"]


def practised(topic, right):
    player, topic = NEW, topic_named(topic)
    for index in range(10):
        attempt = Attempt(helped=index >= right)
        player = Settled(Exercise.of(topic, topic.sums[index]), attempt, DAY).record(player)
    return player


@pytest.mark.parametrize(
    ("topic", "right", "world"),
    [("times-7", 8, "bali"), ("percent", 9, "space"), ("percent", 3, None), ("add-10", 10, None)],
)
def test_a_player_from_before_starts_where_their_answers_show(topic, right, world):
    journey = journey_of(practised(topic, right))
    assert (journey.at and next_stop(journey).world.value) == world


def test_a_player_of_the_race_starts_by_its_sums_and_keeps_their_puzzles():
    player = record_puzzle(record_puzzle(NEW, 14, 2), 35, 3)
    for score in range(21, 31):
        player = record_answer(player, Sum(score, parse_card("+10")), Verdict.FIRST_TRY, DAY)
    journey = journey_of(player)
    assert next_stop(journey) is stops_of(World.CANYON)[0]
    assert visit_to(journey, STOP_NAMED["puzzle-14"]).medals == WON
    assert not is_open(journey, stops_of(World.JUNGLE)[0])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_released_player_is_placed(version):
    path = Path(__file__).parents[2] / "samples" / f"player-v{version}.pushpop.json"
    assert journey_of(read_export(path.read_text(encoding="utf-8"))).at
