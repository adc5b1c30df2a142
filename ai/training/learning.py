"""Regularised policy gradient with a critic that sees both hands.

Each step plays one trick of many games. The critic values every pair of cards that could be
thrown, and the policy moves toward the cards that do better against the other's mix. Entropy holds
it back, and so does a magnet, its own running average, which damps the circling of self-play.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ai.training.inputs import critic_inputs, responder_inputs, view_inputs
from ai.training.network import Network, Soap, log_softmax, sigmoid
from ai.training.payoffs import Payoffs, payoffs
from ai.training.players import HastyPlayer, Player, Whim, after_trick, draw
from ai.training.positions import NO_CAP, Array, Book, Positions, bits, joined

HIDDEN = (128, 96, 64)
# How much the throws count beside the chance to win, which shares their network.
_POLICY_WEIGHT = 12
_MAGNET_STEPS = 70
_LEAST_STAKES = 0.005
# Games are steered off the beaten track, as a rival could steer them.
_STRAY_THROWS, _STRAY_MOVES, _STRAY_OPENINGS = 0.04, 0.1, 0.3
# Little is learnt from a game that is all but decided, so it is soon given up.
_DECIDED, _GIVING_UP = 0.95, 0.15
_LONGEST_GAME = 150


class Plan(NamedTuple):
    """The settings of a run. Entropy and the magnet are weighed as shares of a trick's stakes."""

    steps: int
    # The weight of entropy falls from the first to the second, over this share of the steps.
    entropy: tuple[float, float] = (0.12, 0.008)
    cooling: float = 0.25
    magnet: float = 0.3
    # The learning rate at the first step, and at the last.
    rate: tuple[float, float] = (3e-3, 4e-4)
    games: int = 384


class Play(NamedTuple):
    """What the learner did in some positions, and its chance to win there."""

    at: Positions
    throws: Array
    values: Array


class Learner:
    """Learns by playing itself or, given a rival, learns a best response to that rival."""

    def __init__(self, book: Book, seed: int, rival: Player | None = None) -> None:
        self.book, self.rival = book, rival
        self.rng = np.random.default_rng(seed)
        self.inputs: Callable[[Book, Positions], Array] = responder_inputs if rival else view_inputs
        sample = book.dealt(self._openings(1), self.rng)
        sizes = self.inputs(book, sample).shape[1], *HIDDEN, book.slots + 1
        self.policy = Network.fresh(sizes, self.rng)
        self.magnet = Network(self.policy.layers)
        self.critic = Network.fresh((critic_inputs(book, sample).shape[1], *HIDDEN, 1), self.rng)
        self.mover = HastyPlayer(book, self.policy, self.inputs)
        # Momentum makes a policy lag behind its rival, which feeds the circling.
        self._policy_optimiser = Soap(self.policy, momentum=0.5)
        self._critic_optimiser = Soap(self.critic)

    def train(self, plan: Plan) -> Iterator[Play]:
        """Yields the first seat's play at each step."""
        at = self._openings(plan.games)
        for step in range(plan.steps):
            done = step / plan.steps
            hot, cold = plan.entropy
            entropy = hot * (cold / hot) ** min(1, done / plan.cooling)
            rate = min(1, (step + 1) / 50) * (plan.rate[0] * (1 - done) + plan.rate[1] * done)
            play, at = self._step(at, entropy, plan.magnet, rate)
            self.magnet.follow(self.policy, max(1 / _MAGNET_STEPS, 10 / (step + 10)))
            yield play

    def _step(
        self, at: Positions, entropy: float, pull: float, rate: float
    ) -> tuple[Play, Positions]:
        book, count = self.book, len(at.hand)
        seen = at if self.rival else joined(at, at.flipped())
        inputs, legal = self.inputs(book, seen), bits(seen.hand, book.slots)
        trace = self.policy.trace(inputs)
        logs = log_softmax(trace[-1][:, :-1], legal)
        throws = np.exp(logs[:count])
        their_throws = self.rival.throws(at.flipped()) if self.rival else np.exp(logs[count:])

        table = payoffs(book, at, self.critic, self.mover, self.rival or self.mover, self.rng)
        worth = np.einsum("gab,gb->ga", table.chances, their_throws)
        values = np.where(at.hand == 0, table.mean, (throws * worth).sum(1))
        play, stakes = Play(at, throws, values), table.stakes + _LEAST_STAKES
        if not self.rival:
            worth = np.concatenate([worth, -np.einsum("ga,gab->gb", throws, table.chances)])
            values, stakes = np.concatenate([values, 1 - values]), np.tile(stakes, 2)

        brake = entropy * logs
        if pull:
            brake += pull * (logs - log_softmax(self.magnet(inputs)[:, :-1], legal))
        gain = _gain(worth - stakes[:, None] * brake, logs, legal)
        error = sigmoid(trace[-1][:, -1]) - values
        self._policy_optimiser.step(trace, np.column_stack([-_POLICY_WEIGHT * gain, error]), rate)
        trace = self.critic.trace(critic_inputs(book, seen))
        self._critic_optimiser.step(trace, sigmoid(trace[-1]) - values[:, None], rate)
        return play, self._played(at, table, throws, their_throws)

    def _played(
        self, at: Positions, table: Payoffs, throws: Array, their_throws: Array
    ) -> Positions:
        """The positions after one more trick. A new game takes the place of each that is over."""
        book, rng, count = self.book, self.rng, len(at.hand)
        card = self._thrown(throws, at.hand)
        their_card = (
            draw(their_throws, rng) if self.rival else self._thrown(their_throws, at.their_hand)
        )
        following = table.after(card, their_card)
        strays = np.flatnonzero((rng.random(count) < _STRAY_MOVES) & (at.hand != 0))
        cards, whim = (card[strays], their_card[strays]), Whim(rng)
        following.put(strays, after_trick(book, at.rows(strays), *cards, whim, self.rival or whim))

        decided = np.maximum(table.mean, 1 - table.mean) > _DECIDED
        dropped = decided & (rng.random(count) < _GIVING_UP) | (following.trick > _LONGEST_GAME)
        over = np.flatnonzero(book.results(following) | dropped)
        following.put(over, self._openings(len(over)))
        return following

    def _thrown(self, throws: Array, hand: Array) -> Array:
        strays = self.rng.random((len(hand), 1)) < _STRAY_THROWS
        return draw(np.where(strays, bits(hand, self.book.slots), throws), self.rng)

    def _openings(self, count: int) -> Positions:
        book, rng = self.book, self.rng
        at = book.openings(count, rng)
        goal, cap = book.goal[at.rules], book.cap[at.rules]
        strays = rng.random(count) < _STRAY_OPENINGS
        for scores in (at.mine, at.theirs):
            share = rng.random(count)
            anywhere = np.where(goal > 60, goal**share, 1 + (goal - 1) * share)
            scores[strays] = anywhere[strays]
        rounds = rng.integers(-(-cap // book.hand[at.rules]))
        at.trick[:] = strays * (cap < NO_CAP) * rounds * book.hand[at.rules]
        return at


def _gain(worth: Array, logs: Array, legal: Array) -> Array:
    """How far each card's logit should rise.

    A plain policy gradient heeds a card in proportion to its chance, and so never takes back one
    that it has dropped. This heeds the chance's square root.
    """
    heed = legal * np.exp(logs / 2)
    heed /= heed.sum(1, keepdims=True) + 1e-9
    gain: Array = heed * (worth - (heed * worth).sum(1, keepdims=True))
    return gain
