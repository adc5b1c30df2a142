"""Star Hunt's rules in five pictures."""

from functools import partial

from game.maths.cards import parse_card
from game.maths.topics import FIRST_TOPIC
from game.starhunt.rules import CACTUS, GOLDEN, SEATS, Rules
from scenes.engine.i18n import N_, number
from scenes.engine.notation import sum_text
from scenes.starhunt.kite import draw_plate
from scenes.table.setup.rule_pages import Riders, RulePages, draw_moves, draw_trick
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.maths.tag import number_tag
from sprites.starhunt.marks import mark
from sprites.starhunt.points import draw_points
from sprites.theme import GAP
from sprites.widgets.fleet import aloft

_NUMBER, _CARDS = 5, ("+4", "+2")


def _landing(ui: Ui, box: Box, riders: Riders, seat: int) -> None:
    """A balloon with its sum, beside the mark at that sum's result."""
    card, worth = parse_card(_CARDS[seat]), CACTUS if seat else GOLDEN
    box = box.at_most(box.h * 1.15, box.w * 1.2)
    lane, beside = box.columns(2)[:: -1 if seat else 1]
    x, y = aloft(ui, riders[seat], lane, Mood.WORRIED if seat else Mood.HAPPY, seat)
    tag = round(box.h * 0.14)
    ui.put(number_tag(sum_text(_NUMBER, card, False), tag, riders[seat].colour), (x, y + tag * 0.7))
    ui.put(mark(worth, round(min(beside.w * 0.7, box.h * 0.4))), beside.at(0.5, 0.34))
    place = Box.around(beside.at(0.5, 0.7), tag * 1.9, tag * 1.35)
    draw_plate(ui, place, number(_NUMBER + card.number), worth, tag)


def _points(ui: Ui, box: Box, riders: Riders) -> None:
    goal = Rules(FIRST_TOPIC).goal
    rows = box.at_most(400, min(box.w, 400) * 0.52).rows(len(SEATS), GAP)
    for seat, row in enumerate(rows):
        mood, points = (Mood.CALM, goal // 2) if seat else (Mood.HAPPY, goal)
        draw_points(ui, row, riders[seat], mood, points, goal, False)


class HowToHunt(RulePages):
    name, rival = "how-to-hunt", "buddy"
    pages = (
        (N_("Land your balloon on a star. A golden star is worth 2."), partial(_landing, seat=0)),
        (N_("Land theirs on a cactus, and you get 1 point."), partial(_landing, seat=1)),
        (
            N_("You both throw a card. The bigger number wins the trick."),
            partial(draw_trick, cards=_CARDS),
        ),
        (
            N_("The winner uses either card, on either balloon. Work out where it lands!"),
            partial(draw_moves, cards=_CARDS, numbers=(_NUMBER, _NUMBER)),
        ),
        (N_("Fill your row of stars first, and you win!"), _points),
    )
