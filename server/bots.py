"""The built-in bots, at a room's empty seats. Each is given its own seat's view, and no more."""

from ai.seated import built_in_bots, decide_now, seat_bot
from game.core.rulebook import Decision
from game.errors import IllegalError
from game.rooms.match import Match
from game.rooms.values import Setup


def check_bot(setup: Setup) -> None:
    if setup.bot_name not in (known := built_in_bots(setup.game)):
        raise IllegalError(f"the bot must be one of {', '.join(known)}")


def decide(match: Match, seat: int) -> Decision:
    setup, session = match.began.setup, match.session
    return decide_now(seat_bot(setup.game, setup.bot_name, session.deals.seed, seat), session.state)
