"""Regularised policy gradient with a critic that sees both hands.

Each step plays one trick of many games. Every card that a learner could have thrown is tried
against the card that the other did throw, and the critic values what follows. The policy moves
toward the better cards. Entropy holds it back, and so does a magnet, its own running average,
which damps the circling that plain self-play falls into. The magnet is the result.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ai.training.inputs import critic_inputs, responder_inputs, view_inputs
from ai.training.network import Network, Soap, log_softmax, sigmoid
from ai.training.players import NetworkPlayer, Player, after_trick, draw
from ai.training.positions import NO_CAP, Array, Book, Positions, bits, joined

HIDDEN = (128, 96, 64)
# How much the throws count beside the chance to win, which shares their network.
_POLICY_WEIGHT = 12
# Games are steered off the beaten track, as a rival could steer them.
_STRAY_THROWS, _STRAY_OPENINGS = 0.08, 0.3
_LONGEST_GAME = 150


class Plan(NamedTuple):
    steps: int
    # The weight of entropy, as a chance to win: at the first step, and at the last.
    entropy: tuple[float, float]
    magnet: float
    rate: float = 3e-3
    games: int = 768


class Learner:
    """Learns by playing itself or, given a rival, learns a best response to that rival."""

    def __init__(self, book: Book, seed: int, rival: Player | None = None) -> None:
        self.book, self.rival = book, rival
        self.rng = np.random.default_rng(seed)
        self.inputs: Callable[[Book, Positions], Array] = responder_inputs if rival else view_inputs
        sample = book.dealt(self._openings(1), self.rng)
        sizes = self.inputs(book, sample).shape[1], *HIDDEN, book.slots + 1
        self.policy = Network.fresh(sizes, self.rng)
        self.critic = Network.fresh((critic_inputs(book, sample).shape[1], *HIDDEN, 1), self.rng)
        self.mover = NetworkPlayer(book, self.policy, self.inputs)

    def start_from(self, trained: Network) -> None:
        """Begin with all that Level 5 knows. Inputs that it does not have begin with no weight."""
        for network in (self.policy, self.critic):
            for layer, source in zip(network.layers, trained.layers, strict=True):
                # The critic's one output is the last of the policy's.
                source = source[:, -layer.shape[1] :]
                layer[:] = 0
                layer[: len(source) - 1], layer[-1] = source[:-1], source[-1]

    def train(self, plan: Plan) -> Iterator[Network]:
        """Yields the result so far after each step."""
        magnet = Network(self.policy.layers)
        optimisers = Soap(self.policy), Soap(self.critic)
        at = self._openings(plan.games)
        for step in range(plan.steps):
            done = step / plan.steps
            entropy = plan.entropy[0] * (plan.entropy[1] / plan.entropy[0]) ** min(1, done / 0.8)
            rate = plan.rate * min((step + 1) / 50, 1.02 - done)
            at = self._step(at, magnet, optimisers, entropy, plan.magnet, rate)
            magnet.follow(self.policy, max(1 / 250, 10 / (step + 10), 20 / (plan.steps + 20)))
            yield magnet

    def _step(
        self,
        at: Positions,
        magnet: Network,
        optimisers: tuple[Soap, Soap],
        entropy: float,
        pull: float,
        rate: float,
    ) -> Positions:
        seen = at if self.rival else joined(at, at.flipped())
        inputs, legal = self.inputs(self.book, seen), bits(seen.hand, self.book.slots)
        trace = self.policy.trace(inputs)
        logs = log_softmax(trace[-1][:, :-1], legal)
        throws = np.exp(logs)
        worth, values, following = self._try_every_card(at, throws)

        worth -= entropy * logs
        if pull:
            worth -= pull * (logs - log_softmax(magnet(inputs)[:, :-1], legal))
        gain = legal * throws * (worth - (throws * worth).sum(1, keepdims=True))
        error = sigmoid(trace[-1][:, -1]) - values
        optimisers[0].step(trace, np.column_stack([-_POLICY_WEIGHT * gain, error]), rate)
        trace = self.critic.trace(critic_inputs(self.book, seen))
        optimisers[1].step(trace, sigmoid(trace[-1]) - values[:, None], rate)

        over = np.flatnonzero(self.book.results(following) | (following.trick > _LONGEST_GAME))
        following.put(over, self._openings(len(over)))
        return following

    def _try_every_card(self, at: Positions, throws: Array) -> tuple[Array, Array, Positions]:
        """For each learning seat, each card's worth and the position's; and the next positions."""
        book, rng, count = self.book, self.rng, len(at.hand)
        their_throws = self.rival.throws(at.flipped()) if self.rival else throws[count:]
        card, their_card = draw(throws[:count], rng), draw(their_throws, rng)
        rows, cards = np.nonzero(bits(at.hand, book.slots))
        their_others = at.their_hand & ~(1 << their_card) if not self.rival else at.hand[:0]
        their_rows, their_cards = np.nonzero(bits(their_others, book.slots))
        tried = after_trick(
            book,
            at.rows(np.concatenate([rows, their_rows])),
            np.concatenate([cards, card[their_rows]]),
            np.concatenate([their_card[rows], their_cards]),
            self.mover,
            self.rival or self.mover,
        )
        empty = np.flatnonzero(at.hand == 0)
        tried = joined(tried, book.dealt(at.rows(empty), rng))
        results = book.results(tried)
        guesses = sigmoid(self.critic(critic_inputs(book, tried))[:, 0])
        chances = np.where(results, results > 0, guesses)

        # Where in `tried` each seat's each card is. Between rounds, all lead to the deal.
        every = np.arange(count)
        index = np.zeros((2, count, book.slots), np.int64)
        index[0, rows, cards] = np.arange(len(rows))
        index[1, their_rows, their_cards] = len(rows) + np.arange(len(their_rows))
        index[:, empty] = (len(rows) + len(their_rows) + np.arange(len(empty)))[:, None]
        played = index[1, every, their_card] = index[0, every, card]

        worth = chances[index[0]]
        values = (throws[:count] * worth).sum(1)
        if not self.rival:
            their_worth = chances[index[1]]
            values += (their_throws * their_worth).sum(1) - chances[played]
            worth = np.concatenate([worth, 1 - their_worth])
            values = np.concatenate([values, 1 - values])

        seat = rng.integers(1 if self.rival else 2, size=count)
        stray = draw(bits(np.where(seat, at.their_hand, at.hand), book.slots), rng)
        strays = rng.random(count) < _STRAY_THROWS
        return worth, values, tried.rows(np.where(strays, index[seat, every, stray], played))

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
