"""How each twist is offered: a name, a line that explains it, and a picture."""

from game.maths.exact import parse_exact_card
from game.starhunt.rules import Twist
from scenes.engine.i18n import N_, _
from scenes.engine.notation import card_art
from sprites.characters.balloons import envelope
from sprites.engine.box import Box, Point
from sprites.engine.effects import gold_star
from sprites.engine.ui import Ui
from sprites.props import crown
from sprites.theme import SEAT_COLOURS

_WORDS = {
    Twist.LOW_WINS: (N_("Low wins"), N_("The smaller card wins the trick.")),
    Twist.APART: (N_("Apart"), N_("Each balloon has its own number. Win with 4 points.")),
    Twist.HEAD_START: (N_("Head start"), N_("Your rival starts with 2 points.")),
}


def twist_name(twist: Twist) -> str:
    return _(_WORDS[twist][0])


def twist_line(twist: Twist) -> str:
    return _(_WORDS[twist][1])


def draw_twist(ui: Ui, face: Box, twist: Twist) -> None:
    """Its picture, over its name."""
    words, above = face.inset(3, 4).cut_bottom(30 if face.w < 90 else max(18, face.h * 0.24))
    ui.text(twist_name(twist), words, 18 if face.w > 130 else 15)
    size = round(min(above.h * 0.94, above.w * 0.76))

    def at(across: float, down: float) -> Point:
        return above.centre[0] + across * size, above.centre[1] + down * size

    match twist:
        case Twist.LOW_WINS:
            ui.put(card_art(parse_exact_card("+9"), size * 0.52), at(0.3, 0.1), angle=12)
            ui.put(card_art(parse_exact_card("+1"), size * 0.58), at(-0.22, 0.08), angle=-8)
            ui.put(crown(round(size * 0.4)), at(-0.3, -0.36), angle=-12)
        case Twist.APART:
            ui.put(envelope(size * 0.27, SEAT_COLOURS[0]), at(-0.33, 0.12))
            ui.put(envelope(size * 0.27, SEAT_COLOURS[1]), at(0.33, -0.2))
        case Twist.HEAD_START:
            ui.put(envelope(size * 0.36, SEAT_COLOURS[1]), at(-0.24, -0.06))
            for down in (-0.22, 0.24):
                ui.put(gold_star(round(size * 0.44)), at(0.4, down))
