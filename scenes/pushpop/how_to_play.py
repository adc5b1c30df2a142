"""The Race's rules in five pictures."""

from functools import partial

from game.maths.cards import Card, Op
from scenes.engine.i18n import N_
from scenes.engine.notation import card_art
from scenes.table.setup.rule_pages import Riders, RulePages, draw_moves, draw_trick
from sprites.characters.faces import Mood
from sprites.engine.ambient import sway
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.svg import svg
from sprites.engine.ui import Ui
from sprites.maths.tag import number_tag
from sprites.widgets import icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.fleet import aloft

_CARDS = "+4", "-3"


def _balloons(ui: Ui, box: Box, riders: Riders, scores: tuple[int, int], arrows: bool) -> None:
    for seat, lane in enumerate(box.at_most(400).columns(2)):
        prop = min(lane.h * 0.15, 64)
        top, middle = lane.cut_top(prop)
        bottom, middle = middle.cut_bottom(prop)
        ui.put(moving(svg("props/star_golden", round(prop / 48, 2)), sway(8, 4)), top.centre)
        ui.put(svg("props/cactus", round(prop / 50, 2)), bottom.at(0.5, 0.7))
        place = (middle.cut_bottom if seat else middle.cut_top)(middle.h * 0.86)[0]
        x, y = aloft(ui, riders[seat], place, Mood.WORRIED if seat else Mood.HAPPY, seat)
        tag = round(max(24, place.h * 0.15))
        ui.put(number_tag(str(scores[seat]), tag, riders[seat].colour), (x, y + tag * 0.7))
        if arrows:
            beside = x + lane.w * (0.38 if seat else -0.38), y + tag * 0.7
            icon = icons.downward if seat else icons.upward
            icon_disc(ui, icon, riders[seat].colour, beside, min(tag * 1.15, lane.w * 0.2))


def _suits(ui: Ui, box: Box, riders: Riders) -> None:
    w = min(box.w / 4.5, box.h / 2, 120)
    for op, place in zip(Op, box.at_most(w * 4.5, w * 2).columns(4), strict=True):
        ui.put(
            card_art(Card(3, op), w, op is Op.DIVIDE), place.moved(0, w * 0.16 * (1.5 - op)).centre
        )


_goal = partial(_balloons, scores=(19, 2), arrows=True)
_cap = partial(_balloons, scores=(16, 7), arrows=False)
_trick = partial(draw_trick, cards=_CARDS)
_moves = partial(draw_moves, cards=_CARDS, numbers=(10, 8))


class HowToPlay(RulePages):
    name, rival = "how-to-play", "level2"
    pages = (
        (N_("Push your balloon up to the star, or pop theirs on the cactus."), _goal),
        (N_("You both throw a card. The bigger number wins the trick."), _trick),
        (N_("Same number? Then divide is strongest, then multiply, subtract and add."), _suits),
        (N_("The winner uses either card, on either balloon."), _moves),
        (N_("If the tricks run out, the higher balloon wins."), _cap),
    )
