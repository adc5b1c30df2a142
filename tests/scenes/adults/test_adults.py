from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.maths.cards import parse_card
from game.maths.skills import parse_skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer, Sum
from game.progress.player import Example, SkillRecord, SlipRecord, Tally, Week
from game.progress.recording import Verdict, record_answer
from game.pushpop.rules import PRESETS
from scenes.adults.menu import AdultsMenu
from scenes.adults.teacher.menu import TeacherPages
from scenes.journey.my_code import ProgressCode
from scenes.menus.gate import behind_gate
from scenes.table.maths.helping import help_text
from tests.game.progress.pupils import struggling
from tests.scenes.adults.adult import become, pass_gate, show
from tests.scenes.driver import TODAY, Driver


def knock(game):
    behind_gate(game.app, lambda: game.app.stack.push(AdultsMenu(game.app)))
    game.settle()


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_gate_admits_only_an_adult_and_shuts_at_the_title(by):
    game = Driver(by=by)
    knock(game)
    for year in (TODAY.year - 10, TODAY.year - 17, 1234, 9999, 19):
        pass_gate(game, year)
        assert game.where == "gate"
    game.walk("erase", "erase")
    pass_gate(game, TODAY.year - 18)
    knock(game)
    assert [scene.name for scene in game.app.stack.scenes] == ["title", "adults", "adults"]
    game.walk("back", "back")
    knock(game)
    assert game.where == "gate"


def report_of(game, **history):
    other = game.app.saves.add_player("Made")
    game.app.saves.change_player(other.id, lambda old: replace(old, **history))
    show(game, AdultsMenu)
    game.press(other.id)
    return other.id


def test_a_week_with_the_clock_at_2099_is_not_the_latest():
    game = Driver()
    report_of(game, weeks={TODAY: Week(10, 9), date(2099, 1, 5): Week(30, 15)})
    game.press("tab-accuracy")
    assert "Latest week: 9 of 10 (90%) All weeks: 24 of 40 (60%)" in game.words
    assert "2099" not in game.words


def test_the_report_shows_any_players_own_figures():
    game = Driver(by="keyboard")
    example = Example(Sum(17, parse_card("/5")), Answer(2, 7))
    report_of(
        game,
        weeks={TODAY: Week(10, 9), TODAY - timedelta(7): Week(30, 15)},
        slips={
            SlipKind.LOST_ZERO: SlipRecord(1),
            SlipKind.BIG_REMAINDER: SlipRecord(4, (example,)),
        },
        opponents={"level2": Tally(3, 5, 0, 2, 1), "other": Tally(1, 0), "guest": Tally(1, 4)},
    )
    assert "too big A slip made 4 times 17 ÷ 5: typed 2 r 7, not 3 r 2 Lost a zero" in game.words
    game.walk("lost-zero", "back", "tab-accuracy")
    assert "Latest week: 9 of 10 (90%) All weeks: 24 of 40 (60%)" in game.words
    game.press("tab-games")
    assert "Zig, Level 2 Won 3, lost 5 Too easy\n0 Just right\n2 Too hard\n1" in game.words
    assert "Others Won 2, lost 4 Not rated yet" in game.words


def test_a_parent_is_told_first_what_is_hard_and_then_how_to_help():
    game = Driver(by="touch")
    become(game, record_answer(struggling(), Sum(7, parse_card("+1")), Verdict.WRONG, TODAY))
    game.walk("settings", "adults")
    pass_gate(game)
    game.press(game.app.player.id)
    assert "Division to 100, with a remainder Right first time: 0 of the last 3" in game.words
    assert "Addition" not in game.words, "one miss does not make a skill hard"
    game.press("smaller-from-larger")
    assert "41 − 3: typed 42, not 38" in game.words
    assert help_text(Sum(41, parse_card("-3")), worked=True) in game.words


def test_the_worst_skill_is_first_and_the_advice_uses_the_childs_own_sum():
    game, plain, exchanging = Driver(), parse_skill("add-20-plain"), parse_skill("sub-20-tricky")
    added = Example(Sum(12, parse_card("-2")), Answer(14))
    report_of(
        game,
        skills={plain: SkillRecord(5, 2, "01010", 1), exchanging: SkillRecord(2, 0, "00", 0)},
        slips={SlipKind.WRONG_OPERATION: SlipRecord(1, (added,))},
    )
    assert game.words.index("0 of the last 2") < game.words.index("2 of the last 5")
    game.press(exchanging.key)
    assert "breaking a ten into ten ones" in game.words
    game.walk("back", "wrong-operation")
    assert "14 is the answer to 12 + 2" in game.words and "×" not in game.words


def test_a_child_with_no_name_is_listed_as_in_a_game():
    game = Driver()
    show(game, AdultsMenu)
    assert "“You” is a child with no name yet. “You”" in game.words
    game.press(game.app.player.id)
    assert "“You”" in game.words and "Acorn" not in game.words


def test_a_report_with_nothing_in_it_says_what_will_come():
    game = Driver()
    report_of(game)
    for tab, words in (
        ("accuracy", "No answers yet"),
        ("hardest", "No answers yet"),
        ("games", "No finished games yet"),
        ("advice", "needs 20 answers"),
    ):
        game.press(f"tab-{tab}")
        assert words in game.words
    assert "take" not in game.ids


def test_taking_the_advice_changes_that_player_alone():
    game = Driver(by="touch")
    known = dict.fromkeys(PRESETS["within20"].skills, SkillRecord(10, 10, "1" * 10, 3))
    other = report_of(game, skills=known)
    game.press("tab-advice")
    assert "40 of the last 40" in game.words
    game.press("take")
    assert game.app.saves.player(other).preferences.preset == "within50"
    assert game.app.saves.current_player().preferences.preset == "within20"


@pytest.mark.parametrize("site", [None, "https://games.example/"])
def test_a_parent_is_told_what_is_kept_and_only_in_a_browser_how_it_may_be_erased(site):
    game = Driver()
    game.app.host.site_address = lambda: site
    show(game, AdultsMenu)
    game.press("keep-safe")
    assert "no accounts, ads or tracking" in game.words
    assert ("Safari" in game.words) == bool(site)


def test_hiding_rummy_is_saved():
    game = Driver()
    show(game, AdultsMenu)
    game.press("hide_rummy")
    assert Driver().app.settings.hide_rummy


@pytest.mark.parametrize(
    ("start", "control", "end"),
    [
        (AdultsMenu, "teacher", TeacherPages),
        (AdultsMenu, "send", ProgressCode),
    ],
)
def test_the_ways_to_the_teacher(start, control, end):
    game = Driver()
    show(game, start)
    game.press(control)
    assert isinstance(game.scene, end)
