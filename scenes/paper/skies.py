"""Star Hunt's skies on paper: as a card to play with, and as a riddle to solve."""

from game.classroom.worksheet import Riddle
from game.maths.exact import ExactSum
from game.starhunt.rules import CACTUS, GOLDEN, STAR
from game.starhunt.state import Sky
from scenes.engine.i18n import _, number
from scenes.paper.maths import art, draw_small_card, draw_sum, write
from scenes.paper.sheet import BaseSheet, Cutout
from sprites.engine.box import Box
from sprites.engine.svg import svg, view_box
from sprites.starhunt.marks import PLATE_COLOURS
from sprites.theme import BRONZE, INK, PLAYER, QUIET, WHITE

_PROPS = {GOLDEN: "props/star_golden", STAR: "props/star", CACTUS: "props/cactus"}
# A number's fill, its rim and its digits. A cactus's is dark, as on the screen.
_PLATES = {**PLATE_COLOURS, STAR: (WHITE, BRONZE, INK)}


def balloon_word(is_mine: bool) -> str:
    return _("My balloon") if is_mine else _("Their balloon")


def draw_prop(sheet: BaseSheet, worth: int, box: Box) -> None:
    """In black and white, a golden star is told by its size and its "+2"."""
    side = min(box.w, box.h)
    sheet.picture(art(_PROPS[worth]), box.inset(side * 0.1) if worth == STAR else box)
    if worth == GOLDEN:
        tag = Box.around(box.centre, side * 0.56, side * 0.38).moved(-side * 0.36, -side * 0.33)
        sheet.plate(tag, INK, tag.h / 2)
        sheet.text(f"+{worth}", tag, tag.h * 0.85, WHITE)


def _draw_number(sheet: BaseSheet, text: str, box: Box, fill: str, rim: str, ink: str) -> None:
    sheet.plate(box, fill, 6, rim, 1.3)
    write(sheet, [text], box.inset(2.5, 0), box.h * 0.74, ink)


def _draw_balloon(sheet: BaseSheet, sky: Sky, box: Box) -> None:
    tag, above = box.cut_bottom(24)
    sheet.picture(art("balloon/envelope_classic"), above.moved(0, 2))
    _draw_number(sheet, number(sky.balloons[0]), tag.at_most(46), WHITE, PLAYER, INK)


def draw_sky_card(sheet: BaseSheet, sky: Sky, box: Box) -> None:
    sheet.plate(box, None, 12, QUIET, 1.5)
    balloon, marks = box.inset(8, 6).cut_top(58, 5)
    _draw_balloon(sheet, sky, balloon)
    rows = marks.at_most(h=32 * len(sky.marks)).rows(len(sky.marks), 2)
    for (result, worth), row in zip(reversed(sky.marks), rows, strict=True):
        prop, tag = row.at_most(86).cut_left(30, 4)
        draw_prop(sheet, worth, prop)
        _draw_number(sheet, number(result), tag.at_most(h=21), *_PLATES[worth])


def draw_riddle(sheet: BaseSheet, riddle: Riddle, box: Box, solved: bool) -> None:
    sheet.plate(box, None, 10, QUIET)
    above, moves = box.inset(7).cut_top(64, 5)
    balloon, marks = above.cut_left(44, 8)
    _draw_balloon(sheet, riddle.sky, balloon)
    places = marks.columns(len(riddle.sky.marks), 3)
    for (result, worth), place in zip(riddle.sky.marks, places, strict=True):
        tag, prop = place.inset(0, 2).cut_bottom(20, 2)
        draw_prop(sheet, worth, prop.cut_bottom(32)[0])
        _draw_number(sheet, number(result), tag, *_PLATES[worth])
    sheet.rule((moves.x, moves.y), (moves.right, moves.y))
    heads, moves = moves.cut_top(24)
    for is_mine, head in zip((True, False), heads.cut_right(72)[0].columns(2), strict=True):
        sheet.text(balloon_word(is_mine), head.inset(1, 0).moved(0, 3), 8.5, QUIET)
    for card, row in zip(riddle.cards, moves.rows(2, 4), strict=True):
        ticks, row = row.cut_right(72, 2)
        face, rest = row.cut_left(34, 4)
        draw_small_card(sheet, card, face.at_most(h=46))
        draw_sum(sheet, ExactSum(riddle.best.score, card), rest, solved)
        for is_mine, place in zip((True, False), ticks.columns(2), strict=True):
            if solved and (card, is_mine) == (riddle.best.card, riddle.is_on_mine):
                sheet.picture(icon("tick", PLAYER), place.at_most(18, 18))
            sheet.plate(place.at_most(21, 21), None, 4, INK, 0.9)


def icon(name: str, colour: str) -> Cutout:
    path = f"icons/{name}"
    return Cutout(name + colour[1:], svg(path, 1, ((INK, colour),)), Box(*view_box(path)))
