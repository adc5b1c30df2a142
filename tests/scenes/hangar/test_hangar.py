from dataclasses import replace

import pygame
import pytest

from game.core.chest import LOCKS
from game.core.session import Seat
from game.hangar.shop import balance
from game.hangar.things import THINGS, Shelf
from game.journey.starting import placed_in
from game.journey.world import World
from game.maths.topics import TOPICS
from game.progress.outfit import Outfit
from game.progress.player import CardBack, Count, SkillRecord
from game.progress.rewards import Badge, progress_toward
from game.starhunt.rules import Rules
from scenes.hangar.names import thing_name
from scenes.starhunt.games import new_session, resume
from scenes.table.rewards.catalogue import task
from scenes.table.rewards.celebrate import celebrate
from sprites.characters.wardrobe import things_drawn
from sprites.journey.badges import medal
from tests.game.hangar.shoppers import THING_WITH_ID
from tests.scenes.driver import Driver
from tests.scenes.hangar.shopping import in_hangar, pick


def default(game):
    [name] = [control.id for control in game.ui.controls if control.default]
    return name


def shows(game, file):
    return any(file in str(each.art.details) for each in game.placed)


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_thing_is_tried_on_bought_worn_and_taken_off(by):
    game = in_hangar(Driver(by=by), 120)
    game.press("tab-balloon")
    pick(game, "balloon-dots")
    assert (game.app.player.bought, game.app.player.preferences.outfit) == ({}, Outfit())
    game.press(default(game))
    assert "It’s yours!" in game.words
    game.press("balloon-dots")
    assert game.app.player.preferences.outfit == Outfit()
    game.walk("balloon-dots", "tab-back", "back-waves", "buy-back-waves", "done")
    assert game.where == "title"
    saved = Driver().app.player
    assert (saved.preferences.outfit.balloon, saved.preferences.card_back) == (
        "dots",
        CardBack.WAVES,
    )
    assert balance(saved) == 0


def test_what_is_tried_on_shows_on_the_stand_and_goes_back_on_the_shelf():
    game = in_hangar(Driver())
    game.press("tab-balloon")
    pick(game, "balloon-dots")
    game.press("next")
    assert "balloon-dots" not in game.ids and shows(game, "balloon/dots")
    game.press("tab-back")
    assert not shows(game, "balloon/dots")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_opens_at_something_within_reach_and_a_double_tap_buys_it_once(reduced_motion):
    game = Driver(by="touch")
    game.app.change_settings(reduced_motion=reduced_motion)
    name = default(in_hangar(game, 1_000))
    thing = THING_WITH_ID[name.removeprefix("buy-")]
    assert thing.id in game.ids
    place = game.ui.control(name).box.centre
    for _ in range(3):
        game.tap_at(*place)
        game.tick()
    assert (game.where, game.app.player.bought) == ("hangar", {thing.id: thing.price})


def test_a_double_tap_that_slips_from_a_card_does_not_buy():
    game = in_hangar(Driver(size=(568, 320), by="touch"), 1_000)
    game.walk("tab-hat", "hat-party")
    game.wait(2)
    cards = [each for each in game.ui.controls if each.id.startswith("hat-")]
    x, buy = cards[-1].box.centre[0], game.ui.control("buy-hat-party").box
    for y in (cards[-1].box.bottom - 2, buy.y + 2):
        game.tap_at(min(x, buy.right - 2), y)
        game.tick()
    assert (default(game), game.app.player.bought) == (f"buy-{cards[-1].id}", {})


def test_too_dear_says_how_near_it_is_and_offers_play():
    game = in_hangar(Driver(), 12)
    assert "3 more coins" in game.words and default(game) == "play"
    assert not any(name.startswith("buy") for name in game.ids)


def test_the_keyboard_stays_on_what_is_tried_on_and_is_not_lost_after_buying():
    game = in_hangar(Driver(by="keyboard"), 1_000)
    for name in ("tab-hat", "hat-party"):
        game.press(name)
        assert game.scene.focus == name
    game.press("buy-hat-party")
    assert game.scene.focus == "done"


def test_a_first_visit_offers_aloud_a_thing_that_is_plain_to_see():
    game = in_hangar(Driver(), THING_WITH_ID["trail-bubbles"].price)
    thing = THING_WITH_ID[default(game).removeprefix("buy-")]
    assert thing.shelf in (Shelf.BALLOON, Shelf.BASKET, Shelf.HAT, Shelf.PET)
    assert game.app.host.announced[-1] == f"Hangar. {thing_name(thing)}: {thing.price} coins"


def test_a_shelf_a_thing_and_a_badge_are_said_as_they_are_picked():
    game = in_hangar(Driver(), 12)
    game.app.host.announced.clear()
    game.press("tab-balloon")
    pick(game, "balloon-dots")
    game.press("tab-badges")
    pick(game, "badge-first_game")
    shelf, thing, badges, badge = game.app.host.announced
    price = THING_WITH_ID["balloon-dots"].price
    assert (shelf, badges) == ("Balloons", "Badges") and badge.startswith("First game. ")
    assert thing == f"Dots: {price} coins. {price - 12} more coins"


def test_a_child_who_has_everything_or_wears_something_unknown_can_come_in():
    game = Driver()
    game.app.change_preferences(outfit=Outfit(balloon="from-a-later-release"))
    assert default(in_hangar(game, bought=dict.fromkeys(THING_WITH_ID, 0))) == "done"


@pytest.mark.parametrize("shelf", [each for each in Shelf if each is not Shelf.BACK])
def test_each_thing_on_sale_has_a_drawing_and_a_name_of_its_own(shelf):
    things = [thing for thing in THINGS if thing.shelf is shelf]
    assert {thing.name for thing in things} == set(things_drawn(shelf.value))
    assert len(set(map(thing_name, things))) == len(things)


def test_every_badge_tells_how_to_earn_it_and_has_its_own_picture():
    game = in_hangar(Driver(size=(1280, 720)))
    game.app.change_settings(reduced_motion=True)
    game.press("tab-badges")
    tasks = {badge: task(progress_toward(game.app.player, badge)) for badge in Badge}
    for badge, words in tasks.items():
        pick(game, f"badge-{badge.name.lower()}")
        assert words in game.words
    pictures = {pygame.image.tobytes(medal(badge, 40).paint(1), "RGBA") for badge in Badge}
    assert len(set(tasks.values())) == len(pictures) == len(Badge)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_only_new_badges_are_celebrated(reduced_motion):
    game = Driver(by="keyboard")
    game.app.change_settings(reduced_motion=reduced_motion)
    before = game.app.player
    game.app.change_player(lambda old: replace(old, counts={Count.COINS: 999}))
    celebrate(game.app, before)
    game.app.change_player(lambda old: replace(old, counts={Count.GAMES: 3, Count.WINS: 1}))
    celebrate(game.app, replace(before, id="f" * 12))
    assert game.where == "title"
    celebrate(game.app, before)
    game.key("return")
    game.settle()
    assert "First game First win" in game.words
    game.press("ok")
    assert game.where == "title"


@pytest.mark.parametrize("right_before", [0, 50])
def test_an_easy_game_shows_the_few_coins_that_it_books_and_says_why(right_before):
    game, topic = Driver(), TOPICS["add-10"]
    known = {topic: SkillRecord(right_before, right_before)}
    game.app.change_player(
        lambda old: replace(old, journey=placed_in(old, World.BALI), topics=known)
    )
    session = new_session(game.app, Rules(topic, own_goal=3), Seat("calculator"), seed=1)
    game.app.stack.reset(resume(game.app, session))
    tricks = len(game.finish().history)
    coins = LOCKS + (0 if right_before else tricks)
    assert game.app.player.coins == coins
    assert f"You earned {coins} coins." in game.words
    assert any("easy for you now" in each for each in game.app.host.announced)
