"""Opens a class's Star Hunt, and plays it as a teacher would."""

from game.journey.stops import STOP_NAMED
from game.journey.travel import waiting_at
from game.maths.topics import topic_named
from game.progress.journey import Journey
from game.settings import Speed
from host.saves.classbook import ClassBook
from scenes.classroom.hunt.tiles import lettered_moves
from scenes.engine import routes


def open_hunt(game, topic="times-6-7-8", teams=1, wanted=(), at=None):
    game.app.change_settings(speed=Speed.FAST)
    if at:
        journey = waiting_at(Journey(), STOP_NAMED[at])
        ClassBook(game.app.host.storage).change_details(journey=journey)
    game.app.go(routes.ClassHunt(topic_named(topic), teams, wanted))
    game.settle()
    return game


def wanted_control(game):
    """The ringed control; else the strongest card, or the best move."""
    if default := next((each.id for each in game.ui.controls if each.default), None):
        return default
    state = game.scene.lesson.game
    if not state.moves:
        return [each for each in game.ids if each.startswith("pick-")][-1]
    gains = [state.gain(move, state.trick_winner) for move in lettered_moves(state)]
    return f"pick-{'abcd'[gains.index(max(gains))]}"


def teach_until(game, *places):
    for _ in range(600):
        if game.where in places:
            return
        game.press(wanted_control(game))
    raise AssertionError(f"never came to {places}")
