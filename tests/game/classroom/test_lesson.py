from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game.classroom.code import Deal, write_code
from game.classroom.lesson import Lesson
from game.classroom.picker import Picker
from game.classroom.plan import Plan
from game.core.codec import decode, encode
from game.core.session import Seat
from game.errors import MalformedError
from game.pushpop.events import Choose, Throw
from game.pushpop.rules import PRESETS
from game.pushpop.state import Ending
from host.saves.planner import PLAN

TEAMS, COMPUTER = (Seat(),) * 3, (Seat(), Seat(bot="level2"))
SAMPLES = Path(__file__).parents[2] / "samples"


def after(lesson, decisions=()):
    return replace(lesson, session=lesson.session.after(decisions))


def enter(lesson):
    """One entry by the teacher: the weakest card, or a small rise. A bot's throw follows."""
    game, seat = lesson.game, lesson.session.waiting[0]
    if game.moves:
        move = min(game.moves, key=lambda m: abs(m.result - game.scores[m.target] - 3))
        return after(lesson, [(seat, Choose(move.card, move.target))])
    lesson = after(lesson, [(seat, Throw(game.hands[seat][0]))])
    session = lesson.session
    is_bots = not lesson.game.moves and session.waiting[0] not in session.people
    return enter(lesson) if is_bots else lesson


def played(lesson, tricks):
    while lesson.game.trick < tricks and not lesson.game.outcome:
        lesson = enter(lesson)
    return lesson


def classic(seats=COMPUTER):
    return after(Lesson.begin(PRESETS["classic"], seats, 7))


@pytest.mark.parametrize("seats", [TEAMS, COMPUTER])
def test_undo_retraces_every_entry_from_the_end_of_the_game(seats):
    lessons = [after(Lesson.begin(PRESETS["within1000"], seats, 3))]
    while not lessons[-1].game.outcome:
        lessons.append(enter(lessons[-1]))
    assert lessons[-1].game.round > 1
    assert all(later.undone() == earlier for earlier, later in pairwise(lessons))
    assert not lessons[0].can_undo


def test_last_round_ends_with_the_cards_in_hand_and_outlasts_undo():
    lesson = played(classic(), 9).with_last_round().undone()
    assert lesson.is_cut_short
    end = played(lesson, 99).game
    assert (end.trick, end.outcome.ending) == (14, Ending.CAP)
    assert not played(lesson.with_full_length(), 15).game.outcome


def test_last_trick_ends_the_game_at_once_and_no_call_lengthens_one():
    assert played(played(classic(), 2).with_last_trick(), 99).game.trick == 3
    short = played(after(Lesson.begin(PRESETS["within1000"], TEAMS, 3)), 13)
    assert short.with_last_round().game.rules.cap == 14


def test_the_sums_are_those_played_and_carry_over_to_the_next_game():
    lesson = played(classic(), 5)
    assert [each.result for each in lesson.sums] == [t.move.result for t in lesson.game.history]
    assert len(lesson.sums) == 5 and lesson.again(8).sums == lesson.sums


def test_the_picker_calls_on_everyone_before_anyone_twice_and_never_twice_running():
    pupils, picker, rng, calls = list("abcde"), Picker(), Random(1), []
    for _ in range(200):
        picker = picker.call(pupils, rng)
        calls.append(picker.called[-1])
    turns = [tuple(calls[start : start + 5]) for start in range(0, 200, 5)]
    assert all(sorted(turn) == pupils for turn in turns)
    assert len(set(turns)) > 20
    assert all(one != other for one, other in pairwise(calls))


def test_the_picker_follows_a_class_that_changes():
    assert Picker(("a", "gone", "b")).call(["a", "b", "new"], Random(1)).called == ("a", "b", "new")
    assert Picker(("a",)).call(["a"], Random(1)).called == ("a",)


def sample_plan():
    lesson = enter(played(after(played(classic(TEAMS), 2).again(9)), 3).with_last_round())
    names = ("Owls", "", "Niños", "")
    return Plan(3, names=names, timer=30, old_picker=Picker(("4", "17")), under_way=lesson)


def test_a_stored_plan_opens_with_its_lesson():
    released = PLAN.open((SAMPLES / "lesson-v1.json").read_text())
    lesson, wanted = released.under_way, sample_plan().under_way
    assert replace(released, under_way=wanted) == sample_plan()
    assert (lesson.rules, lesson.sums) == (wanted.rules, wanted.sums)
    assert (lesson.session.state, lesson.session.log) == (wanted.session.state, wanted.session.log)
    assert PLAN.open((SAMPLES / "lesson-v3.json").read_text()) == sample_plan()
    assert PLAN.open(PLAN.seal(sample_plan())) == sample_plan()


def test_a_stored_plan_keeps_its_code_and_the_sums_of_a_finished_lesson():
    plan = PLAN.open((SAMPLES / "lesson-v2.json").read_text())
    assert write_code(Deal(plan.rules, plan.code_seed)) == "P2TP-ZB0S"
    assert plan.under_way.game.outcome
    assert [f"{score} {card}" for score, card in plan.under_way.sums] == ["12 +5", "12 x4", "12 -4"]
    assert PLAN.open(PLAN.seal(plan)) == plan


def test_a_stored_lesson_with_a_bot_among_teams_is_refused():
    saved = encode(sample_plan())
    saved["lesson"]["sitting"]["seats"][1] = ["level2", None]
    with pytest.raises(MalformedError, match="between teams"):
        decode(Plan, saved)
