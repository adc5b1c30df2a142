"""The placement, and the results of the journey's stops."""

from dataclasses import replace

from game.journey.games import Outcome
from game.journey.stops import STOP_NAMED
from game.journey.travel import after_game
from game.journey.world import World
from scenes.engine import routes
from scenes.journey.rivals import rival_rider
from scenes.journey.stop_result import StopResult
from scenes.table.characters import own_rider
from tests.scenes.journey.travelling import put_at


def show_result(game, name, outcome, **visit):
    app, stop = put_at(game, name, **visit).app, STOP_NAMED[name]
    before = app.player
    journey = after_game(before.journey, stop, outcome.medals)
    app.change_player(lambda player: replace(player, journey=journey))
    riders = [own_rider(before), *[rival_rider(stop)] * (len(outcome.scores) - 1)]
    app.stack.reset(StopResult(app, stop, riders, outcome, 28, before))
    game.settle()


def tour(open_game):
    game = open_game(taught=False)
    game.app.change_player(lambda player: replace(player, hunt_taught=True))
    game.app.go(routes.PlayOn())
    game.settle()
    yield "placement", game
    for _ in range(13):
        game.enter(game.shown_answer, settle=False)
        game.tick()
        if game.where == "placement-rising" and game.scene.world is World.MEADOW:
            game.wait(0.5)
            yield "rising", game
        game.settle()
    game.press("help")
    yield "placement-again", game
    game.press("help", settle=False)
    game.wait(0.8)
    yield "placed", game
    show_result(game, "times-7", Outcome(True, (6, 3), 0, False))
    yield "won", game
    show_result(game, "aurora-boss", Outcome(False, (4, 6), 3, True))
    yield "lost", game
    show_result(game, "bali-rummy", Outcome(False, (0, 1, 2), 0, True), tries=2)
    yield "let-by", game
    show_result(game, "puzzle-6", Outcome(True, (), 0, True))
    yield "solved", game
