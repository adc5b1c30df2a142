"""How long a game lasts under given rules, found by playing it."""

from collections.abc import Iterator

from ai.pushpop.levels import Level2
from game.core.chance import stream
from game.pushpop import play
from game.pushpop.rules import Rules
from game.pushpop.state import Phase
from game.pushpop.view import view_of

LONGEST = 150


def trial_lengths(rules: Rules, seats: int, games: int) -> Iterator[int]:
    """The tricks of each game, with Level 2 in every seat. One is given up at LONGEST."""
    bot = Level2(stream(0, "length"))
    for seed in range(games):
        game = play.new_game(rules, seats)
        while game.phase is not Phase.OVER and game.trick < LONGEST:
            if game.phase is Phase.DEAL:
                game = play.deal_seeded(game, seed)
            views = [view_of(game, seat) for seat in game.seats]
            game = play.throw(game, [bot.throw(view) if view.hand else None for view in views])
            game = play.move(game, bot.choose(view_of(game, game.trick_winner)))
        yield game.trick
