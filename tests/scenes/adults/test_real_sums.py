"""The adult's page shows what a child was really asked, and suggests a topic."""

import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from game.catalog import Kind
from game.journey.stops import STOPS
from game.journey.world import World
from game.maths.exact import ExactSum, parse_sum
from game.maths.skills import parse_skill
from game.maths.topics import topic_named
from game.progress.journey import Journey
from game.progress.misses import Miss
from game.progress.player import Preferences, SkillRecord
from game.progress.recording import record_game
from game.progress.report import Reason, suggest_topic
from scenes.adults.menu import AdultsMenu
from scenes.starhunt.games import saved_game
from scenes.table.maths.helping import help_text
from tests.game.progress.pupils import FIRST_DAY, NEW, hunted
from tests.scenes.adults.adult import become, show
from tests.scenes.driver import Driver
from tests.scenes.puzzles.solver import solve_puzzle
from tests.scenes.tours.front_door import traveller


def report_on(player, tab="hardest", by="touch"):
    game = Driver(by=by)
    become(game, player)
    show(game, AdultsMenu)
    game.walk(game.app.player.id, f"tab-{tab}")
    return game


def playing(topic):
    return replace(NEW, preferences=Preferences(topic=topic_named(topic)))


def test_fifteen_wrong_answers_show_as_fifteen_and_help_is_told_apart():
    wrong = [(f"{3 + number % 5} x{2 + number // 5}", str(900 + number)) for number in range(15)]
    game = report_on(hunted(NEW, "times-all", *wrong, ("9 x6", "help")), "misses")
    assert "Lately: 15 wrong, and 1 with help" in game.words
    pages = game.words
    while "next" in game.ids:
        game.press("next")
        pages += game.words
    assert all(f"Typed {typed}" in pages for _sum, typed in wrong)
    assert pages.count("Asked for help") == 1


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_hardest_fact_is_first_and_has_the_picture_of_that_very_sum(by):
    misses = ("8 x7", "54"), ("8 x7", "1", "2"), ("9 x6", "help")
    game = report_on(hunted(NEW, "times-all", *misses), by=by)
    assert "8 × 7 = 56 Missed 2 times 8 × 7: typed 1 and 2, not 56" in game.words
    assert game.words.index("8 × 7") < game.words.index("9 × 6: asked for help")
    game.press("fact-7x8")
    assert help_text(ExactSum.from_json("8 x7"), worked=True) in game.words


def test_a_hard_skill_has_a_real_sum_or_says_that_it_has_none():
    game = report_on(hunted(NEW, "add-100", ("36 +28", "1"), ("47 +26", "2")))
    assert "47 + 26: typed 2, not 73" in game.words
    skill = parse_skill("sub-20-tricky")
    game = report_on(replace(NEW, skills={skill: SkillRecord(2, 0, "00", 0)}))
    assert "−" not in game.words
    game.press(skill.key)
    assert "made-up sum" in game.words


def test_a_miss_in_a_topic_names_its_slip():
    game = report_on(hunted(NEW, "fractions", ("20 3/4of", "5")), "misses")
    game.press("miss0")
    assert "Found only one part 3/4 of 20: typed 5, not 15" in game.words


def test_a_child_who_only_hunts_has_topics_games_and_a_topic_to_go_on_to():
    player = hunted(playing("tenths"), "tenths", ("2.6 +0.7", "2.13"), *[("2.6 +0.7",)] * 19)
    game = report_on(record_game(player, "starhunt", won=True), "topics")
    assert "Tenths Right first time: 19 of 20 (95%) Lately: 10 of 10" in game.words
    game.press("tab-games")
    assert "Star Hunt Won 1, lost 0" in game.words
    game.walk("tab-advice", "take")
    assert Driver().app.player.preferences.topic == topic_named("powers-of-10")


@pytest.mark.parametrize(
    ("chosen", "tries", "days", "suggested", "reason"),
    [
        ("add-10", (), 0, "add-10", Reason.TOO_FEW_ANSWERS),
        ("add-10", (), 1, "add-10", Reason.KEEP_PRACTISING),
        ("add-10", (), 2, "subtract-10", Reason.READY_FOR_MORE),
        ("add-10", ("help",), 2, "add-10", Reason.KEEP_PRACTISING),
        ("subtract-100", (), 1, "times-2-5-10", Reason.READY_FOR_MORE),
        ("times-2-5-10", (), 2, "times-3", Reason.READY_FOR_MORE),
        ("times-2-5-10", ("help",), 1, "subtract-100", Reason.EASIER_FOR_NOW),
        ("divide-all", ("help",), 1, "divide-2-5-10", Reason.EASIER_FOR_NOW),
        ("percent", (), 1, "percent", Reason.AT_THE_TOP),
    ],
)
def test_the_suggested_topic(chosen, tries, days, suggested, reason):
    player, answers = playing(chosen), [(str(s), *tries) for s in topic_named(chosen).sums[:40]]
    for day in range(days):
        player = hunted(player, chosen, *answers, day=FIRST_DAY + timedelta(day))
    assert suggest_topic(player)[:2] == (topic_named(suggested), reason)


def test_a_puzzles_sum_that_lands_on_its_target_is_no_evidence_of_knowing():
    game = Driver()
    game.walk("games", "puzzles", "puzzle25")
    target = game.step.attempt.puzzle.target
    solve_puzzle(game)
    player = game.app.player
    answers = sum(record.answers for record in player.skills.values())
    assert len(player.facts) == answers - 1 > 0
    assert all(fact.sum.result != target for fact in player.facts)


def test_an_adult_chooses_the_childs_topic():
    game = report_on(playing("add-10"), "topics")
    game.walk("topic", "add-20")
    assert game.app.player.preferences.topic.id == "add-20"
    game.until(lambda: "To change Play’s sums, see Journey." in game.words, 1)
    game.press("ok")
    assert game.ui.control("topic").label.endswith("Adding to 20")


@pytest.mark.parametrize(
    ("topic", "missed", "by"),
    [
        ("times-all", "7 x8", "touch"),
        ("add-100", "47 +26", "keyboard"),
        ("fractions", "20 3/4of", "mouse"),
    ],
)
def test_a_missed_sum_is_practised_by_the_child_who_missed_it(topic, missed, by):
    game = Driver(by=by)
    child = game.app.saves.add_player("Made").id
    game.app.saves.change_player(child, lambda old: hunted(old, topic, (missed, "1")))
    assert game.app.player.id != child
    show(game, AdultsMenu)
    game.walk(child, "tab-misses", "miss0", "practise")
    assert game.app.player.id == Driver().app.player.id == child
    session, wanted = saved_game(game.app), ExactSum.from_json(missed)
    assert session.setup.due[0] == wanted and wanted in session.work.earned_by(0).returning
    assert [scene.name for scene in game.app.stack.scenes] == ["title", "table"]


def helping_with(missed, player=NEW):
    miss = Miss(FIRST_DAY, parse_sum(missed), (), helped=True, solved=True)
    game = report_on(replace(player, misses=(miss,)), "misses")
    game.press("miss0")
    assert game.where == "how-to-help"
    return game


def test_a_sum_of_the_race_is_practised_itself_if_it_can_be_dealt():
    game = helping_with("8+5")
    game.press("practise")
    assert saved_game(game.app).setup.due[0] == ExactSum.from_json("8 +5")


@pytest.mark.parametrize(("missed", "preset"), [("17/5", "within100"), ("341/2", "within1000")])
def test_any_other_leads_to_the_smallest_race_that_asks_its_kind(missed, preset):
    game = helping_with(missed)
    assert game.ui.control("practise").label == "Practise in the Race"
    game.press("practise")
    assert (game.where, game.step.game.rules.preset) == ("pick", preset)


def test_a_race_that_would_do_the_sums_itself_is_no_practice():
    idle = replace(NEW, preferences=Preferences(does_maths=False))
    assert "practise" not in helping_with("17/5", idle).ids


def test_advice_for_a_child_of_an_earlier_release_is_about_the_world_that_they_start_in():
    game, sample = Driver(), Path(__file__).parents[2] / "samples" / "player-v2.pushpop.json"
    child = game.app.saves.import_player(sample.read_text())
    show(game, AdultsMenu)
    game.walk(child.id, "tab-advice")
    assert "Playing now Bali Terraces" in game.words
    game.press("tab-journey")
    assert game.ui.control("bali").chosen


def test_advice_about_the_race_names_it():
    racer = replace(NEW, preferences=Preferences(game=Kind.PUSHPOP))
    assert "Playing now Race\nTo 20" in report_on(racer, "advice").words


def test_a_topic_that_was_only_chosen_is_not_said_to_be_played():
    game = report_on(hunted(playing("add-10"), "add-10", ("3 +4",)), "advice")
    assert "Playing now Adding to 10" in game.words
    game.walk("tab-topics", "topic", "add-20")
    game.until(lambda: "ok" in game.ids, 1)
    game.walk("ok", "tab-advice")
    assert "Chosen, not played yet Adding to 20" in game.words


def test_advice_follows_the_journey_from_its_first_game():
    placed = replace(playing("subtract-20"), journey=Journey(at=STOPS[0].id))
    game = report_on(hunted(placed, STOPS[0].topic.id, ("3 +4",)), "advice")
    assert "Stay in this world" in game.words


@pytest.mark.parametrize(
    ("answers", "slot", "about"),
    [(5, None, "Meadow"), (60, None, "Tenths"), (60, "flight", "Meadow")],
)
def test_advice_follows_a_child_who_has_left_the_journey_for_games(answers, slot, about):
    player = traveller(playing("tenths"), World.MEADOW, "1101101101")
    player = replace(player, journey=player.journey._replace(playing=slot))
    game = report_on(hunted(player, "tenths", *[("2.6 +0.7",)] * answers), "advice")
    assert re.search(f"Playing now [A-Za-z ]*{about}", game.words)
