"""Hints, the look back with each kind of moment, and Level 6's habits."""

from dataclasses import replace

from ai.pushpop.coach.chance import Form
from ai.pushpop.coach.review import Kind
from game.core.session import Seat
from game.pushpop.rules import PRESETS
from game.settings import Speed
from scenes.pushpop.coach.look_back import LookBack
from scenes.table.characters import bot_rider, own_rider
from scenes.table.stage.table import Table
from tests.scenes.pushpop.coach.games import known_habits, with_moment
from tests.scenes.pushpop.tables import new_table


def hints(game, label):
    for place in ("pick", "choose"):
        game.play_until(place)
        game.press("hint")
        yield f"{label}-hint-{place}", game
        if place == "pick":
            game.press(game.step.hint[1])
            yield f"{label}-hint-picked", game


def tour(open_game):
    game = open_game(preset="within20", opponent="level6", seed=3)
    game.app.change_preferences(does_maths=False)
    game.app.change_settings(speed=Speed.FAST)
    game.walk("games", "pushpop", "more", "habits")
    yield "no-habits", game
    game.app.change_player(lambda player: replace(player, habits=known_habits()))
    game.walk("close", "start")
    yield from hints(game, "duel")
    game.play_until("result")
    yield "result", game
    game.press("scores")
    yield "scores", game
    game.app.change_player(lambda player: replace(player, habits=known_habits()))
    game.press("habits")
    yield "habits", game
    game.press("wipe")
    yield "wipe", game

    game.app.stack.reset(new_table(game.app, PRESETS["party"], (Seat("level1"),) * 3))
    yield from hints(game, "party")

    table = Table(game.app, (own_rider(game.app.player), bot_rider("level5")), 0)
    shown = [
        (Kind.BETTER_MOVE, "tens"),
        (None, "within100"),
        *((kind, "within1000") for kind in Kind),
    ]
    for kind, preset in shown:
        played, place = with_moment(kind, preset)
        game.app.stack.reset(LookBack(table, played, 0, Form()))
        game.settle()
        if place:
            game.press(f"moment{place}")
        yield f"{preset}-{kind.name.lower() if kind else 'no-moment'}", game
    game.press("replay", settle=False)
    game.until(lambda: game.where == "open-hands" and game.step.age > 1)
    yield "replay", game
