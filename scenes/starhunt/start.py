"""The ways into Star Hunt."""

from game.core.session import Seat
from game.starhunt.rules import Rules
from scenes.engine.app import App
from scenes.starhunt.games import start_game


def open_front_page(app: App) -> None:
    start_game(app, Rules(app.player.preferences.topic), Seat("buddy"))
