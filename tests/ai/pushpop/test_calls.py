from types import SimpleNamespace

import pytest

from ai.errors import BotError
from ai.pushpop.calls import ask_move, ask_throw
from game.pushpop.play import deal_seeded, new_game, throw
from game.pushpop.rules import PRESETS


@pytest.mark.parametrize(
    ("ask", "answer", "advice"),
    [
        (ask_throw, lambda view: str(view.hand[0]), "the card itself, not its text"),
        (ask_throw, lambda view: 0, "the card itself, not its place"),
        (ask_throw, lambda view: None, "is a return missing"),
        (ask_move, lambda view: view.moves[0].card, "a whole move, not its card"),
        (ask_move, lambda view: None, "is a return missing"),
    ],
)
def test_a_beginners_slip_gets_advice(ask, answer, advice):
    game = deal_seeded(new_game(PRESETS["classic"]), 1)
    if ask is ask_move:
        game = throw(game, [hand[0] for hand in game.hands])
    with pytest.raises(BotError, match=advice):
        ask(SimpleNamespace(throw=answer, choose=answer), game, game.mover or 0)
