"""A few words about the room, laid over the top of a screen."""

from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import INK, WHITE


def draw_news(ui: Ui, words: str, room: Box, fill: str = INK, ink: str = WHITE) -> None:
    """It takes no taps."""
    place = room.at_most(300)
    ui.hide_words(room)
    plate(ui, place, fill, 18, ink, 1)
    ui.text(words, place.inset(5, 0), 19, ink)
