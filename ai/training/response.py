"""Trains a best response: the player who takes the most games from a given rival."""

from ai.training.learning import Learner, Plan
from ai.training.network import Network
from ai.training.players import NetworkPlayer, Player
from ai.training.positions import Book


def best_response(book: Book, rival: Player, start: Network, steps: int, seed: int) -> Player:
    """Trains a player against `rival`, in throws and in moves, from the network `start`."""
    learner = Learner(book, seed, rival)
    learner.start_from(start)
    plan = Plan(steps, entropy=(0.03, 0.005), cooling=0.8, magnet=0, rate=(1e-3, 2e-5))
    for _ in learner.train(plan):
        pass
    return NetworkPlayer(book, learner.magnet, learner.inputs)
