"""Dressed balloons at each kind of table."""

from dataclasses import replace
from random import Random

from game.core.session import Seat
from game.progress.outfit import Outfit
from game.pushpop.rules import PRESETS
from tests.scenes.pushpop.results import show_result
from tests.scenes.pushpop.tables import new_table
from tests.scenes.rummy21.playing import sit_down
from tests.scenes.starhunt.hunts import sevens, throw
from tests.scenes.tours.table import moments

OUTFITS = (
    Outfit("dragon", "castle", "wizard", "baby-dragon", "rainbow", "fireworks"),
    Outfit("whale", "pirate-ship", "pirate", "parrot", "bubbles", "splash"),
    Outfit("unicorn", "teacup", "flower-crown", "bunny", "hearts", "sweets"),
    Outfit("rocket", "racing-car", "propeller", "robot", "comet", "streamers"),
)


def dress(game, outfit):
    game.app.change_preferences(outfit=outfit)
    return game


def tour(open_game):
    game = sevens(dress(open_game(), OUTFITS[0]), seed=9, goal=3)
    throw(game, "x8")
    game.press("usex8")
    yield "hunt-choose", game
    game.press("movex8>0", settle=False)
    yield from moments(game, "hunt", until="fly")

    rules = replace(PRESETS["party"], start=6, cap=7, preset=None)
    game.app.stack.reset(new_table(game.app, rules, (Seat("level2"), Seat("level4"), Seat())))
    game.settle()
    table = game.step.table
    dressed = zip(table.riders, reversed(OUTFITS), strict=True)
    table.riders = tuple(rider._replace(outfit=outfit) for rider, outfit in dressed)
    yield from moments(game, "race", until="reveal", rng=Random(4))

    show_result(dress(game, OUTFITS[2]), True, 12)
    game.settle()
    yield "podium", game

    game.app.change_preferences(outfit=OUTFITS[1], does_maths=False)
    for count in (3, 8):
        sit_down(game, (Seat(player=game.app.player.id), *[Seat("plain")] * (count - 1)), 1)
        game.settle()
        yield f"rummy-{count}", game
