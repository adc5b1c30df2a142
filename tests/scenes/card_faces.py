"""Reads the faces of the maths cards in a frame, from the very art that shows them."""

from game.maths.cards import Card, Op
from sprites.engine.lettering import paint_line
from sprites.engine.svg import paint_svg

_FACES = {f"cards/face_{op.name.lower()}": op for op in Op}


def _faces(placed):
    """Each card, and whether it glows. A numeral is the first text to be put over a face."""
    op, glowing = None, False
    for art in (each.art for each in placed):
        name = art.details[0] if art.painter is paint_svg else None
        if name == "cards/glow":
            glowing = True
        elif name in _FACES:
            assert op is None, "a face has no numeral"
            op = _FACES[name]
        elif op is not None and art.painter is paint_line:
            yield Card(int(art.details[0]), op), glowing
            op, glowing = None, False
    assert op is None, "a face has no numeral"


def card_faces(game):
    """The cards whose faces are in the frame."""
    return {card for card, _ in _faces(game.placed)}


def glowing_cards(game):
    return {card for card, glowing in _faces(game.placed) if glowing}
