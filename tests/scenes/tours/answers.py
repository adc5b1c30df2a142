"""An answer that is refused, and the second try at a remainder."""

from game.maths.cards import Op
from tests.scenes.pushpop.choices import at_choice


def tour(open_game):
    game = at_choice(Op.DIVIDE, 33, game=open_game())
    game.press("move/5>1")
    game.type("6.6")
    game.press("ok")
    yield "no-whole-number", game
    game.walk("erase", "erase", "ok", "ok")
    yield "result-kept", game
