from dataclasses import replace
from pathlib import Path

import pytest

from game.classroom.class_journey import after_lesson, class_stop
from game.classroom.details import Details
from game.classroom.hunt_lesson import HuntLesson
from game.classroom.plan import Plan
from game.classroom.quick_sums import Blank, easier_sums, quick_sums
from game.core.codec import decode, encode
from game.errors import MalformedError
from game.journey.stops import STOPS
from game.journey.travel import care_at
from game.maths.exact import ExactSum
from game.maths.topics import TOPICS, topic_named
from game.progress.journey import Journey
from game.starhunt.rules import GOLDEN
from host.saves.planner import PLAN
from tests.benchmarks.class_hunt import decision

SAMPLES = Path(__file__).parents[2] / "samples"
TABLES = topic_named("times-6-7-8")
HARD = tuple(map(ExactSum.from_json, ["7 x8", "6 x9", "8 x12", "7 x7", "6 x7"]))


def next_entry(lesson):
    """The lesson after the teacher's next press."""
    if lesson.is_at_break:
        due = [each.sum for each in lesson.quick_sums]
    elif lesson.game.moves:
        due = lesson.new_sums
    else:
        due = lesson.hand_sums(min(lesson.written, 1))
    if hidden := [each for each in due if each not in lesson.shown]:
        return lesson.revealing(hidden[0])
    if lesson.is_at_break:
        return lesson.after_break()
    if not lesson.game.moves and lesson.written < len(lesson.teams) > 1:
        return lesson.after_writing()
    seat = lesson.session.waiting[0]
    after = lesson.after(seat, decision(lesson, seat))
    is_rivals_throw = len(lesson.teams) == 1 and not lesson.game.moves
    return after.after(1, decision(after, 1)) if is_rivals_throw else after


def sample_plan():
    details = Details(journey=after_lesson(Journey(), True))
    lesson = HuntLesson.begin(details, TABLES, 1, 7, HARD)
    for _ in range(9):
        lesson = next_entry(lesson)
    return Plan(timer=30, hunt=lesson)


def test_a_released_lesson_of_star_hunt_opens_whole():
    plan = PLAN.open((SAMPLES / "lesson-v4.json").read_text())
    assert plan == sample_plan()
    assert plan.hunt.shown and plan.hunt.sums and plan.has_lesson
    assert PLAN.open((SAMPLES / "lesson-v3.json").read_text()).hunt is None


def test_a_stored_lesson_with_no_class_at_the_table_is_refused():
    saved = encode(sample_plan())
    saved["hunt"]["session"]["seats"][0] = ["rival", None]
    with pytest.raises(MalformedError, match="between teams"):
        decode(Plan, saved)


@pytest.mark.parametrize("teams", [1, 2])
def test_undo_takes_back_exactly_one_entry(teams):
    lesson = HuntLesson.begin(Details(), TABLES, teams, 3)
    assert not lesson.can_undo
    while not lesson.is_over:
        before, lesson = lesson, next_entry(lesson)
        assert lesson.can_undo
        assert lesson.undone() == before
    assert lesson.game.round > 1
    assert before.ended_now().undone() == before


def test_only_the_rivals_card_is_new_work_among_the_moves():
    lesson = HuntLesson.begin(Details(), TABLES, 1, 3)
    while not lesson.game.moves:
        lesson = next_entry(lesson)
    assert [each.card for each in lesson.new_sums] == [lesson.game.thrown[-1][1]]


def test_wanted_sums_hang_as_golden_stars_and_take_turns_between_games():
    stray = ExactSum.from_json("3 +4")
    lesson = HuntLesson.begin(Details(), TABLES, 1, 3, (stray, *HARD))
    sky = lesson.game.sky
    assert (sky.balloons[0], sky.worth_at(56)) == (7, GOLDEN)
    assert lesson.session.setup.due == HARD[:3]
    assert lesson.again(Details(), 4).session.setup.due == HARD[2:]


def test_two_breaks_ask_every_wanted_sum():
    asked = {each.sum for round_ in (2, 3) for each in quick_sums(TABLES, 1, round_, HARD)}
    assert asked >= set(HARD)


@pytest.mark.parametrize("name", [*TOPICS, "times-2", "times-7", "divide-10", "times-2-5-10"])
def test_quick_sums_are_two_easier_two_of_the_topic_and_two_with_a_gap(name):
    topic = topic_named(name)
    for seed in range(10):
        sums = quick_sums(topic, seed, 2)
        assert len({each.sum for each in sums}) == 6
        assert all(each.sum in easier_sums(topic) for each in sums[:2])
        assert all(topic.holds(each.sum) for each in sums[2:])
        assert [each.blank is Blank.RESULT for each in sums] == [True] * 4 + [False] * 2


def test_a_class_that_always_wins_visits_every_star_hunt_and_stays_at_the_last():
    hunts, journey, visited = [stop for stop in STOPS if stop.hunt], Journey(), []
    for _ in range(len(hunts) + 2):
        visited.append(class_stop(journey))
        journey = after_lesson(journey, True)
    assert visited == [*hunts, hunts[-1], hunts[-1]]


def test_a_loss_eases_the_rival_and_three_move_the_class_on():
    journey = Journey()
    for _ in range(6):
        journey = after_lesson(journey, True)
    stop, lost = class_stop(journey), after_lesson(journey, False)
    lesson = HuntLesson.begin(Details(journey=lost), TABLES, 1, 1)
    assert lesson.stop == stop
    assert lesson.care < care_at(journey, stop) == replace(lesson, journey=journey).care
    assert class_stop(after_lesson(after_lesson(lost, False), False)).place > stop.place
