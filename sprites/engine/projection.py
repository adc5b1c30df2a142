"""The projector's theme: a layout so coarse that its smallest text reads from the back row."""

from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.group import Placed, sized
from sprites.engine.lettering import line_art, paint_line
from sprites.engine.ui import Ui
from sprites.theme import SMALLEST_TEXT, TARGET

# In a layout this high, SMALLEST_TEXT is over 3% of the height, and digits of SUM_SIZE over 7%.
HEIGHT, SUM_SIZE = 390, 39
_NARROWEST, _PROJECTED_TARGET = 485, 40


class Projection(Ui):
    """Draw on this, and then `show` it on the screen."""

    def __init__(self, screen: Ui, power: float) -> None:
        w, h = screen.box.w / power, screen.box.h / power
        super().__init__(w, h, screen.attention, screen.layouts)
        self._screen, self._power = screen, power

    def show(self) -> None:
        screen, power = self._screen, self._power

        def grown(box: Box) -> Box:
            return Box(box.x * power, box.y * power, box.w * power, box.h * power)

        screen.placed += [
            Placed(sized(art, power, _magnified), x * power, y * power, *rest)
            for art, x, y, *rest in self.placed
        ]
        screen.upcoming += [sized(art, power, _magnified) for art in self.upcoming]
        screen.writings += [
            each._replace(box=grown(each.box), size=each.size * power) for each in self.writings
        ]
        screen.controls += [each._replace(box=grown(each.box)) for each in self.controls]
        screen.descriptions += self.descriptions
        screen.type_in_number = self.type_in_number


def projection_for(screen: Ui) -> Projection | None:
    """The projector's layout, or None on a phone or an upright screen."""
    power = min(screen.box.h / HEIGHT, screen.box.w / _NARROWEST)
    roomy = not screen.portrait and power * _PROJECTED_TARGET >= TARGET
    return Projection(screen, power) if roomy else None


def is_projected(canvas: object) -> bool:
    return isinstance(canvas, Projection)


def least_target(ui: Ui) -> int:
    """The side of the smallest control that a finger can hit."""
    return _PROJECTED_TARGET if is_projected(ui) else TARGET


def _magnified(art: Art, power: float) -> Art:
    if art.painter is paint_line:
        text, size, colour = art.details
        assert isinstance(size, int | float)
        return line_art(str(text), max(size * art.power, SMALLEST_TEXT) * power, str(colour))
    return art.enlarged(power)
