"""Trains a best response: the player who takes the most games from a given rival."""

from ai.training.learning import Learner, Plan
from ai.training.network import Network
from ai.training.players import NetworkPlayer, Player
from ai.training.positions import Book


def best_response(book: Book, rival: Player, start: Network, steps: int, seed: int) -> Player:
    """Trains a player against `rival`, in throws and in moves, from the network `start`."""
    learner = Learner(book, seed, rival)
    _start_from(learner, start)
    plan = Plan(steps, entropy=(0.03, 0.005), cooling=0.8, magnet=0, rate=(1e-3, 2e-5))
    for _ in learner.train(plan):
        pass
    return NetworkPlayer(book, learner.magnet, learner.inputs)


def _start_from(learner: Learner, trained: Network) -> None:
    """Begin with all that Level 5 knows. Inputs that it does not have begin with no weight."""
    for network in (learner.policy, learner.magnet, learner.critic):
        for layer, source in zip(network.layers, trained.layers, strict=True):
            # The critic's one output is the last of the policy's.
            source = source[:, -layer.shape[1] :]
            layer[:] = 0
            layer[: len(source) - 1], layer[-1] = source[:-1], source[-1]
