"""Opens class mode, and plays it as a teacher would."""

from game.puzzles.win import WinPuzzle
from game.settings import Speed
from scenes.classroom.setup import ClassSetup


def open_class(game):
    game.app.change_settings(speed=Speed.FAST)
    game.app.stack.push(ClassSetup(game.app))
    game.settle()
    return game


def wanted(game):
    """The control that leads on: every result is revealed, and puzzles are solved."""
    step, ids = game.step, game.ids
    default = next((each.id for each in game.ui.controls if each.default), None)
    puzzle = getattr(game.scene, "puzzle", None)
    if game.where == "class-reach":
        return f"use{step.attempt.hint()[1].card}"
    if game.where == "class-moves" and isinstance(puzzle, WinPuzzle):
        move = next(filter(puzzle.wins, puzzle.moves))
        if not step.moves:
            return f"use{move.card}"
        name = "move-" + "abcd"[step.moves.index(move)]
        return name if name in ids else default
    if game.where == "class-throw":
        cards = [each for each in ids if each.startswith("card")]
        return cards[(step.game.trick * 3 + step.due) % len(cards)]
    if game.where == "class-moves" and default is None:
        return "move-a"
    return default


def teach(game):
    game.press(wanted(game), settle=False)


def click_on(game, name):
    """With a clicker's two buttons alone."""
    for _ in range(len(game.ids) + 2):
        if game.scene.focus == name and game.app.clicking:
            game.key("page down")
            game.settle()
            return
        game.key("page up")
    raise AssertionError(f"the ring never reaches {name}")
