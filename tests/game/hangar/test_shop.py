import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from game.core.codec import decode, encode, to_text
from game.hangar.shop import (
    balance,
    buying,
    can_afford_something,
    owed,
    still_needed,
    suggestion,
    wearing,
)
from game.hangar.things import THINGS, Shelf
from game.progress.merging import merged
from game.progress.outfit import Outfit
from game.progress.player import CardBack, Count, Player
from game.rooms import news
from host.saves.transfer import read_export
from tests.game.hangar.shoppers import DAYS, PACES, THING_WITH_ID, Shopper, cheapest, whim
from tests.game.progress.pupils import NEW
from tests.host.saves.test_two_devices import answer, devices, play, send

SAMPLES = Path(__file__).parents[2] / "samples"
HAT, DUCK, WHALE = (THING_WITH_ID[name] for name in ("hat-party", "pet-duck", "balloon-whale"))


def with_coins(coins):
    return replace(NEW, counts={Count.COINS: coins})


def test_there_are_sixty_things_to_wear_and_every_card_back():
    backs = {thing.name for thing in THINGS if thing.shelf is Shelf.BACK}
    assert backs == {back.value for back in CardBack} - {"plain"}
    assert len(THINGS) - len(backs) >= 60
    assert {shelf.value for shelf in Shelf} == {*Outfit._fields, "back"}


def test_a_thing_is_paid_for_once_and_only_if_there_is_enough():
    poor, rich = with_coins(WHALE.price - 1), with_coins(WHALE.price * 2)
    assert buying(poor, WHALE) == wearing(poor, WHALE) == poor
    assert still_needed(poor, WHALE) == 1
    owner = buying(buying(rich, WHALE), WHALE)
    assert (balance(owner), owner.coins) == (WHALE.price, rich.coins)
    assert owner.preferences.outfit == Outfit(balloon="whale")
    assert decode(Player, encode(owner)) == owner


def test_a_new_price_changes_no_balance():
    assert balance(buying(with_coins(10), WHALE._replace(price=7))) == 3


def test_the_suggestion_is_within_reach_or_else_the_nearest():
    assert suggestion(NEW) is HAT and not can_afford_something(NEW)
    assert suggestion(with_coins(33)).id == "balloon-stripes"
    assert can_afford_something(with_coins(33))
    assert suggestion(replace(with_coins(33), bought={HAT.id: 0})).price == 30
    assert suggestion(replace(NEW, bought=dict.fromkeys(THING_WITH_ID, 0))) is None


@pytest.mark.parametrize(("version", "stars"), [(1, 82), (2, 82), (3, 92)])
def test_an_old_export_has_its_stars_as_coins_and_keeps_what_it_had_earned(version, stars):
    player = read_export((SAMPLES / f"player-v{version}.pushpop.json").read_text(encoding="utf-8"))
    assert (balance(player), player.bought) == (stars, {"balloon-stripes": 0, "back-waves": 0})


def test_what_an_old_save_wore_is_still_worn():
    old = json.loads((SAMPLES / "player-v3.pushpop.json").read_text(encoding="utf-8"))["data"]
    old["counts"] |= {"stars": 600, "games": 99}
    old["puzzles"] = "10" * 30
    old["preferences"] |= {"balloon": "rainbow", "card_back": "night"}
    player = decode(Player, old)
    assert player.preferences.outfit == Outfit(balloon="rainbow")
    assert player.preferences.card_back is CardBack.NIGHT
    assert balance(player) == 600
    assert set(player.bought) == {
        *(f"balloon-{name}" for name in ("stripes", "dots", "heart", "rainbow")),
        *(f"back-{name}" for name in ("waves", "flowers", "checks", "night")),
    }


def test_a_room_sends_a_player_whom_old_clients_read_and_whose_coins_unlock_nothing():
    text = to_text(news.Progress((buying(with_coins(2_000), WHALE),)))
    assert json.loads(text)["players"][0]["preferences"]["balloon"] == "plain"
    assert news.from_text(text).players[0].bought == {WHALE.id: WHALE.price}


def test_two_devices_keep_every_thing_and_make_no_coins():
    phone, tablet = devices(2)
    play(phone, *[answer(True)] * 10)
    send(phone, tablet)
    play(phone, partial(buying, thing=HAT))
    play(tablet, partial(buying, thing=DUCK))
    for _ in range(2):
        here, there = send(tablet, phone), send(phone, tablet)
        assert here.bought == there.bought == {HAT.id: 15, DUCK.id: 20}
        assert (balance(here), owed(here), balance(there)) == (0, 15, 0)
    play(phone, *[answer(True)] * 8)
    assert balance(send(phone, tablet)) == 1


def test_a_thing_bought_on_both_devices_is_paid_for_once():
    owner = buying(with_coins(20), HAT)
    assert balance(merged(owner, owner)) == balance(merged(with_coins(20), owner)) == 5


@pytest.mark.parametrize(("pace", "choose"), [("slow", cheapest), ("quick", whim)])
def test_twelve_minutes_a_day_bring_something_new_every_second_day(pace, choose):
    child = Shopper(PACES[pace], choose, seed=0).live()
    assert max(child.waits) <= 2
    assert child.days[-1] >= DAYS - 2
    assert choose is whim or child.games_to_first <= 2
