"""Characters who lean on the rail and watch, where the view is tall enough for them."""

from collections.abc import Sequence

from scenes.rummy21.layout import Ground
from scenes.table.characters import Sitter
from sprites.characters.faces import Mood
from sprites.characters.figures import FIGURE_TOP, figure_layers
from sprites.engine.group import sized
from sprites.engine.ui import Ui

_LEAST_SCALE, _MOST_SCALE = 0.4, 1.1
# The room that one takes along the rail, at unit scale.
_ELBOW_ROOM = 160


def draw_watched(ui: Ui, ground: Ground, who: Sequence[tuple[Sitter, Mood]], top: float) -> None:
    """Draws the ground, and as many as fit below `top`. The first stands in the middle."""
    ui.keep(_draw, ground, tuple(who), top)


def _draw(ui: Ui, ground: Ground, who: Sequence[tuple[Sitter, Mood]], top: float) -> None:
    rail = ground.rail
    scale = round(min(_MOST_SCALE, (top - rail.y) / FIGURE_TOP, rail.w / 3 / _ELBOW_ROOM), 2)
    row: list[tuple[Sitter, Mood]] = []
    if scale >= _LEAST_SCALE:
        for index, each in enumerate(who[: int(rail.w / scale / _ELBOW_ROOM + 0.05)]):
            row.insert(len(row) * (index % 2), each)
    cells = rail.at_most(len(row) * _ELBOW_ROOM * scale * 1.2).columns(len(row)) if row else []
    for layer, behind in enumerate((ground.draw_view, ground.draw_floor)):
        behind(ui)
        for (sitter, mood), cell in zip(row, cells, strict=True):
            picture = figure_layers(sitter.head, mood, sitter.outfit)[layer]
            ui.put(sized(picture, scale), cell.at(0.5, 0))
