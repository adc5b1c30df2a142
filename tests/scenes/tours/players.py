"""Choosing, editing, deleting, exporting and importing players."""

from host.saves import MAX_PLAYERS
from scenes.menus.players.player_list import PlayersScene
from tests.game.progress.pupils import after_a_school_year
from tests.scenes.adults.adult import become, pass_gate, show


def tour(open_game):
    game = open_game()
    show(game, PlayersScene)
    yield "first", game
    game.press("import")
    yield "no-files", game
    game.walk("back", "add")
    yield "edit", game
    game.type("明" * 61)
    yield "edit-undrawable", game
    game.press("ok")
    yield "edit-refused", game
    game.walk("back", "back")
    become(game, after_a_school_year(), name="Wayan Widiastuti Maharani")
    for index in range(MAX_PLAYERS - 1):
        game.app.saves.add_player(("Maximiliana Fernández", "明", "Jo")[index % 3], index % 12)
    show(game, PlayersScene)
    yield "full", game
    for _ in range(6):
        game.walk("export", "ok")
    game.press("export")
    yield "exported", game
    game.walk("ok", "import")
    yield "files", game
    game.press("file0")
    yield "imported", game
    game.walk("ok", "delete")
    game.walk("key1", "key9", "ok")
    yield "gate", game
    game.walk("erase", "erase")
    pass_gate(game)
    yield "delete", game
    game.app.host.nearby_files = lambda suffix: None
    game.walk("keep", "import")
    yield "picker", game
