"""A class votes its way through Star Hunt."""

import json
import shutil
from collections import Counter
from datetime import date
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from game.classroom.results import MAX_ANSWERS, Answered, Grade
from game.maths.cards import Card, Op
from game.maths.sums import Answer
from game.maths.topics import TOPICS
from game.progress.exercise import Exercise
from game.rooms.actions import (
    EndNow,
    Fetch,
    LastRound,
    Next,
    Solve,
    SolveExact,
    Start,
    Throw,
)
from game.rooms.answer_sheets import AnswerSheets
from game.rooms.news import Option, Share, Votes
from game.rooms.values import Mode, Reason, Stage
from game.starhunt import events
from server.journal import recover
from tests.server.lessons import SMALL, current_sum, hunt, settle, solution, teach, to_the_sum
from tests.server.test_secrets import truth


@pytest.mark.parametrize("mode", [Mode.ALONE, Mode.TOGETHER])
@pytest.mark.parametrize("topic", ["negatives", "tenths", "fractions", "percent", "divide-all"])
def test_a_class_plays_to_the_goal_and_every_answer_is_recorded(net, home, topic, mode):
    host, phones = net.classroom(2, hunt(topic, mode))
    net.do(host, Start())
    sums = teach(net, host, phones, Random(1), wrong=phones[:1])
    game, (slipped, right) = host.views[-1], truth(home).players.values()
    assert max(game.points) >= 3
    assert [trick.sum for trick in game.history] == sums
    assert [miss.sum for miss in slipped.misses][-1] in sums
    assert not right.misses
    assert right.topics[TOPICS[topic]].answers == slipped.topics[TOPICS[topic]].answers == len(sums)


def test_the_most_votes_pick_the_card(net):
    host, phones = net.classroom(3, hunt("fractions", Mode.TOGETHER))
    net.do(host, Start())
    settle(net, host, phones)
    low, *_rest, high = phones[0].views[-1].hands[0]
    for phone, card in zip(phones, (high, low, high), strict=True):
        assert net.do(phone, events.Throw(card)) is None
    net.until(lambda: phones[1].play.votes == (Votes(Option(low), 1), Votes(Option(high), 2)))
    assert phones[1].play.mine == Option(low)
    assert json.loads(phones[1].heard[-1])["play"]["mine"] == {"card": {"exact": str(low)}}
    net.do(host, Next())
    assert host.views[-1].thrown[-1][0] == high
    assert not host.play.by_lot


def test_silence_never_gives_the_other_team_a_point_that_could_be_avoided(net):
    host, _phones = net.classroom(0, hunt("add-10"))
    avoided = 0
    for _game in range(3):
        net.do(host, Start())
        while host.play.stage is not Stage.OVER:
            if host.play.stage is Stage.SUM:
                game = host.views[-1]
                gains = {
                    Option(*move[:2]): game.gain(move, game.trick_winner) for move in game.moves
                }
                assert gains[host.play.chosen] >= 0
                avoided += min(gains.values()) < 0
            assert net.do(host, Next()) is None
    assert avoided >= 5


def test_the_spread_holds_exact_answers_and_a_restart_counts_none_twice(net, home):
    host, phones = net.classroom(4, hunt("tenths"))
    to_the_sum(net, host, phones)
    sum_, below = current_sum(host), Fraction(-5, 4)
    for phone in phones[:2]:
        assert net.do(phone, solution(sum_)) is None
    net.start()
    for client in (host, *phones):
        client.resume()
    net.agree([host, *phones])
    assert net.do(phones[0], SolveExact(below)) is Reason.OUT_OF_TURN
    assert net.do(phones[2], SolveExact(below)) is None
    assert phones[2].play.answer == Answer(below)
    net.do(host, Next())
    assert host.play.spread == (Share(sum_.answer, 2), Share(Answer(below), 1))
    topics = [player.topics.get(TOPICS["tenths"]) for player in truth(home).players.values()]
    assert Counter(each and each.answers for each in topics) == {1: 3, None: 1}


def test_only_the_host_gets_results_and_a_restart_leaves_them_as_they_were(net):
    host, phones = net.classroom(2, hunt("percent"))
    net.do(host, Start())
    sums = teach(net, host, phones, Random(1), wrong=phones[:1])
    net.do(host, Fetch())
    names, work = {each.id: each.name for each in host.take_progress()}, host.take_work()
    assert {names[each.player]: each.results[0].answers for each in work} == {
        "Child 0": tuple(Answered(each, Grade.MISSED) for each in sums),
        "Child 1": tuple(Answered(each, Grade.CLUED) for each in sums),
    }
    net.do(phones[0], Fetch())
    assert not phones[0].take_work()
    net.start()
    host.resume()
    net.agree([host])
    net.do(host, Fetch())
    assert host.take_work() == work


def test_a_full_sheet_or_another_topic_begins_new_results():
    sheets, player = AnswerSheets(1), "a" * 12
    for topic in [TOPICS["add-10"]] * (MAX_ANSWERS + 1) + [TOPICS["tenths"]]:
        exercise = Exercise.of(topic, topic.sums[0], is_clued=True)
        sheets.note(player, exercise.answered_once(topic.sums[0].answer, date(2027, 3, 1)))
    kept = [(each.topic.id, len(each.answers)) for each in sheets.of(player)]
    assert kept == [("add-10", MAX_ANSWERS), ("add-10", 1), ("tenths", 1)]
    assert len({each.id for each in sheets.of(player)}) == 3


def test_a_journal_of_version_5_still_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "room-journal-v5-vote.jsonl"
    room, _journal, damage = recover(Path(shutil.copy(sample, tmp_path)))
    assert (damage, room.match.stage, room.match.game.points) == (None, Stage.OVER, (0, 3))
    answers = [each.results[0].answers for each in room.work(room.people[room.host])]
    assert sorted([(str(sum_), grade) for sum_, grade in own] for own in answers) == [
        [("-2 -5", grade), ("-3 -6", grade)] for grade in (Grade.MISSED, Grade.CLUED)
    ]


def test_neither_game_takes_the_actions_of_the_other(net):
    host, [phone] = net.classroom(1, hunt("add-10"))
    net.do(host, Start())
    settle(net, host, [phone])
    card = phone.views[-1].hands[0][0]
    assert net.do(phone, Throw(Card(card.number, Op.ADD))) is Reason.OUT_OF_TURN
    assert net.do(host, LastRound()) is Reason.OUT_OF_TURN
    net.do(host, Next())
    net.do(host, Next())
    settle(net, host, [phone])
    assert net.do(phone, Solve(3)) is Reason.OUT_OF_TURN

    host, [phone] = net.classroom(1, SMALL)
    to_the_sum(net, host, [phone])
    assert net.do(phone, SolveExact(-3)) is Reason.OUT_OF_TURN


def test_the_end_lists_the_sums_of_the_earlier_games(net):
    host, phones = net.classroom(1, hunt("negatives"))
    net.do(host, Start())
    sums = teach(net, host, phones, Random(1))
    net.do(host, Start())
    net.do(host, EndNow(True))
    assert (host.play.earlier, host.play.earlier_exact) == ((), tuple(sums))
