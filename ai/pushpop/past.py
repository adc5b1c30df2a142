"""A played game, seen again through one seat's eyes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.errors import IllegalError
from game.pushpop import play
from game.pushpop.state import Game, Trick
from game.pushpop.view import View, view_of


class PastTrick(NamedTuple):
    trick: Trick
    before_throw: View
    before_move: View
    after: View


def past_tricks(game: Game, seat: int) -> Iterator[PastTrick]:
    """Replays a game as one seat saw it. It must be over, so that no bot learns hidden cards."""
    if game.outcome is None:
        raise IllegalError("the game is not over yet")
    if seat not in game.seats:
        raise IllegalError(f"the game has no seat {seat}")
    now = play.new_game(game.rules, len(game.scores), game.teams)
    for trick in game.history:
        if now.phase is play.DEAL:
            now = play.deal(now, game.deals[now.round])
        thrown = play.throw(now, trick.throws)
        after = play.move(thrown, trick.move)
        yield PastTrick(trick, view_of(now, seat), view_of(thrown, seat), view_of(after, seat))
        now = after
