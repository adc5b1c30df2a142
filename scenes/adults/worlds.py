"""Where a child is on the journey, their medals in each world, and the way to move them."""

from collections.abc import Callable
from functools import partial

from game.journey.starting import journey_of
from game.journey.stops import stops_of
from game.journey.travel import next_stop, visit_to
from game.journey.world import World
from game.maths.exact import ExactSum
from game.progress.journey import Journey, Medal
from game.progress.player import Player
from scenes.adults.panels import CARD_W
from scenes.engine.i18n import _
from scenes.engine.notation import sum_text
from scenes.engine.pager import Pager
from scenes.journey.world_words import world_name
from scenes.table.characters import bot_rider, player_rider
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.journey.medals import medal
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets.buttons import chosen_mark, tile
from sprites.widgets.captions import caption

_CARD_H, _FACE, _MEDALS_W = 60, 46, 52


def examples_of(world: World) -> tuple[ExactSum, ExactSum]:
    """The sums of its first stop and of its last game of Star Hunt."""
    hunts = [stop for stop in stops_of(world) if stop.hunt]
    return hunts[0].example, hunts[-1].example


def _medals_in(journey: Journey, world: World) -> tuple[int, int]:
    """Those earned, and all that there are."""
    stops = stops_of(world)
    return sum(len(visit_to(journey, stop).medals) for stop in stops), len(stops) * len(Medal)


def draw_worlds(
    player: Player, pager: Pager, move: Callable[[World], None], ui: Ui, box: Box
) -> None:
    journey = journey_of(player)
    here = next_stop(journey)
    stops = stops_of(here.world)
    words, room = box.cut_top(44 if ui.portrait else 26, 4)
    line = _("{world}, stop {number} of {count}. Pick a world to move there.").format(
        world=world_name(here.world), number=stops.index(here) + 1, count=len(stops)
    )
    caption(ui, line, words, 16)
    for world, place in pager.cells(ui, room, list(World), CARD_W, _CARD_H):
        is_here, (earned, most) = world is here.world, _medals_in(journey, world)
        sums = ",  ".join(sum_text(*example, False) for example in examples_of(world))
        medals = _("Medals: {earned} of {most}").format(earned=earned, most=most)
        label = f"{world_name(world)}: {sums}. {medals}"
        face = tile(ui, Control(world.value, place, label, partial(move, world), chosen=is_here))
        mark, rest = face.inset(6, 3).cut_left(_FACE, GAP)
        rider = player_rider(player) if is_here else bot_rider(stops_of(world)[-1].rival)
        ui.put(medallion(rider.head, _FACE, rider.colour), mark.centre)
        side, rest = rest.at_most(h=52).cut_right(_MEDALS_W, 2)
        name, examples = rest.rows(2)
        ui.text(world_name(world), name, 19, PANEL, LEFT)
        ui.text(sums, examples, 17, align=LEFT)
        count, above = side.cut_bottom(20)
        ui.put(medal(Medal.WIN, 26, earned > 0), above.centre)
        ui.text(f"{earned}/{most}", count, 15, QUIET)
        if is_here:
            chosen_mark(ui, face)
