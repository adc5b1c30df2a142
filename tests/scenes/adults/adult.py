"""Steps that the tests of players, progress and the adults’ pages share."""

from dataclasses import replace


def pass_gate(game, year=1985):
    assert game.where == "gate"
    game.settle()
    game.enter((year,))


def show(game, scene_class):
    game.app.stack.reset(scene_class(game.app))
    game.settle()


def become(game, pupil, **changes):
    """The current player takes on a made-up history."""
    game.app.change_player(lambda old: replace(pupil, id=old.id, **changes))
