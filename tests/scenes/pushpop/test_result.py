from dataclasses import replace

import pytest

from game.progress.player import Count
from sounds.cues import Cue
from sprites.engine.lettering import paint_line
from tests.scenes.driver import Driver
from tests.scenes.pushpop.results import show_result


def counted(game):
    lines = [each.art.details[0] for each in game.placed if each.art.painter is paint_line]
    return [int(line) for line in lines if line.startswith("+")]


def has_confetti(game):
    return any("confetti" in str(each.art.details[:1]) for each in game.placed)


@pytest.mark.parametrize("coins", [1, 9, 31])
def test_the_coins_count_up_to_what_was_earned(coins):
    game, seen = Driver(), []
    game.watchers.append(lambda game: seen.extend(counted(game)))
    show_result(game, True, coins)
    game.settle()
    assert seen == sorted(seen) and (seen[0], seen[-1]) == (0, coins)
    assert f"You earned {coins} coin" in " ".join(game.ui.reading())
    assert game.cues.count(Cue.CHIME) == 1


@pytest.mark.parametrize("won", [True, False])
def test_only_a_win_is_cheered_and_either_shows_the_coins(won):
    game = Driver()
    show_result(game, won)
    game.settle()
    assert has_confetti(game) == (Cue.CHEER in game.cues) == won
    assert ("Good game!" in game.words) != won
    assert counted(game) == [9]
    assert game.ids == ["again", "home", "scores"]


def test_with_reduced_motion_all_is_there_at_once():
    game = Driver()
    game.app.change_settings(reduced_motion=True)
    show_result(game, True)
    game.tick()
    game.tick()
    assert counted(game) == [9] and not game.scene.busy


def test_the_screen_under_the_scores_goes_on_so_that_a_guest_follows_the_host():
    game, updates = Driver(), []
    show_result(game, False)
    game.settle()
    below = game.scene
    game.press("scores")
    below.update = updates.append
    game.tick()
    assert updates


def test_a_rival_is_rated_once():
    game = Driver()
    show_result(game, False)
    game.settle()
    game.walk("scores", "too-hard", "back", "scores")
    assert game.where == "scores" and "too-hard" not in game.ids
    assert game.app.player.opponents["buddy"].too_hard == 1


@pytest.mark.parametrize("rewarded", [True, False])
def test_a_quick_tap_plays_again_unless_it_would_skip_a_reward(rewarded):
    game, games = Driver(), []
    before = game.app.player
    if rewarded:
        game.app.change_player(lambda player: replace(player, counts={Count.WINS: 1}))
    show_result(game, True, before=before, again=lambda: games.append(1))
    game.wait(0.8)
    game.press("again")
    assert (game.where, games) == (("celebration", []) if rewarded else ("result", [1]))
