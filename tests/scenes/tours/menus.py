"""The title, choosing a game, the rules, the settings and the notices."""

from dataclasses import replace
from pathlib import PureWindowsPath

from host.saves import Notice, Trouble
from scenes.crashing import Crashed
from scenes.engine.notices import sentence
from scenes.table.characters import CHARACTERS


def tour(open_game):
    game = open_game(taught=False)
    game.app.host.has_voice = lambda language: True
    game.press("settings")
    yield "settings-with-a-voice", game
    game.walk("back", "read_aloud")
    yield "title-first", game
    game.press("play")
    yield "lesson-with-a-voice", game
    game = open_game(preset="within50", opponent="level4")
    game.scene.invited = True
    yield "title-invited", game
    game = open_game()
    yield "title", game
    log = PureWindowsPath("C:/Users/Maria.Fernandez/AppData/Local/pushpop/crash.log")
    game.app.stack.push(Crashed(game.app, (), log))
    game.settle()
    yield "crashed", game
    game.walk("home", "games")
    yield "games", game
    game.walk("pushpop", "size")
    yield "sizes", game
    game.walk("tens", "how")
    for page in range(5):
        yield f"how-to-play-{page + 1}", game
        game.press("next" if page < 4 else "back")
    game.walk("back", "back", "settings")
    for tab in ("sound", "screen", "maths"):
        game.press(f"tab-{tab}")
        yield f"settings-{tab}", game
    game.press("does_maths")
    yield "settings-without-maths", game
    game.walk("does_maths", "back", "games", "pushpop", "size", "within20")
    for opponent in (*CHARACTERS, "friend"):
        game.press(opponent)
        yield f"setup-{opponent}", game
    game.app.change_player(lambda player: replace(player, name="Wayan Widiastuti Maharani"))
    for index in range(5):
        game.app.saves.add_player(("Maximiliana Fernández", "明", "Jo")[index % 3], index + 1)
        if index in (0, 4):
            game.press("start")
            yield f"pick-friend-of-{index + 1}", game
            game.press("back")
    for index in range(25):
        game.app.saves.add_player(("Maximiliana Fernández", "明", "Jo")[index % 3], index % 12)
    game.press("more")
    yield "setup-more", game
    game.walk("group", "pairs")
    yield "group", game
    game.press("seat3")
    yield "group-seat", game
    game.walk("nobody", "people")
    yield "group-of-three", game
    game.walk("back", "start")
    yield "pick-friend", game
    game.walk("guest", "pause", "home")
    yield "title-with-game", game
    for trouble in Trouble:
        game.app.notices.append(sentence(Notice(trouble, restored=True)))
        game.settle()
        yield f"notice-{trouble.name.lower()}", game
        game.press("ok")
