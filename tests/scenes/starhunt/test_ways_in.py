"""From the title to a game of Star Hunt: the lesson, the choices, and the Race beside it."""

from dataclasses import replace
from itertools import chain

import pytest

from game.catalog import Kind
from game.maths.topics import TABLES, TOPICS, Topic, topic_named, topic_of_tables
from game.starhunt.rules import Rules, Twist
from scenes.pushpop import games as race
from scenes.starhunt import games as hunt
from scenes.table.topic_words import example_of, topic_name
from sprites.engine.group import Placed, arts_in
from sprites.engine.renderer import is_slow
from tests.scenes.driver import Driver
from tests.scenes.pushpop.voice import SpeakingHost


def hunter(**options):
    """On the title, after the lesson."""
    game = Driver(taught=False, **options)
    game.app.change_player(lambda player: replace(player, hunt_taught=True))
    return game


def test_a_new_child_gets_the_lesson_at_once_and_then_the_choice_of_a_game():
    game = Driver(taught=False)
    game.walk("games", "starhunt")
    assert game.where == "pick" and game.step.table.guided
    game.finish()
    game.press("again")
    assert game.where == "hunt-setup"
    game = Driver(taught=False, host=SpeakingHost())
    assert "read_aloud" not in game.ids
    game.walk("games", "starhunt")
    assert game.where == "hunt-setup"


def test_play_leads_to_the_last_game_played_and_the_other_one_waits_unfinished():
    game = Driver()
    game.walk("games", "pushpop", "start")
    game.act()
    game.walk("pause", "home", "games", "starhunt", "pause", "skip", "start")
    game.act()
    game.walk("pause", "home")
    saved = race.saved_game(game.app), hunt.saved_game(game.app)
    assert all(each.has_begun for each in saved)

    for door, kind in (
        ("resume", Kind.STARHUNT),
        ("games pushpop", Kind.PUSHPOP),
        ("resume", Kind.PUSHPOP),
        ("games starhunt", Kind.STARHUNT),
    ):
        game = Driver()
        game.walk(*door.split())
        assert (game.step.board.kind, game.app.player.preferences.game) == (kind, kind)
        assert (race.saved_game(game.app), hunt.saved_game(game.app)) == saved
    game.walk("pause", "home", "games", "new-starhunt", "start")
    assert "old-game" in game.ids


def test_a_link_to_the_race_leads_there_until_star_hunt_is_played():
    game = hunter(preset="within50")
    game.press("play")
    assert game.where == "setup"
    game.walk("back", "games", "starhunt", "start", "pause", "home", "resume")
    assert game.step.board.kind is Kind.STARHUNT


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_choices_make_the_game_and_are_kept(by):
    game = hunter(by=by)
    game.walk("games", "starhunt", "topic", "next", "times-all")
    assert "done" not in game.ids
    game.walk("table8", "table6", "table9", "table9", "done", "planner", "apart")
    assert "its own number" in game.words
    game = Driver(by=by)
    game.walk("games", "starhunt", "start")
    assert game.step.game.rules == Rules(topic_named("times-6-8"), frozenset([Twist.APART]))
    assert game.step.table.riders[1].name == "Hoot"


def test_the_tables_from_3_to_12_are_the_topic_of_all_tables():
    game = hunter()
    game.walk("games", "starhunt", "topic", "next", "divide-all", "all", "table2", "done")
    assert game.app.player.preferences.topic.id == "divide-all"


def test_apart_is_left_out_for_a_topic_that_cannot_have_it():
    game = hunter()
    game.walk("games", "starhunt", "topic", "add-20", "apart", "low-wins", "topic", "add-10")
    assert "apart" not in game.ids
    game.press("start")
    assert game.step.game.rules.twists == {Twist.LOW_WINS}


def test_a_friend_on_this_device_takes_the_other_seat():
    game = hunter()
    friend = game.app.saves.add_player("Ayu", 2)
    game.walk("games", "starhunt", "friend", "start", friend.id)
    assert hunt.saved_game(game.app).seats[1].player == friend.id


def test_a_save_that_names_a_rival_from_a_later_release_still_plays():
    game = hunter()
    game.app.change_preferences(hunt_opponent="dreamer")
    game.walk("games", "starhunt", "facts", "back", "start")
    assert game.step.table.riders[1].name == "Buddy"


def test_each_game_shows_its_own_rules():
    game = hunter()
    game.walk("games", "starhunt", "how", *["next"] * 4, "try-it")
    assert game.step.table.guided
    game.walk("pause", "how")
    assert "golden star" in game.words
    game.walk("back", "pause", "home", "games", "pushpop", "pause", "how")
    assert "Push your balloon" in game.words


@pytest.mark.parametrize(
    "doors",
    [["play"], ["games", "starhunt"], ["games", "starhunt", "pause", "skip", "planner", "start"]],
)
def test_no_art_is_painted_for_the_first_question(doors):
    game = Driver(taught=False)
    game.walk(*doors[:-1])
    game.settle()
    ready = [*game.ui.upcoming, *chain.from_iterable(game.ui.rehearsal(game.ui.box))]
    ready = set(arts_in([*game.ui.placed, *map(Placed, ready)]))
    assert game.app.saves.slots(game.app.player.id) == set()
    game.press(doors[-1])
    assert {art for art in arts_in(game.ui.placed) if is_slow(art)} - ready == set()


def test_every_topic_has_a_name_of_its_own_and_an_example_that_it_asks():
    tables = [topic_of_tables(way, frozenset([each])) for way in (False, True) for each in TABLES]
    added = Topic("my-own", (6, 7), TOPICS["tens-100"].sets)
    topics = [*TOPICS.values(), *tables, added]
    assert all(topic.holds(example_of(topic)) for topic in topics)
    assert len(set(map(topic_name, topics))) == len(topics)


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("times-7", "7 times table"),
        ("times-6-7-8", "6, 7 and 8 times tables"),
        ("divide-2-3-4-5-10", "Dividing by 2–5 and 10"),
    ],
)
def test_tables_are_named_as_a_list(topic, name):
    Driver()
    assert topic_name(topic_named(topic)) == name
