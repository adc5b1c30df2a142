"""Plays Rummy 21 through a Driver."""

from functools import cache
from itertools import count

from ai.seated import decide_now, seat_bots
from game.catalog import Kind
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.rummy21.cards import total, worths
from game.rummy21.events import Draw, Stand
from game.rummy21.match import Setup
from game.rummy21.rulebook import RULEBOOK
from scenes.rummy21.matches import play_match

CLASS_SEATS = (Seat(), Seat("plain"), Seat("paper"), Seat("expert"))


def match(seats, seed, length=1):
    return Session.begin(RULEBOOK, Setup(length), seats, Deals(seed))


def finished(seats, seed, draws_to=16):
    """The first deal of a match, with every person drawing up to this total."""
    return _finished(tuple(seat.bot for seat in seats), seed, draws_to)


@cache
def _finished(bots, seed, draws_to):
    session = match(tuple(map(Seat, bots)), seed).deal()
    seated = seat_bots(Kind.RUMMY21, session)
    while (seat := session.state.turn) is not None:
        if seat in seated:
            decision = decide_now(seated[seat], session.state)
        else:
            decision = Draw() if session.state.deal.totals[seat] <= draws_to else Stand()
        session = session.apply(seat, decision)
    return session.state.deal


def seed_for(seats, wanted, draws_to=16):
    """No deal can be rigged, so a test looks for the seed that gives the one it needs."""
    return next(seed for seed in count() if wanted(finished(seats, seed, draws_to)))


def sit_down(game, seats, seed, length=1):
    app = game.app
    app.stack.reset(play_match(app, match(seats, seed, length), app.stack.reset))


def act(game, rng=None, settle=True):
    """Answers the table's question: well, or with `rng` as a careless child would."""
    step = game.step
    wrong = rng is not None and rng.random() < 0.6
    if game.where in ("add", "chest"):
        game.enter((game.shown_answer[0] + wrong,), settle)
        return
    if game.where == "ace":
        worth = worths(step.hand)[step.ace]
        name = f"ace{12 - worth if wrong else worth}"
    elif game.where in ("decide", "class-vote", "class-odds"):
        name = "draw" if total(step.hand) <= getattr(game, "draws_to", 16) else "stand"
    else:
        name = next(control.id for control in game.ui.controls if control.default)
    game.press(name, settle)


def play_until(game, *places, rng=None):
    game.settle()
    for _ in range(2000):
        if game.where in places:
            return
        act(game, rng)
    raise AssertionError(f"never reached {places}")
