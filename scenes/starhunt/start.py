"""Star Hunt's front page, which is the choice of a new game."""

from scenes.engine.app import App
from scenes.starhunt.setup import HuntSetup


def open_front_page(app: App) -> None:
    HuntSetup(app).open()
