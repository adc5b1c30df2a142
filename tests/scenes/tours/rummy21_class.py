"""Rummy 21 on the projector, held to class mode's rules on the size of text."""

from random import Random

from scenes.classroom.rummy21 import open_in_class
from tests.scenes.rummy21.playing import CLASS_SEATS, seed_for
from tests.scenes.tours.classroom import faults
from tests.scenes.tours.rummy21 import moments

__all__ = ["faults", "tour"]


def tour(open_game):
    def long_with_an_ace(deal):
        return len(deal.hands[0]) > 4 and deal.hands[0][1].is_ace and deal.standing[0]

    game = open_game(size=(1280, 720), seed=seed_for(CLASS_SEATS, long_with_an_ace))
    open_in_class(game.app)
    game.settle()
    game.walk("tools", "last-deal")
    only = ("ace", "class-add", "class-vote", "class-odds", "verdict", "rummy-result")
    yield from moments(game, "class", "rummy-result", Random(1), only)
