"""The ways from the menus into each part of the game.

Each part is imported when its door is first opened, which keeps it out of a phone's start.
"""

from scenes.engine.app import App

# What most players open first. It is imported while the title screen is idle.
LIKELY = (
    "scenes.menus.setup",
    "scenes.pushpop.teaching",
    "scenes.menus.how_to_play",
    "scenes.menus.settings",
)


def choose_game(app: App) -> None:
    from scenes.menus.setup import Setup

    app.stack.reset(Setup(app))


def first_game(app: App) -> None:
    from scenes.pushpop import teaching

    app.stack.reset(teaching.first_game(app, lambda: choose_game(app)))


def saved_game(app: App) -> None:
    from scenes.pushpop import games

    # Another window may have finished it, or a newer PushPop saved it.
    if sitting := games.saved_game(app):
        app.stack.push(games.resume(app, sitting))
    else:
        choose_game(app)


def how_to_play(app: App) -> None:
    from scenes.menus.how_to_play import HowToPlay

    app.stack.push(HowToPlay(app, lambda: first_game(app)))


def settings(app: App) -> None:
    from scenes.menus.settings import SettingsScene

    app.stack.push(SettingsScene(app))


def puzzles(app: App) -> None:
    from scenes.puzzles.path import PuzzlePath

    app.stack.push(PuzzlePath(app))


def rummy21(app: App) -> None:
    from scenes.rummy21.start import open_rummy

    open_rummy(app)


def rooms(app: App) -> None:
    from scenes.online.start import open_rooms

    open_rooms(app)


def classroom(app: App, page: str = "") -> None:
    """`page` is the value of the link's `?class`."""
    from scenes.classroom.setup import ClassSetup

    app.stack.push(setup := ClassSetup(app))
    setup.return_to(page)


def teachers_code(app: App) -> None:
    from scenes.classroom.enter_code import EnterCode

    app.stack.push(EnterCode(app))


def coded_game(app: App, code: str) -> None:
    from game.classroom.code import CodeError
    from scenes.classroom.links import code_complaint, follow_code

    try:
        follow_code(app, code)
    except CodeError as error:
        app.notices.append(code_complaint(error))


def players(app: App) -> None:
    from scenes.menus.players.choosing import PlayersScene

    app.stack.push(PlayersScene(app))


def progress(app: App) -> None:
    from scenes.journey.scene import ProgressScene

    app.stack.push(ProgressScene(app))


def adults(app: App) -> None:
    from scenes.adults.gate import behind_gate
    from scenes.adults.menu import AdultsMenu

    behind_gate(app, lambda: app.stack.push(AdultsMenu(app)))


def watch_bots(app: App) -> None:
    from scenes.pushpop.watch.setup import WatchSetup

    app.stack.push(WatchSetup(app))


def habits(app: App) -> None:
    from scenes.pushpop.coach.habits import HabitsScene

    app.stack.push(HabitsScene(app))
