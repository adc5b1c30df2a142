"""A class that plays all at once, as the server sees it."""

from datetime import date
from random import Random

import pytest

from game.classroom.homework import Homework
from game.classroom.receipt import Receipt, read_receipt, results_for, write_receipt
from game.classroom.results import MAX_ANSWERS, Answered, Grade, pack
from game.maths.attempt import Attempt
from game.maths.sums import Answer
from game.progress.exercise import Exercise, Settled
from game.rooms.actions import (
    MAX_RECEIPTS,
    MAX_REPORTED,
    Configure,
    EndNow,
    Fetch,
    HandIn,
    Pause,
    Remove,
    Report,
    Start,
)
from game.rooms.at_once import RIGHT_EACH
from game.rooms.sheet import Sheet
from game.rooms.values import MAX_PHONES, Reason
from host.rooms.client import Status
from tests.server.at_once import RUN, TOPIC, answer, at_once
from tests.server.lessons import SMALL
from tests.server.test_faults import process

__all__ = ["process"]
DAY, ANSWERS = date(2027, 3, 1), 30


def under_way(net, children):
    host, phones = net.classroom(children, at_once())
    assert net.do(host, Start()) is None
    net.agree([host, *phones])
    return host, phones


def work_by_name(net, host):
    assert net.do(host, Fetch()) is None
    names = {player.id: player.name for player in host.take_progress()}
    return {names[work.player]: work for work in host.take_work()}


def packed(count):
    return pack(TOPIC, [Answered(TOPIC.sums[0], Grade.RIGHT)] * count)


class Child:
    """Answers whether or not there is a network, and reports as the game does."""

    def __init__(self, phone):
        self.phone, self.sheet, self.given = phone, Sheet("", RUN), []

    def answer(self, rng):
        sum_, attempt = rng.choice(TOPIC.sums), Attempt((Answer(1),) * (rng.random() < 0.2))
        settled = Settled(Exercise.of(TOPIC, sum_), attempt, DAY)
        self.given.append(Answered(sum_, Grade.of(settled)))
        self.sheet = self.sheet.adding(TOPIC, settled)
        self.send()

    def send(self):
        """Returns whether the room has it all."""
        if not self.phone.play or self.phone.pending:
            return False
        if report := self.sheet.report(self.phone.play.lesson):
            self.phone.act(report)
        return report is None


def test_forty_phones_with_drops_reloads_and_a_killed_server_count_each_answer_once(process):
    (net, restart), rng = process, Random(1)
    host, phones = under_way(net, MAX_PHONES)
    children = [Child(phone) for phone in phones]
    for moment in range(ANSWERS):
        for child in children:
            child.answer(rng)
        if moment == ANSWERS // 2:
            restart()
        dropped, deaf, mute, reloaded = (each.phone for each in rng.sample(children, 4))
        dropped.tap.close()
        deaf.tap.deaf = mute.tap.mute = True
        reloaded.resume()
        for _ in range(4):
            net.pump()
            for client in net.clients:
                client.poll(0.2)
        deaf.tap.close()
        mute.tap.close()
    net.until(lambda: sum(each.send() for each in children) == MAX_PHONES, pace=20)
    net.until(lambda: host.status is Status.ONLINE, pace=20)
    work = work_by_name(net, host)
    for number, child in enumerate(children):
        [results] = work[f"Child {number}"].results
        assert list(results.answers) == child.given and len(child.given) == ANSWERS
    net.until(lambda: host.play.lesson.right == ANSWERS * MAX_PHONES)


def test_a_report_counts_only_what_is_new_and_must_leave_no_gap(net):
    host, [phone] = under_way(net, 1)
    for first, count in ((0, 3), (0, 3), (1, 4), (0, 2)):
        assert net.do(phone, Report(RUN, first, packed(count), first + count)) is None
    assert net.do(phone, Report(RUN, 6, packed(1), 7)) is Reason.OUT_OF_TURN
    assert net.do(phone, Report(RUN, 5, "__", 6)) is Reason.MALFORMED
    assert net.do(phone, Report(RUN, 5, packed(1), 900)) is None
    assert net.do(host, Report(RUN, 0, packed(1), 1)) is Reason.OUT_OF_TURN
    assert (phone.play.lesson.counted, host.play.lesson.right) == (((RUN, 6),), 6)


def test_a_long_lesson_is_several_results_and_has_a_limit(net):
    host, [phone] = under_way(net, 1)
    assert net.do(phone, Report(RUN, 0, packed(MAX_REPORTED))) is None
    assert net.do(phone, Report(RUN, MAX_REPORTED, packed(1))) is Reason.ILLEGAL
    results = work_by_name(net, host)["Child 0"].results
    assert len({each.id for each in results}) == MAX_REPORTED // MAX_ANSWERS
    assert {len(each.answers) for each in results} == {MAX_ANSWERS}


def test_the_goal_follows_the_class_until_it_is_reached(net):
    host, phones = under_way(net, 2)
    late = net.child(host, "Late")
    net.until(lambda: host.play.lesson.goal == 3 * RIGHT_EACH)
    answer(phones[0], 2 * RIGHT_EACH)
    net.until(lambda: host.play.lesson.right)
    assert not host.play.lesson.won
    net.do(host, Remove(late.room.you.id))
    net.until(lambda: phones[1].play.lesson.won)
    net.child(host, "Later")
    net.until(lambda: len(host.room.members) == 3)
    assert (host.play.lesson.won, host.play.lesson.goal) == (True, 2 * RIGHT_EACH)


def test_only_the_host_rules_and_a_phone_hears_nothing_of_the_others(net):
    host, [ana, budi] = under_way(net, 2)
    answer(ana, 9, TOPIC.sums[:3])
    net.until(lambda: len(host.play.lesson.stuck) == 2)
    assert host.play.lesson.stuck == ((ana.room.you.id, TOPIC.sums[2]), (budi.room.you.id, None))
    assert {net.do(budi, each) for each in (Pause(True), EndNow(True))} == {Reason.NOT_HOST}
    net.do(budi, Fetch())
    assert not any(
        word in "".join(budi.heard) for word in ("members", "stuck", "most_missed", "work")
    )


@pytest.mark.parametrize(("old", "new"), [(SMALL, at_once()), (at_once(), SMALL)])
def test_a_room_cannot_change_to_or_from_playing_at_once(net, old, new):
    assert net.do(net.create(old), Configure(new)) is Reason.ILLEGAL


def test_a_room_keeps_a_childs_latest_receipts_in_their_fullest_copies(net):
    host, [phone] = net.classroom(1, SMALL)

    def receipt(number, count):
        answers = (Answered(TOPIC.sums[0], Grade.RIGHT),) * count
        results = results_for(Homework(TOPIC, 10, 0, number), "a" * 12, DAY, answers)
        return HandIn(write_receipt(Receipt("Ana", results)))

    for number, count in [*((each, 5) for each in range(MAX_RECEIPTS + 1)), (1, 9), (1, 2)]:
        assert net.do(phone, receipt(number, count)) is None
    assert net.do(phone, HandIn("#receipt=R")) is Reason.MALFORMED
    kept = work_by_name(net, host)["Child 0"].receipts
    lengths = [len(read_receipt(each).results.answers) for each in kept]
    assert lengths == [9] + [5] * (MAX_RECEIPTS - 1)
