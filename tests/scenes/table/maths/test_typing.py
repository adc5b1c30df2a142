"""A right answer is marked right, however it is typed."""

import pygame
import pytest

from game.core.session import Seat
from game.maths.cards import Op, parse_card
from game.maths.slips import SlipKind
from game.puzzles.reach import ReachPuzzle
from scenes.puzzles.solving import puzzle_scene
from scenes.puzzles.tasks import Task
from sprites.maths.pictures.storyboard import BLANK
from sprites.theme import HIGHLIGHT, lighter
from tests.scenes.classroom.teaching import open_class
from tests.scenes.driver import Driver
from tests.scenes.pushpop.choices import at_choice
from tests.scenes.rummy21 import playing
from tests.scenes.table.maths.topics import at_a_sum

FIRST_TRY, SECOND_TRY = 2, 1


def asked_2470_times_5(**options):
    game = at_choice(Op.MULTIPLY, 2470, goal=100_000, **options)
    game.press("movex5>0")
    return game


def asked_33_by_5(**options):
    game = at_choice(Op.DIVIDE, 33, **options)
    game.press("move/5>1")
    return game


@pytest.mark.parametrize(("op", "score", "move"), [(Op.MULTIPLY, 47, "x5"), (Op.DIVIDE, 63, "/5")])
def test_help_marks_only_the_answer_with_a_question_mark(op, score, move):
    game = at_choice(op, score, goal=1000)
    game.app.change_preferences(asks_sure=False)
    game.press(f"move{move}>0")
    game.enter((game.shown_answer[0] + 1, 0))
    written = [each.text for each in game.ui.writings]
    [working] = [each for each in written if each.endswith("=") and "+" in each]
    assert working.split()[-2] == BLANK and BLANK in written
    # One in the help, and one in each box that is typed into.
    assert written.count("?") == 1 + (2 if op is Op.DIVIDE else 1)


def test_a_sliding_digit_lands_on_a_blank_as_it_is_not_the_whole_answer():
    game = at_a_sum(Driver(), "powers-of-10")
    game.press("help")
    written = [each.text for each in game.ui.writings]
    assert any(each.startswith("Slide the digits") for each in written)
    assert written.count("?") == 2


def key_by_key(game, text):
    for character in text:
        if character == " ":
            game.key("space")
        else:
            game.type(character)


def paste(game, text):
    game.post(pygame.TEXTINPUT, text=text)
    game.tick()


def coins_after_ok(game):
    game.key("return")
    game.settle()
    return game.app.player.coins


@pytest.mark.parametrize("typing", [key_by_key, paste])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "12 350"),
        ("en", "12,350"),
        ("en", "12'350"),
        ("es", "12\N{NARROW NO-BREAK SPACE}350"),
        ("es", "12.350"),
        ("id", "12.350"),
        ("en", "١٢٬٣٥٠"),
        ("en", "۱۲۳۵۰"),
        ("en", "१२३५०"),
        ("en", "１２，３５０"),  # noqa: RUF001
    ],
)
def test_a_number_may_be_grouped_and_in_any_digits(language, text, typing):
    game = asked_2470_times_5(language=language)
    typing(game, text)
    assert coins_after_ok(game) == FIRST_TRY


@pytest.mark.parametrize("typing", [key_by_key, paste])
@pytest.mark.parametrize(
    ("language", "text"), [("en", "6 r 3"), ("en", "6R3"), ("es", "6 resto 3"), ("id", "6 sisa 3")]
)
def test_a_remainder_may_be_written_out(language, text, typing):
    game = asked_33_by_5(language=language)
    typing(game, text)
    assert coins_after_ok(game) == FIRST_TRY


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "6.6"), ("en", "6,6"), ("en", "6.600"), ("id", "6,600"), ("en", "3/5"), ("en", "-6")],
)
def test_what_is_no_whole_number_is_shown_and_refused_at_no_cost(language, text):
    game = asked_33_by_5(language=language)
    key_by_key(game, text)
    assert coins_after_ok(game) == 0
    assert text in game.words
    complaint = {"en": "Whole numbers only", "id": "Bilangan bulat saja"}[language]
    assert complaint in game.words and complaint in game.app.host.announced[-1]
    key_by_key(game, "6r3")
    assert complaint not in game.words
    assert coins_after_ok(game) == FIRST_TRY


@pytest.mark.parametrize(
    ("mod", "system_types"),
    [(0, False), (pygame.KMOD_NUM, True), (0, True)],
    ids=["no Num Lock", "Num Lock", "a Mac"],
)
def test_the_numpad_types_each_digit_once(mod, system_types):
    game = asked_2470_times_5()
    for digit in "12350":
        key = getattr(pygame, f"K_KP_{digit}")
        game.post(pygame.KEYDOWN, key=key, mod=mod)
        if system_types:
            game.post(pygame.TEXTINPUT, text=digit)
        game.post(pygame.KEYUP, key=key, mod=mod)
    game.tick()
    assert coins_after_ok(game) == FIRST_TRY


def test_digits_tapped_the_moment_that_the_sum_appears_are_not_lost():
    game = at_choice(Op.ADD, 28, by="touch")
    game.press("move+5>0", settle=False)
    assert game.where == "type"
    for name in ("key3", "key3", "ok"):
        game.tap_at(*game.ui.control(name).box.centre)
        game.wait(0.2)
    game.settle()
    assert game.app.player.coins == FIRST_TRY


@pytest.mark.parametrize("key", ["tab", "space"])
def test_tab_or_a_space_goes_on_to_the_remainder(key):
    game = asked_33_by_5()
    game.type("6")
    game.key(key)
    game.type("3")
    assert coins_after_ok(game) == FIRST_TRY


def test_a_big_quotient_may_have_a_space_in_it():
    game = at_choice(Op.DIVIDE, 61753, goal=100_000)
    game.press("move/5>1")
    key_by_key(game, "12 350 r 3")
    assert coins_after_ok(game) == FIRST_TRY


def test_space_still_presses_a_key_that_the_ring_was_moved_to():
    game = asked_33_by_5(by="keyboard")
    while game.scene.focus != "key6":
        game.key("tab")
    game.key("space")
    assert game.ui.control("field0").label == "Answer: 6"


@pytest.mark.parametrize("by", ["touch", "keyboard"])
@pytest.mark.parametrize("reloaded", [False, True])
def test_a_right_result_is_kept_while_the_remainder_is_asked_again(by, reloaded):
    game = asked_33_by_5(by=by)
    game.walk("key6", "ok", "ok")
    if reloaded:
        game = Driver(by=by)
        game.press("resume")
    assert "left over" in game.words
    assert game.ui.control("field0").label == "Answer: 6"
    game.walk("key3", "ok")
    assert game.app.player.coins == SECOND_TRY


@pytest.mark.parametrize("again", [("key6", "ok", "key3"), ("key6", "field1", "key3")])
def test_a_child_who_types_the_kept_result_again_is_right_too(again):
    game = asked_33_by_5()
    game.walk("key6", "ok", "ok", *again, "ok")
    assert game.app.player.coins == SECOND_TRY


@pytest.mark.parametrize("again", [("key6", "ok"), ("key6", "ok", "key3")])
def test_a_right_remainder_is_kept_and_may_be_typed_over(again):
    game = asked_33_by_5()
    game.walk("key5", "ok", "key3", "ok")
    assert game.ui.control("field1").label == "Remainder: 3"
    game.walk(*again, "ok")
    assert game.app.player.coins == SECOND_TRY


@pytest.mark.parametrize(
    "presses",
    [
        "key6 ok help key3",
        "key6 help ok key3",
        "key5 help key6 ok key3",
        "key5 ok help key6 ok key3",
    ],
)
def test_help_keeps_what_was_typed_until_it_is_typed_over(presses):
    game = asked_33_by_5()
    game.walk(*presses.split(), "ok")
    assert game.app.player.coins == SECOND_TRY
    assert not game.app.player.slips


@pytest.mark.parametrize(("before", "after"), [("12", "350"), ("12", "12350"), ("9", "12350")])
def test_after_help_a_child_may_finish_the_answer_or_start_again(before, after):
    game = asked_2470_times_5()
    game.type(before)
    game.press("help")
    key_by_key(game, after)
    game.press("ok")
    assert game.app.player.coins == SECOND_TRY
    assert not game.app.player.slips


@pytest.mark.parametrize(
    ("start", "before", "after"),
    [(6, "1", "11"), (6, "1", "1"), (107, "1", "112"), (107, "11", "112"), (116, "12", "121")],
)
def test_after_help_an_answer_that_repeats_its_start_may_be_typed_in_full(start, before, after):
    game = at_choice(Op.ADD, start, by="touch")
    game.walk("move+5>0", *(f"key{digit}" for digit in before), "help")
    game.walk(*(f"key{digit}" for digit in after), "ok")
    assert game.app.player.coins == SECOND_TRY


def test_a_screen_reader_hears_what_is_typed_and_erased():
    game = asked_33_by_5()
    game.walk("key6", "key1", "erase", "ok", "key3")
    heard = [line for line in game.app.host.announced if line.startswith(("Answer", "Remainder"))]
    assert heard == ["Answer: 6", "Answer: 61", "Answer: 6", "Remainder: 3"]


def test_what_will_be_typed_over_is_highlighted():
    def highlighted_pixels():
        game.settle()
        return pygame.mask.from_threshold(game.shot(), lighter(HIGHLIGHT, 0.15), (1, 1, 1)).count()

    game = asked_2470_times_5(paint=True)
    game.type("12")
    game.press("help")
    assert highlighted_pixels() > 1000
    game.type("1")
    assert highlighted_pixels() < 100


def test_rummy_21_reads_numbers_the_same_way():
    game = Driver()
    seats = Seat(player=game.app.player.id), Seat("plain"), Seat("paper")
    playing.sit_down(game, seats, seed=1)
    game.settle()
    while game.where != "add":
        playing.act(game)
    total = game.shown_answer[0]
    key_by_key(game, f"{total}.5")
    assert coins_after_ok(game) == 0
    assert "Whole numbers only" in game.words
    game.key("backspace")
    game.key("backspace")
    game.key("space")
    assert game.where == "add"
    assert coins_after_ok(game) == FIRST_TRY


def test_a_teachers_own_goal_may_be_grouped_but_has_no_decimals():
    game = open_class(Driver((1280, 720)))
    game.walk("own-rules", "goal")
    key_by_key(game, "2.5")
    game.key("return")
    assert "Whole numbers only" in game.words
    key_by_key(game, "2 500")
    game.key("return")
    game.settle()
    assert game.ui.control("goal").label.endswith("2,500")


def test_the_gate_takes_any_digits():
    game = Driver()
    game.walk("settings", "adults")
    key_by_key(game, "١٩ ٨٥")
    game.key("return")
    game.settle()
    assert game.where not in ("gate", "title")


@pytest.mark.parametrize(("other", "blamed"), [("-3", False), ("x3", True)])
def test_a_puzzle_blames_only_an_operation_that_it_uses(other, blamed):
    game = Driver()
    puzzle = ReachPuzzle(7, 9, (parse_card("+2"), parse_card(other)), 30, 1)
    game.app.stack.push(puzzle_scene(game.app, Task(puzzle, "slot", str, lambda player, _: player)))
    game.press("use+2")
    game.enter((14,))
    assert ("you multiplied" in game.words) is blamed
    game.enter((9,))
    assert (SlipKind.WRONG_OPERATION in game.app.player.slips) is blamed
