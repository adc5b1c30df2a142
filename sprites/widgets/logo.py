"""The game's name, in letters that hop one after another."""

from functools import lru_cache

from sprites.engine.ambient import Channel, Shape, Wave, bob
from sprites.engine.box import Box
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.svg import svg, view_box
from sprites.engine.ui import Ui

_NAME = "PushPop"


def logo(ui: Ui, box: Box) -> Box:
    """Returns the room taken."""
    _, _, w, h = view_box("logo/outline")
    times = round(min(box.w / w, box.h / h), 2)
    ui.put(_logo(times), box.centre)
    ui.descriptions.append(_NAME)
    return box.at_most(w * times, h * times)


@lru_cache(maxsize=4)
def _logo(times: float) -> Group:
    placed = [Placed(svg("logo/outline", times))]
    for index in range(len(_NAME)):
        hop = Wave(Channel.Y, Shape.BUMP, -3 * times, 3.6, 1 - index / 30, 0.12)
        placed.append(Placed(moving(svg(f"logo/letter_{index + 1}", times), (hop,))))
    return group(placed, bob(2 * times, 4.4))
