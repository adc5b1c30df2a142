import pytest

from game.journey.world import World
from game.progress.facts import due_facts
from game.progress.recording import record_game
from tests.scenes.driver import TODAY, Driver
from tests.scenes.journey.travelling import climb, watch_on


def after_the_lesson(**options):
    game = Driver(taught=False, **options)
    game.press("play")
    assert game.where == "pick"
    game.play_until("placement")
    return game


def lacks_the_sevens(sum_):
    return (sum_.score, sum_.result) not in [(7, 56), (7, 63)]


@pytest.mark.parametrize(
    ("by", "knows", "world"),
    [
        ("touch", lambda sum_: False, World.MEADOW),
        ("mouse", lacks_the_sevens, World.BALI),
        ("keyboard", lambda sum_: True, World.SPACE),
    ],
)
def test_the_first_chest_flies_a_child_to_their_world(by, knows, world):
    game = after_the_lesson(by=by)
    climb(game, knows)
    watch_on(game)
    assert (game.where, game.scene.world) == ("map", world)
    assert not due_facts(game.app.player, TODAY)
    game.press("play")
    assert (game.where, game.scene.world) == ("pick", world)


def test_a_wrong_answer_is_not_corrected_and_counts_as_one_of_the_two():
    game = after_the_lesson()
    first = game.step.problem.sum
    game.enter((1,))
    assert game.step.problem.sum != first and "Try this one." in game.words
    game.enter((1,))
    watch_on(game)
    assert game.app.player.journey.at == "add-10"


def test_a_listener_hears_how_to_pass_and_each_world_that_they_rise_to():
    game = after_the_lesson()
    assert game.app.host.announced[-1] == "How high can you go? 3 + 4. Too hard? Tap the arrow."
    while game.scene.world is World.MEADOW:
        game.enter(game.shown_answer)
    [risen] = [each for each in game.app.host.announced if "Seaside" in each]
    assert risen.startswith("That’s right!")
    assert risen.endswith("You earned 2 coins. Your balloon flies to Seaside!")


def test_a_listener_first_hears_how_the_last_sum_went():
    game = after_the_lesson(by="keyboard")
    said = game.app.host.announced
    game.enter(game.shown_answer)
    assert said[-1].startswith("That’s right! 3 + 4 = 7. You earned 2 coins. How high can you go?")
    game.enter((1,))
    assert said[-1].startswith("Not quite. Try this one.")
    game.enter((99,))
    assert "Not quite. The chest is open!" in said


def test_passing_is_not_called_wrong():
    game = after_the_lesson()
    game.press("help")
    assert game.app.host.announced[-1].startswith("Try this one.")


def test_a_reload_goes_on_from_the_same_sum_and_pays_each_once():
    game = after_the_lesson()
    coins, right = game.app.player.coins, 0
    while game.where == "placement":
        sum_ = game.step.problem.sum
        game = Driver(taught=False)
        game.press("play")
        assert game.step.problem.sum == sum_
        right += lacks_the_sevens(sum_)
        game.enter(game.shown_answer if lacks_the_sevens(sum_) else (1,))
    assert right and game.app.player.coins == coins + 2 * right
    game = Driver(taught=False)
    game.press("play")
    watch_on(game)
    assert (game.where, game.scene.world) == ("map", World.BALI)


def test_skipping_it_places_the_child_as_far_as_they_have_come():
    game = after_the_lesson()
    game.enter(game.shown_answer)
    game.enter(game.shown_answer)
    game.walk("pause", "skip-chest")
    watch_on(game)
    assert (game.where, game.app.player.journey.at) == ("map", "subtract-10-again")


def test_a_child_who_has_played_by_a_link_gets_no_lesson():
    game = Driver(taught=False)
    game.app.change_player(lambda player: record_game(player, "starhunt", won=True))
    game.press("play")
    assert game.where == "placement"
