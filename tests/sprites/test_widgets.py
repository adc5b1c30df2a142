"""Cards, signs, captions, buttons and the keypad, each on a screen of its own."""

from types import SimpleNamespace

import pygame
import pytest

from game.maths.cards import Card, Op
from game.maths.sums import Sum
from game.progress.player import CardBack
from scenes.engine.display import frame_for
from scenes.table.maths.keypad import KeypadActions, keypad
from scenes.table.maths.typed_answer import TypedAnswer
from sprites.engine.box import Box
from sprites.engine.svg import ASSETS
from sprites.engine.ui import Attention, Control, Ui
from sprites.maths import cards
from sprites.maths.equation import Term, equation
from sprites.rummy21 import marks
from sprites.theme import INK, OP_COLOURS, SEAT_COLOURS, WHITE
from sprites.widgets import class_icons, feelings, file_icons, icons, playback_icons
from sprites.widgets.buttons import MAIN, Style, button, round_button
from sprites.widgets.captions import caption, speech_bubble
from tests.scenes.card_faces import card_faces, glowing_cards
from tests.scenes.faults import contrast_faults, layout_faults
from tests.scenes.painting import flat, paint

FRAME = frame_for(320, 568, 1)


@pytest.fixture
def ui():
    pygame.display.init()
    pygame.font.init()
    return Ui(FRAME.w, FRAME.h, Attention())


def pixels(picture):
    ui = Ui(FRAME.w, FRAME.h, Attention())
    ui.veil(WHITE)
    ui.put(picture, (100, 100))
    return pygame.image.tobytes(paint(ui.placed, FRAME), "RGB")


def test_faces_are_read_from_a_frame_and_backs_tell_nothing(ui):
    plain, gold = Card(12, Op.DIVIDE), Card(3, Op.ADD)
    for picture in (
        cards.face(plain.op, str(plain.number), ":", 60),
        cards.back(60),
        cards.face(gold.op, str(gold.number), "+", 60, True),
    ):
        ui.put(picture, (100, 100))
        ui.text("7", ui.box, 20)
    frame = SimpleNamespace(placed=flat(ui.placed))
    assert card_faces(frame) == {plain, gold} and glowing_cards(frame) == {gold}


def test_each_sign_and_each_back_looks_different(ui):
    pictures = [cards.face(Op.MULTIPLY, "4", sign, 60) for sign in "+−×·÷:"]
    pictures += [cards.back(60, design) for design in CardBack]
    assert len(set(map(pixels, pictures))) == len(pictures)


def test_a_sign_is_coloured_and_larger_and_is_read_with_its_numbers(ui):
    equation(ui, [Term("7"), Term("×", op=Op.MULTIPLY), Term("8")], ui.box, 40)
    written = [(each.size, each.colour) for each in ui.writings]
    assert written == [(40, INK), (48, OP_COLOURS[Op.MULTIPLY]), (40, INK)]
    assert ui.reading() == ["7 × 8"]


def test_every_icon_has_a_file_that_paints_and_every_file_a_name(ui):
    files = {path.stem for path in (ASSETS / "icons").glob("*.svg")}
    named = {
        icon
        for module in (icons, class_icons, file_icons, playback_icons, feelings, marks)
        for name, icon in vars(module).items()
        if name[0] != "_" and name.islower() and isinstance(icon, str)
    }
    assert named == files
    assert all(icons.icon_art(name, 24, WHITE).paint(1).get_bounding_rect() for name in files)


def test_an_icon_may_still_be_a_function(ui):
    art = icons.icon_art(lambda pen, colour: pen.circle(colour, 50, 50, 40), 24, INK)
    assert art.paint(1).get_at((12, 12)) == pygame.Color(INK)


def test_a_button_is_one_group_wherever_it_stands_until_it_is_held(ui):
    for name, y in (("upper", 10), ("lower", 100), ("held", 200)):
        ui.attention = Attention(held="held")
        button(ui, Control(name, Box(10, y, 200, 60), "Play", print), MAIN, icons.play)
    upper, lower, held = (each.art for each in ui.placed)
    assert upper is lower and upper is not held
    assert not list(layout_faults(ui, 1)) and not ui.reading()


def test_a_round_button_has_a_label_but_no_words(ui):
    round_button(ui, Control("pause", Box(10, 10, 48, 48), "Pause", print), icons.pause)
    assert ui.control("pause").label == "Pause" and not ui.writings


def test_every_seat_colour_carries_white_words(ui):
    for colour, box in zip(SEAT_COLOURS, Box(0, 0, 200, 200).rows(4), strict=True):
        button(ui, Control(colour, box, colour, print), Style(colour, WHITE))
    assert not list(contrast_faults(ui, FRAME))


@pytest.mark.parametrize("words", ["Go", "Pick a card", "Drag a card to a balloon. " * 3])
def test_captions_and_bubbles_keep_in_their_boxes_and_round_their_words(ui, words):
    upper, lower = Box(10, 10, 240, 200).rows(2)
    places = caption(ui, words, upper), speech_bubble(ui, words, lower, (300, 400))
    for box, place, writing in zip((upper, lower), places, ui.writings, strict=True):
        assert box.joined(place) == pytest.approx(box)
        assert place.joined(writing.box) == pytest.approx(place)
    assert not [*layout_faults(ui, 1), *contrast_faults(ui, FRAME)]


@pytest.mark.parametrize(
    ("height", "rows", "side_keys"), [(101, 2, False), (154, 3, True), (220, 4, True)]
)
def test_the_keypad_fits_the_smallest_phone(ui, height, rows, side_keys):
    keypad(ui, Box(4, 300, 312, height), KeypadActions(*[print] * 5))
    keys = {f"key{digit}" for digit in range(10)} | {"erase", "ok"}
    assert {each.id for each in ui.controls} == keys | (
        {"help", "other-move"} if side_keys else keys
    )
    assert len({each.box.y for each in ui.controls}) == rows
    assert not [*layout_faults(ui, 1), *contrast_faults(ui, FRAME)]


def test_the_answer_is_a_question_mark_until_it_is_typed(ui):
    typed, line = TypedAnswer(Sum(7, Card(8, Op.MULTIPLY)), 100), Box(0, 0, 300, 60)
    typed.draw(ui, line)
    assert ui.writings[-1].text == "?"
    typed.type("5")
    typed.draw(ui, line)
    assert ui.writings[-1].text == "5"
