"""The results of games in which several children with long names have each earned coins."""

from dataclasses import replace
from random import Random

from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.pushpop.result import Result
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import sitters_for
from scenes.rummy21.table import Table
from scenes.table.stage.afterword import Afterword
from tests.scenes.pushpop.tables import new_table

NAMES = (
    *("Wayan Widiastuti Maharani", "WWWWWWWWWWWWWWWWWWWW", "María José de la Cruz", "Mohammad"),
    *("Maximiliano", "Guadalupe Moreno", "Ni Made Ayu", "Muhammad Wawan"),
)


def tour(open_game):
    game = open_game(seed=2)
    app = game.app
    app.change_player(lambda player: replace(player, name=NAMES[0]))
    friends = [app.saves.add_player(name, avatar) for avatar, name in enumerate(NAMES[1:])]
    seats = tuple(Seat(player=each.id) for each in (app.player, *friends))
    coins = {seat: 24 - seat for seat in range(len(seats))}

    def first(count):
        return dict(list(coins.items())[:count])

    app.change_preferences(does_maths=False)
    for count in (2, 4):
        rules = replace(PRESETS["party"], cap=1, preset=None)
        app.stack.reset(new_table(app, rules, seats[1:count]))
        played, afterword = game.finish(Random(1)), Afterword(app.player, first(count))
        app.stack.reset(Result(game.scene.table, played, app.stack.reset, afterword))
        game.settle()
        yield f"pushpop-{count}", game

    for count in (2, 4, 5, 8):
        table = Table(app, sitters_for(app, seats[:count]), None, 3, ((0,), (1,), (1,)))
        app.stack.reset(MatchOver(table, app.stack.reset, first(count)))
        game.settle()
        yield f"rummy-{count}", game
