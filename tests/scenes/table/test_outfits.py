"""A child's trail and pop show when they have earned them, and their hat and pet at Rummy 21."""

from game.core.session import Seat
from game.progress.outfit import Outfit
from game.pushpop.rules import PRESETS
from scenes.pushpop.ending import Popping
from scenes.table.scene import TableScene
from sprites.engine.group import arts_in
from tests.scenes.driver import Driver
from tests.scenes.pushpop.tables import new_table
from tests.scenes.rummy21.playing import sit_down
from tests.scenes.starhunt.hunts import sevens, throw

OUTFIT = Outfit("whale", "boat", "pirate", "parrot", "music", "sweets")


def dressed():
    game = Driver()
    game.app.change_preferences(outfit=OUTFIT, does_maths=False)
    return game


def files_shown(game):
    return {art.details[0] for art in arts_in(game.ui.placed) if art.details}


def files_in_flight(game, move):
    throw(sevens(game), "x8")
    game.press(f"use{move.partition('>')[0]}")
    game.press(f"move{move}", settle=False)
    seen = set()
    while game.where != "fly":
        game.act(settle=False)
        game.tick()
    while game.where == "fly":
        seen |= files_shown(game)
        game.tick()
    return seen


def test_all_that_a_child_wears_shows_as_they_reach_a_star():
    worn = {f"hangar/{shelf}/{name}" for shelf, name in OUTFIT._asdict().items()}
    assert worn | {"hangar/pet_face/eyes_cheer"} <= files_in_flight(dressed(), "x8>0")


def test_a_childs_pop_does_not_greet_the_rivals_star():
    assert "hangar/pop/sweets" not in files_in_flight(dressed(), "x8>1")


def test_a_hat_and_a_pet_come_to_rummy_21():
    game = dressed()
    sit_down(game, (Seat(player=game.app.player.id), Seat("plain"), Seat("plain")), 1)
    game.settle()
    assert {"hangar/hat/pirate", "hangar/pet/parrot"} <= files_shown(game)


def test_a_pop_in_the_race_is_the_poppers_own():
    def shows_sweets(popped, by):
        game = dressed()
        game.app.stack.reset(new_table(game.app, PRESETS["within20"], (Seat("level1"),)))
        game.settle()
        step = Popping(game.step.table, game.step.board, popped, by)
        game.app.stack.reset(TableScene(game.app, iter([step, game.step])))
        while step.age < step.seconds / 3:
            game.tick()
        return "hangar/pop/sweets" in files_shown(game)

    assert [shows_sweets(1, by=0), shows_sweets(0, by=1), shows_sweets(0, by=0)] == [
        True,
        False,
        False,
    ]
