"""What a seed deals and hangs, with and without due facts."""

from collections import Counter

import pytest

from ai.starhunt.bots import Calculator, Guesser, Planner
from game.maths.exact import ExactSum
from game.maths.topics import TOPICS
from game.starhunt import chance, play
from game.starhunt.rules import Rules, Twist, twists_for
from tests.ai.starhunt.games import played

TIMES = Rules(TOPICS["times-all"], own_goal=10)
DUE = tuple(map(ExactSum.from_json, ("7 x8", "6 x9", "12 x11")))


def golden_sum(trick):
    """The fact of `DUE` that this trick's sky asks for, if any."""
    asked = (trick.sky.balloons[0], next(at for at, worth in trick.sky.marks if worth == 2))
    return next((fact for fact in DUE if (fact.score, fact.result) == asked), None)


class Avoiding(Guesser):
    def choose(self, view):
        return next(m for m in view.moves if ExactSum(view.balloons[0], m.card) not in DUE)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_hands_and_marks_suit_the_deck(topic):
    for twists in ((), twists_for(topic)):
        game = played(Rules(topic, frozenset(twists)), (Guesser, Calculator), 1)
        for trick in game.history:
            hands, (balloons, marks) = game.deals[trick.round - 1], trick.sky
            deck = play.set_holding(game.rules, hands, trick.sky).deck
            assert len({*hands[0], *hands[1]} & set(deck)) == (6 if len(deck) == 6 else 8)
            worths = Counter(worth for _number, worth in marks)
            usual = {6: (1, 1, 1), 8: (1, 1, 2)}.get(len(deck), (1, 2, 2))
            is_apart = Twist.APART in twists
            assert (worths[2], worths[1], worths[-1]) == ((2, 2, 2) if is_apart else usual)
            assert len(set(balloons)) == 1 + is_apart
            assert set(dict(marks)) <= {card.apply(each) for card in deck for each in balloons}


@pytest.mark.parametrize("name", ["times-all", "divide-all", "fractions"])
def test_a_seed_fixes_every_deal_and_sky_whatever_is_played(name):
    rules = Rules(TOPICS[name])
    for seed in range(10):
        one, other = (played(rules, (bot, bot), seed) for bot in (Guesser, Planner))
        assert one.history != other.history
        assert all(a == b for a, b in zip(one.deals, other.deals, strict=False))
        assert all(a.sky == b.sky for a, b in zip(one.history, other.history, strict=False))


def test_the_sky_does_not_look_at_the_hands():
    game = chance.deal(play.new_game(TIMES), 1)
    other = game._replace(hands=chance.deal(play.new_game(TIMES), 2).hands)
    for due in ((), DUE):
        assert chance.hang(game, 1, due).sky == chance.hang(other, 1, due).sky


def test_due_facts_take_turns_on_a_rounds_first_two_tricks_and_leave_the_deal_alone():
    game, usual = (played(TIMES, (Avoiding, Avoiding), 3, due) for due in (DUE, ()))
    early = [trick for at, trick in enumerate(game.history) if at % 4 < 2]
    assert list(map(golden_sum, early[:6])) == [*DUE, *DUE]
    assert game.deals[:3] == usual.deals[:3]
    assert [game.history[at].sky for at in (2, 3, 6)] == [usual.history[at].sky for at in (2, 3, 6)]


def test_a_due_fact_that_has_been_played_is_not_hung_again():
    retired = 0
    for seed in range(20):
        game, usual = (played(TIMES, (Calculator, Calculator), seed, due) for due in (DUE[:1], ()))
        sums = [trick.sum for trick in game.history]
        after = sums.index(DUE[0]) + 1 if DUE[0] in sums else len(sums)
        assert all(golden_sum(game.history[at]) == DUE[0] for at in range(after) if at % 4 < 2)
        later = list(zip(game.history[after:], usual.history[after:], strict=False))
        assert all(trick.sky == otherwise.sky for trick, otherwise in later)
        retired += bool(later)
    assert retired >= 10


def test_a_round_draws_a_set_that_holds_a_due_fact():
    rules, due = Rules(TOPICS["divide-all"]), (ExactSum.from_json("7 56/"),)
    game = played(rules, (Guesser, Guesser), 1, due)
    assert {trick.sky.balloons for trick in game.history} == {(7, 7)}
    assert played(rules, (Guesser, Guesser), 1, DUE) == played(rules, (Guesser, Guesser), 1)
