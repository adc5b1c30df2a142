"""Games of Star Hunt for the tests of its table."""

from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.maths.topics import topic_named
from game.starhunt.rulebook import RULEBOOK, Setup
from game.starhunt.rules import Rules, Twist
from game.starhunt.state import Sky, SkyMark
from scenes.starhunt.games import resume

# The child's x8 beats any card of the rival's, and lands on the golden star.
SEVENS = Sky((7, 7), tuple(map(SkyMark._make, {21: 1, 35: -1, 42: 1, 56: 2, 84: -1}.items())))
HANDS = ("x2", "x8", "x10", "x12"), ("x3", "x4", "x5", "x6")


def begin_hunt(game, topic, *twists, bot="calculator", goal=None, seed=1, skies=(), hands=None):
    rules = Rules(topic_named(topic), frozenset(map(Twist, twists)), goal)
    seats = Seat(player=game.app.player.id), Seat(bot)
    deals = Deals(seed, (hands,) if hands else ())
    session = Session.begin(RULEBOOK, Setup(rules, skies=skies), seats, deals)
    game.app.stack.reset(resume(game.app, session))
    return game


def sevens(game, **options):
    begin_hunt(game, "times-7", skies=(SEVENS,), hands=HANDS, **options).settle()
    return game


def throw(game, card):
    game.press(f"card{card}", settle=False)
    game.press(f"throw{card}")
