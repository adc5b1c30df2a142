"""No bot's choice depends on a hidden card. A bot added to BUILT_IN is covered at once."""

import gc
import inspect
from enum import Enum
from random import Random

import pytest
from hypothesis import given, settings

from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.catalog import BUILT_IN
from game.core.chance import stream
from game.maths.cards import Card
from game.pushpop.play import new_game
from game.pushpop.rules import PRESETS, Rules
from game.pushpop.state import Move, Phase
from game.pushpop.view import View, view_of
from tests.game.pushpop.games import moments, openings, seeds


def with_hidden_cards_redealt(game, seat, rng):
    """Another game that looks just the same from `seat`."""
    seen = {*game.hands[seat], *(card for throws in game.thrown for card in throws)}
    hidden = [card for card in game.rules.deck if card not in seen]
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else tuple(sorted(hidden.pop() for _ in hand))
        for other, hand in enumerate(game.hands)
    )
    dealt = tuple(
        tuple(sorted([*hand, *(throws[other] for throws in game.thrown if throws[other])]))
        for other, hand in enumerate(hands)
    )
    return game._replace(hands=hands, deals=(*game.deals[:-1], dealt))


def depends_on_hidden_cards(factory, opening, seed):
    for game in moments(opening, seed, most=10):
        if game.phase is Phase.THROW:
            asked = [(ask_throw, seat) for seat in game.seats if game.hands[seat]]
        else:
            asked = [(ask_move, game.mover)] if game.phase is Phase.MOVE else []
        for ask, seat in asked:
            twin = with_hidden_cards_redealt(game, seat, Random(seed))
            if ask(factory(Random(seed)), game, seat) != ask(factory(Random(seed)), twin, seat):
                return True
    return False


def reachable(value):
    yield value
    if not isinstance(value, Enum):
        for part in gc.get_referents(value):
            if not isinstance(part, type):
                yield from reachable(part)


@pytest.mark.parametrize("name", BUILT_IN)
@settings(max_examples=40)
@given(openings(), seeds)
def test_no_choice_depends_on_a_hidden_card(name, opening, seed):
    assert not depends_on_hidden_cards(BUILT_IN[name], opening, seed)


def test_that_check_catches_a_cheat():
    class Cheat(BUILT_IN["level2"]):
        def throw(self, view):
            frame = inspect.currentframe()
            while "game" not in frame.f_locals:
                frame = frame.f_back
            theirs = frame.f_locals["game"].hands[1 - view.seat]
            return view.hand[-1 if view.hand[-1] > theirs[-1] else 0]

    assert depends_on_hidden_cards(Cheat, new_game(PRESETS["classic"]), 0)


@settings(max_examples=40)
@given(openings(), seeds)
def test_a_view_leads_only_to_plain_values_and_cards_that_the_seat_has_seen(opening, seed):
    plain = View | Move | Card | Rules | Enum | int | str | None
    for game in moments(opening, seed, most=10):
        for seat in game.seats if game.deals else ():
            view = view_of(game, seat)
            parts = list(reachable(view))
            assert all(
                isinstance(part, plain) or type(part) in (tuple, frozenset) for part in parts
            )
            seen = set(game.hands[seat]).union(*game.thrown) - {None}
            # The rules list the whole deck, in order, and are the same before any deal.
            assert view.rules is opening.rules and list(view.rules.deck) == sorted(view.rules.deck)
            beyond_rules = reachable(view._replace(rules=None))
            assert {part for part in beyond_rules if isinstance(part, Card)} == seen
            assert view == view_of(with_hidden_cards_redealt(game, seat, Random(seed)), seat)


def test_a_view_cannot_be_changed():
    view = view_of(new_game(PRESETS["classic"]), 0)
    for holder, name in [(view, "hand"), (view, "note"), (view.rules, "goal")]:
        with pytest.raises(AttributeError):
            setattr(holder, name, 1)


def test_a_bots_generator_shares_nothing_with_the_deals():
    bot, dealer = (set(stream(7, purpose, 1).getstate()[1]) for purpose in ("bot", "deal"))
    # Every state starts with the same word, and ends with the same position.
    assert len(bot & dealer) <= 2
