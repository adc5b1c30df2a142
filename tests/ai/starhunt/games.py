"""Whole games of Star Hunt between any two bots, and two players that are not built in."""

from ai.starhunt.bots import Calculator, Guesser, best_move
from game.core.chance import stream
from game.starhunt import chance, play
from game.starhunt.state import Phase
from game.starhunt.view import view_of


class Strongest(Calculator):
    def throw(self, view):
        return view.hand[-1]


class Child(Guesser):
    """Calculates this share of its moves, and guesses the rest."""

    def __init__(self, rng, share):
        super().__init__(rng)
        self.share = share

    def choose(self, view):
        return best_move(view) if self.rng.random() < self.share else super().choose(view)


def played(rules, factories, seed, due=()):
    game = play.new_game(rules)
    bots = [factory(stream(seed, "bot", seat)) for seat, factory in enumerate(factories)]
    while not game.outcome:
        if game.phase is Phase.DEAL:
            game = chance.deal(game, seed, due)
        game = chance.hang(game, seed, due)
        game = play.throw(game, tuple(bots[seat].throw(view_of(game, seat)) for seat in (0, 1)))
        game = play.move(game, bots[game.trick_winner].choose(view_of(game, game.trick_winner)))
    return game
