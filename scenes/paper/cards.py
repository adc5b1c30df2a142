"""Star Hunt to cut out: for each of a topic's sets, a sheet of cards and a sheet of skies."""

from collections.abc import Iterator
from string import ascii_uppercase

from game.classroom.worksheet import skies
from game.maths.topics import Topic
from scenes.engine.i18n import _
from scenes.paper.maths import draw_card
from scenes.paper.sheet import BaseSheet
from scenes.paper.skies import draw_sky_card
from scenes.paper.worksheet import subtitle
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.theme import QUIET

# 46 × 75 mm on either paper, so that a whole deck fits on a sheet.
_W, _H, _ACROSS, _DOWN = 130.4, 212.6, 4, 3


def draw_cards(sheet: BaseSheet, topic: Topic, seed: int) -> None:
    for letter, sums in zip(ascii_uppercase, topic.sets, strict=False):
        # Several decks must not be mixed.
        mark, below = letter if topic.sets[1:] else "", subtitle(topic, seed)
        for at, box in enumerate(_places(sheet, _("Cards"), mark, below, len(sums.deck))):
            draw_card(sheet, sums.deck[at], box)
        hung = skies(topic, sums, seed)
        for at, box in enumerate(_places(sheet, _("Skies"), mark, below, len(hung))):
            draw_sky_card(sheet, hung[at], box)


def _places(sheet: BaseSheet, title: str, mark: str, below: str, count: int) -> Iterator[Box]:
    """Yields each card's box, and begins and ends the pages around them."""
    for first in range(0, count, _ACROSS * _DOWN):
        room = sheet.heading(f"{title} {mark}".strip(), below, creatures.puppy)
        grid, foot = room.at_most(_W * _ACROSS).cut_top(_H * _DOWN, 4)
        note = _("Cut along the dashed lines. Each pair needs the cards and the skies.")
        sheet.text(note, foot.cut_top(14)[0], 10, QUIET)
        for x in (grid.x + column * _W for column in range(_ACROSS + 1)):
            sheet.rule((x, grid.y), (x, grid.bottom), dashed=True)
        for y in (grid.y + row * _H for row in range(_DOWN + 1)):
            sheet.rule((grid.x, y), (grid.right, y), dashed=True)
        for box in grid.grid(_ACROSS * _DOWN, _ACROSS)[: count - first]:
            yield box.inset(7)
            sheet.text(mark, Box(box.right - 28, box.y + 14, 14, 14), 11, QUIET)
        sheet.end_page()
