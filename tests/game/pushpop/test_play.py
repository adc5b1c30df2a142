from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given

from game.errors import IllegalError
from game.pushpop.play import deal, deal_seeded, find_move, move, new_game, seeded_hands, throw
from game.pushpop.rules import PRESETS
from game.pushpop.state import Ending, Move, Phase
from game.pushpop.view import view_of
from tests.game.pushpop.games import after_throws, cards, moments, openings, position, seeds

CLASSIC = PRESETS["classic"]
CAPPED = replace(CLASSIC, cap=1)


def make_move(game, card, target):
    return move(game, find_move(game, *cards(card), target))


@given(openings(), seeds)
def test_a_deal_gives_equal_hands_of_distinct_cards_to_those_still_in(opening, seed):
    deck = opening.rules.deck
    size = min(opening.rules.hand, len(deck) // len(opening.scores))
    for before, after in pairwise(moments(opening, seed)):
        if before.phase is Phase.DEAL:
            dealt = sum(after.hands, ())
            assert not any(before.hands)
            assert len(set(dealt)) == len(dealt) and set(dealt) <= set(deck)
            assert list(map(len, after.hands)) == [size if score else 0 for score in before.scores]
            assert (after.scores, after.thrown) == (before.scores, ())


@given(openings(), seeds)
def test_a_seeded_deal_is_one_that_passes_the_checks_and_it_too_waits_its_turn(opening, seed):
    for game in moments(opening, seed):
        if game.phase is Phase.DEAL:
            assert deal_seeded(game, seed) == deal(game, seeded_hands(game, seed))
    with pytest.raises(IllegalError, match="got a deal"):
        deal_seeded(deal_seeded(opening, seed), seed)


@given(openings(), seeds)
def test_the_strongest_card_may_put_any_thrown_card_on_any_score_above_zero(opening, seed):
    def rank(card):
        return card.number, "+-x/".index(str(card)[0])

    for before, after in pairwise(moments(opening, seed)):
        if before.phase is Phase.THROW:
            throws = after.thrown[-1]
            shown = sorted(filter(None, throws), key=rank)
            assert throws[after.mover] == shown[-1]
            assert [option[:2] for option in after.moves] == [
                (card, seat) for card in shown for seat in after.seats if after.scores[seat]
            ]
            for held, kept, card in zip(before.hands, after.hands, throws, strict=True):
                assert kept == tuple(other for other in held if other != card)


@given(openings(), seeds)
def test_a_move_changes_one_score_and_the_game_ends_exactly_when_it_should(opening, seed):
    rules, teams = opening.rules, opening.teams
    for before, after in pairwise(moments(opening, seed)):
        if before.phase is not Phase.MOVE:
            continue
        card, target, _ = after.history[-1].move
        scores, old, number = list(before.scores), before.scores[target], card.number
        results = {"+": old + number, "-": old - number, "x": old * number, "/": old // number}
        scores[target] = max(0, results[str(card)[0]])
        assert list(after.scores) == scores

        alive = {teams[seat] for seat in after.seats if scores[seat]}
        leading = {teams[seat] for seat in after.seats if scores[seat] == max(scores)}
        if max(scores) >= rules.goal:
            expected = Ending.GOAL, leading
        elif len(alive) == 1:
            expected = Ending.POP, alive
        elif rules.cap and after.trick >= rules.cap and len(leading) == 1:
            expected = Ending.CAP, leading
        else:
            expected = None
        outcome = after.outcome
        assert (outcome and (outcome.ending, {teams[outcome.winner]})) == expected
        assert (after.phase is Phase.OVER) == bool(expected)


@given(openings(), seeds)
def test_a_seed_fixes_every_deal_whatever_the_players_do(opening, seed):
    (*_, one), (*_, other) = (moments(opening, seed, choices) for choices in (1, 2))
    for first, second in zip(one.deals, other.deals, strict=False):
        assert all(a == b for a, b in zip(first, second, strict=True) if a and b)


def test_deals_never_change_between_releases_or_pythons():
    game = new_game(CLASSIC)
    first = seeded_hands(game, 1)
    assert first == (cards("-1 +2 /2 x3 +4 -5 /5"), cards("+1 /1 -2 /3 x4 +5 x5"))
    assert seeded_hands(deal(game, first), 1)[0] == cards("/1 x2 /3 x4 +5 x5 /5")


def test_deals_are_even():
    dealt = [card for seed in range(2000) for card in seeded_hands(new_game(CLASSIC), seed)[0]]
    # Each card is expected 700 times, with a standard deviation of 21.
    assert all(abs(dealt.count(card) - 700) < 85 for card in CLASSIC.deck)


@pytest.mark.parametrize(
    ("throws", "scores", "table", "card", "target", "outcome"),
    [
        ("x5 +1", (7000, 9), {}, "x5", 0, (0, Ending.GOAL)),
        ("x5 +1", (9, 7000), {}, "x5", 1, (1, Ending.GOAL)),
        ("x5 +1", (34998, 9), {}, "+1", 0, None),
        ("/2 +1", (1, 9), {}, "/2", 0, (1, Ending.POP)),
        ("-5 +1 +2", (9, 3, 9), {}, "-5", 1, None),
        ("-5 +1 . +2", (9, 3, 0, 9), {"teams": (0, 1, 1, 0)}, "-5", 1, (0, Ending.POP)),
        ("+2 +1", (9, 9), {"rules": CAPPED}, "+1", 1, (1, Ending.CAP)),
        ("+2 +1", (9, 8), {"rules": CAPPED}, "+1", 1, None),
        ("+3 +1 +2", (9, 8, 1), {"rules": CAPPED, "teams": (0, 0, 1)}, "+1", 1, (0, Ending.CAP)),
    ],
)
def test_endings(throws, scores, table, card, target, outcome):
    assert make_move(after_throws(throws, scores, **table), card, target).outcome == outcome


FRESH = new_game(replace(CLASSIC, hand=1))
DEALT = position("+1 x2 | -3 /4 |", (5, 5, 0))
THROWN = throw(DEALT, cards("x2 /4 ."))
OVER = make_move(after_throws("-5 +1", (5, 5)), "-5", 1)


@pytest.mark.parametrize(
    ("action", "arguments", "cause"),
    [
        (new_game, (CLASSIC, 1), "2 to 4 players"),
        (new_game, (CLASSIC, 5), "2 to 4 players"),
        (new_game, (CLASSIC, 2, (0, 0)), "two teams"),
        (new_game, (CLASSIC, 3, (0, 1)), "3 team numbers"),
        (new_game, (replace(PRESETS["within20"], numbers=(1,)), 3), "too few"),
        (deal, (FRESH, [cards("+1"), cards("+1")]), "dealt twice"),
        (deal, (FRESH, [cards("+1"), cards("+9")]), "not in the deck"),
        (deal, (FRESH, [cards("+1"), cards("+2 +3")]), "seat 1 must be dealt 1"),
        (deal, (DEALT, DEALT.hands), "waiting for the throws"),
        (throw, (DEALT, cards("-3 /4 .")), "not in their hand"),
        (throw, (DEALT, cards(". /4 .")), "not in their hand"),
        (throw, (DEALT, cards("+1 /4 +5")), "seat 2 is out"),
        (throw, (DEALT, cards("+1 /4")), "2 seats"),
        (throw, (THROWN, cards("+1 -3 .")), "waiting for the winner's move"),
        (throw, (OVER, cards(". .")), "it is over"),
        (move, (DEALT, THROWN.moves[0]), "waiting for the throws"),
        (move, (THROWN, Move(*cards("x2"), 0, 35_000)), "not one of the moves"),
        (find_move, (THROWN, *cards("+1"), 0), "not thrown"),
        (find_move, (THROWN, *cards("x2"), 2), "no score"),
    ],
)
def test_an_illegal_action_names_its_cause(action, arguments, cause):
    with pytest.raises(IllegalError, match=cause):
        action(*arguments)


@given(openings(), seeds)
def test_a_game_holds_nothing_that_could_be_changed(opening, seed):
    *_, last = moments(opening, seed, most=10)
    *_, again = moments(opening, seed, most=10)
    # Only values that are immutable all the way down can be hashed.
    assert len({last, again}) == 1


def test_a_popped_seat_is_out_for_the_game_and_for_every_view():
    before = after_throws("-5 +1 +2", (9, 5, 9))
    popping = find_move(before, *cards("-5"), 1)
    after = move(before, popping)
    assert (before.out, after.out) == (set(), {1})
    assert view_of(after, 2).playing == [0, 2]
    assert view_of(before, 0).after(popping) == view_of(after, 0)
