"""The child's pictures of facts."""

import pytest

from game.maths.cards import MULTIPLY
from game.maths.facts import Fact, fact_of
from game.progress.facts import Standing, standing
from game.starhunt.rules import GOLDEN
from scenes.engine import routes
from tests.scenes.driver import Driver
from tests.scenes.journey.traveller import open_map
from tests.scenes.table.chest.chests import answered

SEVEN_EIGHTS = Fact.from_json("7x8")


def at_the_tables(game):
    game.app.go(routes.Facts(MULTIPLY))
    game.settle()
    return game


def test_a_fact_colours_in_on_its_second_day_and_each_standing_has_words_and_a_look():
    game, looks = Driver(), set()
    game.app.go(routes.Journey())
    game.walk("facts", "tab-multiply")
    for answer, words, count in (
        (None, "Not yet", 0),
        ((9, False), "Tricky one", 0),
        ((8, True, 9), "Nearly", 0),
        ((7, True, 2), "I know it", 1),
        ((0, True, 2), "Quick!", 1),
    ):
        if answer:
            game.app.change_player(lambda player, it=answer: answered(player, SEVEN_EIGHTS, *it))
        game.press("part5-5")
        assert game.ui.control("sum8x7").label == f"8 × 7: {words}"
        game.press("back")
        assert f"{count} of 78 coloured in" in game.ui.reading()
        looks.add(tuple(game.placed))
    assert len(looks) == 5


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_gap_is_played_as_a_golden_star_and_asked_in_the_chest(by):
    game = at_the_tables(Driver(by=by))
    game.walk("part5-5", "sum7x8")
    game.play_until("pick")
    assert game.step.game.rules.topic.id == "times-7"
    assert game.step.game.sky.worth_at(56) == GOLDEN
    game.play_until("chest")
    assert fact_of(game.step.problem.sum) == SEVEN_EIGHTS


def test_it_asks_before_replacing_an_unfinished_game():
    game = at_the_tables(Driver())
    game.press("play")
    game.play_until("type")
    begun = game.step.problem.sum
    game.walk("pause", "home")
    at_the_tables(game).walk("part5-5", "sum7x8", "old-game")
    assert game.step.problem.sum == begun


def test_a_gap_that_no_topic_holds_is_a_chest_of_it_and_its_neighbours():
    game, asked = at_the_tables(Driver()), []
    game.walk("part1-5", "sum1x7")
    while game.where == "chest":
        asked.append(fact_of(game.step.problem.sum))
        game.act()
    game.dismiss()
    assert (game.where, str(asked[0])) == ("facts-part", "1x7")
    assert set(map(str, asked)) == {"1x5", "1x6", "1x7", "1x8", "1x9"}
    assert {standing(game.app.player, fact) for fact in asked} == {Standing.LEARNING}


@pytest.mark.parametrize(
    ("stop", "tab", "topic"),
    [
        ("add-10", "add", "add-10"),
        ("add-100", "add", "mixed-20"),
        ("times-2", "multiply", "times-2"),
        ("bali-rummy", "multiply", "times-7"),
        ("times-8", "divide", "divide-7"),
    ],
)
def test_the_pictures_open_on_the_childs_latest_sums_and_a_gap_is_one_of_them(stop, tab, topic):
    game = Driver(by="touch")
    open_map(game, stop)
    game.press("facts")
    assert game.ui.control(f"tab-{tab}").chosen
    game.press("play")
    assert game.step.game.rules.topic.id == topic


def test_a_big_childs_gap_in_adding_is_a_big_sum():
    game = Driver()
    open_map(game, "times-8")
    game.walk("facts", "tab-add", "play")
    game.play_until("pick")
    assert max(mark.number for mark in game.step.game.sky.marks if mark.worth == GOLDEN) >= 15
