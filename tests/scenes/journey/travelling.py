"""Plays the journey through a Driver."""

from dataclasses import replace
from pathlib import Path

from game.progress.journey import Journey, Visit
from scenes.engine import routes
from tests.scenes.puzzles.solver import puzzle_act
from tests.scenes.rummy21 import playing as rummy


def put_at(game, name, **visit):
    """Makes the child one whose balloon waits at this stop."""
    journey = Journey(name, {name: Visit(**visit)})
    game.app.change_player(lambda player: replace(player, hunt_taught=True, journey=journey))
    return game


def with_old_save(game):
    """Makes the child one who played the Race before there was a journey."""
    saves, sample = game.app.saves, Path(__file__).parents[2] / "samples/player-v2.pushpop.json"
    saves.choose_player(saves.import_player(sample.read_text(encoding="utf-8")).id)
    game.app.stack.reset()
    game.settle()
    return game


def begin_stop(game, name, **visit):
    put_at(game, name, **visit).app.go(routes.PlayStop(name))
    game.settle()
    return game


def act(game, rng=None):
    if game.where.startswith("puzzle"):
        puzzle_act(game)
    elif game.scene.name == "table" or game.where == "chest":
        game.act(rng)
    else:
        rummy.act(game, rng)


def is_at_result(game):
    return any(scene.name == "stop-result" for scene in game.app.stack.scenes)


def finish_stop(game, rng=None):
    game.settle()
    while not is_at_result(game):
        act(game, rng)
    game.dismiss()
    game.settle()
    return game


def visit(game, name):
    return game.app.player.journey.stops[name]


def watch_on(game):
    """Through the voyage and any stories."""
    game.settle()
    while game.scene.name in ("voyage", "story"):
        game.press("onward")


def climb(game, knows):
    """Answers the placement. `knows` says whether the child has a sum."""
    while game.where == "placement":
        sum_ = game.step.problem.sum
        game.enter(game.shown_answer) if knows(sum_) else game.press("help")
