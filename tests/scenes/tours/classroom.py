"""Class mode, with small numbers and the largest, and the projector's rules on the size of text."""

import re
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from game.classroom.draft import Draft
from game.maths.cards import Op
from game.pushpop.rules import PRESETS
from host.saves.classbook import ClassBook
from scenes.menus.enter_code import EnterCode
from sprites.engine import lettering
from sprites.engine.art import Art
from sprites.engine.lettering import paint_line
from sprites.engine.pen import Pen
from sprites.engine.svg import paint_svg
from tests.scenes.classroom.teaching import open_class, teach
from tests.scenes.painting import flat

PROJECTORS = ((1024, 768), (1280, 720), (1920, 1080), (3840, 2160))
LEAST_TEXT, LEAST_DIGITS = 0.03, 0.07
_SUM = re.compile(
    r"([0-9][0-9,.\s]*) [-+−×÷·:] ([0-9]+)(?: = ([0-9][0-9,.\s]*?))?(?: \D+ ([0-9]+))?"
)
LARGEST = Draft(frozenset(Op), 15, 20, 10, 888_888, 1_000_000, 3).rules()


@cache
def painted_text(art):
    """Each text that is painted into the art, with its size in layout units."""
    found, write = [], Pen.text

    def spy(pen, colour, text, x, y, size, room):
        share = pen._unit * pen.size.pixels[0] / pen._surface.width
        found.append((text, min(size, room / lettering.width(text)) * share))
        write(pen, colour, text, x, y, size, room)

    inner = next((each for each in art.details if isinstance(each, Art)), None)
    if art.painter is paint_line:
        return [(art.details[0], art.details[1] * art.power)]
    if inner:
        return [(text, size * art.power) for text, size in painted_text(inner)]
    if art.w * art.h < 40_000 * art.power**2 and art.painter is not paint_svg:
        with patch.object(Pen, "text", spy):
            art.paint(1 / art.power)
    return [(text, size * art.power) for text, size in found]


def digit_height():
    """The shortest digit's ink, as a share of the font's size."""
    font = lettering.font(200)
    return min(high - low for _, _, low, high, _ in font.metrics("0123456789")) / 200


def faults(ui, frame):
    if (round(frame.w * frame.zoom), round(frame.h * frame.zoom)) not in PROJECTORS:
        return
    for item in flat(ui.placed):
        for text, size in painted_text(item.art):
            if text.strip() and size < LEAST_TEXT * frame.h:
                yield f"under 3% of the height: {text!r}"
    large = {
        each.text for each in ui.writings if each.size * digit_height() >= LEAST_DIGITS * frame.h
    }
    for found in filter(None, map(_SUM.fullmatch, ui.descriptions)):
        for number in filter(None, found.groups()):
            if number.strip() not in large:
                yield f"under 7% of the height: {number!r} in {found[0]!r}"


def moments(game, label, until, skip=()):
    """Plays on, and stops at the first of each kind of moment."""
    seen = set(skip)
    while True:
        game.tick()
        step = game.step
        animating = step.seconds is not None
        ripe = step.age > step.seconds * 0.6 if animating else not game.scene.busy
        if game.app.stack.in_transition or not ripe:
            continue
        name = step.name.removeprefix("class-")
        if name == "moves":
            name += "-cards" if not step.moves else "-solved" * ("move-b" in game.ids)
            name += "-bot" * bool(step.bots)
        elif name in ("picture", "apply") and label == "largest":
            name += "-" + (step.sum if name == "picture" else step.move).card.op.name.lower()
        if name not in seen:
            seen.add(name)
            yield f"{label}-{name}", game
        if game.where == until:
            return
        if animating:
            game.key("space")
        else:
            teach(game)


def tour(open_game):
    game = open_class(open_game(size=(1280, 720), seed=5))
    yield "setup", game
    game.press("share")
    yield "code-alone", game
    game.press("address")
    game.type("no address")
    game.press("ok")
    yield "bad-address", game
    game.scene.text = "school.example/maths/year-four/games/pushpop/"
    game.press("ok")
    yield "code", game
    address = game.scene._planner.plan.address
    game.scene._planner.change(address="http://127.0.0.1:8000/")
    game.key("tab")
    yield "code-for-this-computer", game
    game.scene._planner.change(address=address)
    game.walk("back", "own-rules")
    yield "rules", game
    game.press("goal")
    game.type("99999999")
    game.press("ok")
    yield "number", game
    game.type("5")
    game.press("ok")
    yield "impossible", game
    game.press("back")
    game.press("deal", settle=False)
    game.press("tools")
    game.press("last-round", settle=False)
    yield from moments(game, "class", "class-review")
    game.press("tools")
    yield "tools-at-end", game
    game.press("picker")
    yield "picker-numbers", game
    game.walk("close", "done", "teams2", "presets")
    yield "presets", game
    game.press("within20")
    game.press("deal", settle=False)
    yield from moments(game, "two", "class-moves", {"deal", "reveal", "moves"})
    game.walk("reveal-a", "reveal-b", "reveal-c", "reveal-d")
    game.key("page down")
    game.tick()
    yield "nothing-ringed", game
    game.press("tools")
    yield "tools", game
    game.walk("last-round", "tools")
    game.press("timer", settle=False)
    game.wait(1)
    yield "timer", game
    ClassBook(game.app.host.storage).import_names(["Wayan Widiastuti Maharani Kusumawardhani"])
    game.press("picker")
    yield "picker-names", game
    game.press("close", settle=False)
    game.walk("tools", "leave", "teams4", "name0")
    game.type("Mighty Mammoths!")
    yield "team-name", game
    game.press("ok")
    game.scene.planner.change(rules=LARGEST, own_rules=LARGEST)
    yield "setup-teams", game
    game.press("share")
    yield "long-code", game
    game.press("back")
    game.press("deal")
    yield "unfinished", game
    game.press("new-game", settle=False)
    yield from moments(game, "largest", "class-review")
    game.walk("done", "teams3")
    game.scene.planner.change(rules=replace(PRESETS["party"], start=2, cap=3, preset=None))
    game.press("deal", settle=False)
    yield from moments(game, "three", "class-review", {"deal", "reveal", "moves", "picture"})

    game.walk("done", "puzzle")
    yield "puzzles", game
    for first, label in ((2, "reach"), (3, "win")):
        game.app.options.seed = first
        game.press("tier5")
        yield from moments(game, label, "class-solved", {"apply"})
        game.press("done")

    game.app.stack.reset(EnterCode(game.app))
    game.settle()
    game.type("P2AB CDEF")
    game.press("ok")
    yield "mistyped-code", game
