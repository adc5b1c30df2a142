"""The built-in bots, at a room's empty seats. Each is given its own seat's view, and no more."""

from ai.pushpop import catalog as pushpop_bots
from ai.pushpop.seated import SeatedBot
from ai.rummy21 import catalog as rummy_bots
from ai.rummy21.calls import ask_seated
from game.core.chance import derive
from game.errors import IllegalError
from game.rooms.actions import Choose, Decision, Draw, Stand, Throw
from game.rooms.matches import PushPopMatch, RummyMatch
from game.rooms.values import Kind, Setup, Stage


def check_bot(setup: Setup) -> None:
    known = rummy_bots.BUILT_IN if setup.kind is Kind.RUMMY21 else pushpop_bots.BUILT_IN
    if setup.bot_name not in known:
        raise IllegalError(f"the bot must be one of {', '.join(known)}")


def decide(match: PushPopMatch | RummyMatch, seat: int) -> Decision:
    name = match.began.setup.bot_name
    if isinstance(match, RummyMatch):
        luck = derive(match.seed, "bots", match.deals)
        return Draw() if ask_seated(rummy_bots.BUILT_IN[name], luck, match.deal) else Stand()
    bot = SeatedBot(pushpop_bots.BUILT_IN[name], match.seed, seat)
    if match.stage is Stage.THROW:
        return Throw(bot.throw(match.game))
    move = bot.choose(match.game)
    return Choose(move.card, move.target)
