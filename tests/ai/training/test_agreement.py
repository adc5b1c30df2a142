"""Training has rules, inputs and a network of its own. Each must agree with what really plays."""

import subprocess
import sys

import numpy as np
import pytest

from ai.pushpop.levels import Level4
from ai.pushpop.nash.bot import Level5
from ai.pushpop.nash.inputs import duel_inputs, is_classic, slots_of
from ai.pushpop.nash.network import Network
from ai.pushpop.nash.strategy import chance_after, duel_of, throw_chances
from ai.pushpop.past import past_tricks
from ai.training.inputs import view_inputs
from ai.training.learning import Learner, Plan
from ai.training.payoffs import payoffs
from ai.training.players import HastyPlayer, NetworkPlayer, Whim, after_trick, draw
from ai.training.positions import Book, bits
from ai.training.rule_books import invented_rules
from ai.training.weights import to_bytes
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.habitual import game_of
from tests.ai.training.habits import STRONGEST, HabitPlayer
from tests.ai.training.matches import count_wins
from tests.ai.training.weights import from_bytes, shipped

CAPPED = [
    rules for rules in (invented_rules(np.random.default_rng(n)) for n in range(6)) if rules.cap
]
ALL_RULES = [*PRESETS.values(), *CAPPED]


def mirrored(rules, bots, seed):
    """Each trick of a real game, with the same position in the vectorised rules."""
    book, slots, game = Book([rules]), slots_of(rules), game_of(rules, bots, seed)
    at = book.openings(1, np.random.default_rng(0))
    for past in past_tricks(game, 0):
        if not at.hand[0]:
            hands = game.deals[past.trick.round - 1]
            at.hand[0], at.their_hand[0] = (sum(1 << slots[card] for card in h) for h in hands)
        cards = [np.array([slots[card]]) for card in past.trick.throws]
        yield book, at, cards, past, game
        at = book.after_throws(at, *cards)
        at = at._replace(
            mine=np.array(past.after.scores[:1]), theirs=np.array(past.after.scores[1:])
        )


@pytest.mark.parametrize("rules", ALL_RULES)
def test_tricks_endings_and_inputs_agree_with_the_real_rules(rules):
    for seed in range(4):
        for book, at, cards, past, game in mirrored(rules, (Level4, Level4), seed):
            level4 = HabitPlayer(book, STRONGEST)
            after = after_trick(book, at, *cards, level4, level4)
            assert (after.mine[0], after.theirs[0]) == past.trick.scores
            over = past.trick == game.history[-1] and past.after.trick == game.trick
            assert book.results(after)[0] == over * (1 if game.has_won(0) else -1)
            if not over:
                expected = np.array(duel_inputs(duel_of(past.after)))
                assert view_inputs(book, after)[0] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("name", ["classic", "within100", "tens"])
def test_the_vectorised_level_5_plays_as_the_real_one(name):
    rules = PRESETS[name]
    network = shipped("classic" if is_classic(rules) else "general")
    for book, at, cards, past, _ in mirrored(rules, (Level5, Level5), 1):
        player, view = NetworkPlayer(book, network), past.before_throw
        throws = player.throws(at)[0, [slots_of(rules)[card] for card in view.hand]]
        assert throws == pytest.approx(throw_chances(view), abs=0.01)
        if past.before_move.moves:
            value = player.values(after_trick(book, at, *cards, player, player))[0]
            assert value == pytest.approx(
                chance_after(past.before_move, past.trick.move), abs=0.005
            )


def test_the_payoff_table_has_each_pair_of_cards_in_its_place():
    rules = PRESETS["within100"]
    critic, endings = Learner(Book([rules]), 0).critic, set()
    for seed in range(10):
        for book, at, cards, past, game in mirrored(rules, (Level4, Level4), seed):
            level4 = HabitPlayer(book, STRONGEST)
            table = payoffs(book, at, critic, level4, level4, np.random.default_rng(0))
            after = table.after(*cards)
            assert (after.mine[0], after.theirs[0]) == past.trick.scores
            assert len(table.outcomes.hand) == len(past.before_throw.hand) ** 2
            if past.after.trick == game.trick:
                endings.add(game.has_won(0))
                assert table.chances[0, cards[0][0], cards[1][0]] == game.has_won(0)
    assert endings == {True, False}


def test_hasty_moves_give_up_next_to_nothing():
    book, rng = Book([PRESETS["classic"]]), np.random.default_rng(0)
    careful, hasty = (kind(book, shipped("classic")) for kind in (NetworkPlayer, HastyPlayer))
    at = book.dealt(book.openings(2_000, rng), rng)
    at.mine[:], at.theirs[:] = 34_999 ** rng.random((2, 2_000))
    cards = [draw(bits(hand, book.slots), rng) for hand in (at.hand, at.their_hand)]
    values = [
        careful.values(after_trick(book, at, *cards, mover, careful)).mean()
        for mover in (careful, hasty, Whim(rng))
    ]
    assert 0 <= values[0] - values[1] < (values[0] - values[2]) / 100


def test_deals_are_whole_fair_and_share_no_card():
    book, rng = Book([PRESETS["within20"]]), np.random.default_rng(0)
    at = book.dealt(book.openings(4_000, rng), rng)
    assert not (at.hand & at.their_hand).any()
    for hands in (at.hand, at.their_hand):
        assert (np.bitwise_count(hands) == 4).all()
        assert bits(hands, 40).mean(0) == pytest.approx(0.4 * bits(book.deck, 40)[0], abs=0.03)


def test_a_little_training_gains_on_a_habit_and_survives_the_weights_file():
    book, rng = Book([PRESETS["within100"]]), np.random.default_rng(0)
    rival = HabitPlayer(book, STRONGEST)
    learner = Learner(book, 1, rival)
    before = count_wins(book, learner.mover, rival, 1_500, 0)
    list(learner.train(Plan(80, magnet=0, rate=(0.005, 0.001), games=64)))
    trained = learner.magnet
    player = NetworkPlayer(book, from_bytes(to_bytes(trained)), learner.inputs)
    # Three standard errors. The gain itself varies with the processor's rounding.
    assert count_wins(book, player, rival, 1_500, 0) > before + 80
    inputs = learner.inputs(book, book.dealt(book.openings(1, rng), rng))
    plain = Network(to_bytes(trained))(inputs[0].tolist())
    assert plain == pytest.approx(trained(inputs)[0], abs=0.15)


def test_the_command_writes_the_same_weights_from_the_same_seed(tmp_path):
    written = []
    for _ in range(2):
        arguments = ["--only=classic", "--steps=2", f"--out={tmp_path}"]
        subprocess.run([sys.executable, "-m", "ai.training", *arguments], check=True)
        written.append({path.name: path.read_bytes() for path in tmp_path.iterdir()})
    assert written[0] == written[1]
    assert list(written[0]) == ["classic.bin"]
