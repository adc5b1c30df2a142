from dataclasses import replace

import pytest

from game.classroom.details import SetWork
from game.classroom.findings import hardest_for_pupil, items_of, records_of
from game.classroom.findings_class import Findings
from game.classroom.findings_homework import Stage, handed_in
from game.classroom.findings_weeks import Change, Score, change_of, weeks_of
from game.classroom.results import Grade
from game.classroom.summary import summary_of
from game.maths.topics import TOPICS, topic_named
from tests.game.classroom.made_up_results import MONDAY, TIMES, pupil_with, results

SEVENS, EIGHTS = topic_named("times-7"), topic_named("times-8")


def standings(pupil, topic):
    return [record.standing for record in records_of(pupil, topic) if record.answers]


def test_every_sum_of_a_topic_is_in_one_column():
    assert len(items_of(TIMES)) == 65
    for topic in TOPICS.values():
        assert sorted(each for item in items_of(topic) for each in item.sums) == sorted(topic.sums)


@pytest.mark.parametrize(
    ("grades", "standing"),
    [
        ("CLUED", Grade.CLUED),
        ("MISSED CLUED", Grade.MISSED),
        ("QUICK CLUED", Grade.QUICK),
        ("QUICK QUICK MISSED", Grade.MISSED),
        ("MISSED RIGHT", Grade.RIGHT),
    ],
)
def test_the_latest_answer_with_no_clue_decides(grades, standing):
    pupil = pupil_with(results(TIMES, [f"7 x8:{grade}" for grade in grades.split()]))
    assert standings(pupil, TIMES) == [standing]


def test_a_fact_counts_either_way_round_in_any_topic_and_by_its_day():
    pupil = pupil_with(
        results(EIGHTS, ["8 x7:QUICK", "8 x3:MISSED"], 1), results(SEVENS, ["7 x8:MISSED"])
    )
    assert standings(pupil, SEVENS) == [Grade.QUICK]


def test_bigger_sums_go_by_card_and_one_slip_does_not_decide():
    big = TOPICS["times-big"]
    pupil = pupil_with(results(big, ["13 x6:RIGHT", "24 x6:RIGHT", "39 x6:MISSED"]))
    assert len(items_of(big)) == 8 and standings(pupil, big) == [Grade.RIGHT]
    assert [str(hard.sum) for hard in Findings.of([pupil], big).hardest] == ["39 x6"]


def test_what_is_still_missed_is_harder_than_what_was_put_right():
    mended = ["6 x6:MISSED", "6 x6:MISSED", "6 x6:RIGHT", "3 x2:QUICK"]
    pupils = [pupil_with(results(TIMES, [*mended, f"8 x7:{each}"])) for each in ("MISSED", "RIGHT")]
    hardest = [(str(hard.sum), *hard[2:]) for hard in Findings.of(pupils, TIMES).hardest]
    assert hardest == [("8 x7", 1, 1, 2), ("6 x6", 0, 2, 2)]
    assert list(map(str, hardest_for_pupil(pupils[0]))) == ["8 x7", "6 x6"]
    assert hardest_for_pupil(pupils[0], TOPICS["add-10"]) == []


def test_a_homework_counts_its_first_whole_go_also_when_only_totals_are_left():
    work = SetWork("AB", TIMES, 2, MONDAY)
    short, whole, again = (
        results(TIMES, answers, week, "AB")
        for week, answers in enumerate([["7 x8:RIGHT"], ["7 x8:MISSED"] * 2, ["7 x8:QUICK"] * 3])
    )
    assert handed_in(pupil_with(whole._replace(homework="CD")), work).stage is Stage.NOT_YET
    assert handed_in(pupil_with(short), work) == (Stage.BEGUN, Score(1, 1, 0))
    pupil = replace(pupil_with(short, again), earlier=(summary_of(whole),))
    assert handed_in(pupil, work) == (Stage.DONE, Score(2, 0, 0))


def test_old_totals_count_in_the_weeks_of_a_topic_that_holds_theirs():
    old = summary_of(results(SEVENS, ["7 x8:QUICK", "7 x2:MISSED"]))
    pupil = replace(pupil_with(), earlier=(old,))
    assert weeks_of(pupil, TIMES) == {MONDAY: Score(2, 1, 1)}
    assert weeks_of(pupil, EIGHTS) == {}


def test_only_pupils_with_two_full_weeks_are_compared():
    rising = {1: Score(10, 5), 2: Score(20, 16), 3: Score(9, 0)}
    away = {1: Score(40, 0), 2: Score(3, 3)}
    assert change_of([away]) is None
    assert change_of([rising, away]) == Change(1, 0.5, 0.8, 1, 0)


@pytest.mark.parametrize(
    ("rose", "fell", "chance"),
    [(0, 0, True), (5, 0, True), (6, 0, False), (20, 10, True), (9, 21, False)],
)
def test_the_sign_test(rose, fell, chance):
    assert Change(30, 0, 0, rose, fell).may_be_chance is chance
