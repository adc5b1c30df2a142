"""The ways into a game: a link, the menus, and the first game."""

from ai.pushpop.levels import Level2
from ai.pushpop.tactics import priority_move
from game.launch import Launch
from game.pushpop.view import view_of
from scenes.start import _follow
from tests.scenes.driver import Driver
from tests.scenes.pushpop.voice import SpeakingHost
from tests.scenes.tours.table import unlucky_first_game


def invited(**options):
    game = Driver(taught=False, **options)
    _follow(game.app, Launch(**options))
    game.settle()
    return game


def names_drawn(game):
    return {item.art.details[0] for item in game.placed if item.art.details}


def test_a_link_that_names_a_whole_game_shows_its_opponent_and_starts_on_one_play():
    game = invited(preset="within50", opponent="level4")
    assert "Hoot" in names_drawn(game)
    game.press("play")
    assert (game.where, game.step.game.rules.preset) == ("pick", "within50")
    assert game.step.table.riders[1].name == "Hoot"


def test_the_game_that_a_link_names_can_be_changed():
    game = invited(preset="within50", opponent="level4")
    game.walk("new", "level1", "back")
    assert "Pip" in names_drawn(game)
    game.press("play")
    assert game.step.table.riders[1].name == "Pip"


def test_a_bot_from_the_command_line_can_be_watched_as_the_manual_says():
    game = Driver(taught=False, opponent="guest", guest=Level2)
    _follow(game.app, Launch(opponent="wise.py:Wise"))
    game.walk("play", "more", "watch")
    game.press("start", settle=False)
    assert (game.scene.name, game.step.table.riders[0].name) == ("watch", "Robo")


def test_the_first_games_ring_starts_where_the_hand_points():
    game = Driver(taught=False, by="keyboard")
    game.walk("games", "pushpop")
    assert game.scene.focus == f"card{max(game.step.game.hands[0])}"
    game.play_until("choose")
    card, target, _result = priority_move(view_of(game.step.game, 0))
    assert game.scene.focus == f"use{card}"
    game.key("return")
    assert game.scene.focus == f"move{card}>{target}"


def test_half_a_game_in_a_link_leaves_the_rest_to_choose():
    game = invited(preset="within50")
    game.press("play")
    assert game.where == "setup"


def test_a_save_that_names_a_bot_from_a_later_release_still_plays():
    game = Driver()
    game.app.change_preferences(opponent="level9")
    game.walk("games", "pushpop", "start")
    assert game.step.table.riders[1].name == "Buddy"


def test_the_first_game_can_be_skipped_from_the_table_but_not_by_one_stray_tap():
    game = Driver(taught=False)
    game.walk("games", "pushpop", "skip", "resume")
    assert (game.where, game.app.player.taught) == ("pick", False)
    game.walk("skip", "skip")
    assert (game.where, game.app.player.taught) == ("setup", True)


def test_a_new_player_is_offered_a_voice_on_the_title_where_there_is_one():
    assert "read_aloud" not in Driver(taught=False).ids
    game = Driver(taught=False, host=SpeakingHost())
    game.walk("read_aloud", "games", "pushpop")
    assert "Big numbers win. Pick a card!" in game.app.host.spoken


def test_a_trick_lost_in_the_first_game_is_explained(tmp_path, monkeypatch):
    for place, words in ((-1, "That was your best card"), (0, "Try a bigger card")):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / str(place)))
        game = unlucky_first_game(Driver)
        card = game.step.game.hands[0][place]
        game.walk(f"card{card}", f"throw{card}")
        assert any(words in line for line in game.app.host.announced)
