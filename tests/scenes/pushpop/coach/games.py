"""Finished games, and what is learnt from them, for the coach's screens."""

from functools import cache

from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.levels import Level2
from ai.pushpop.profiler.learning import learn
from ai.pushpop.seated import Seated
from ai.seated import decide_now
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.progress.habits import Profile
from game.pushpop.rulebook import RULEBOOK, Setup
from game.pushpop.rules import PRESETS
from game.settings import Speed
from tests.ai.pushpop.coaching import review
from tests.scenes.driver import Driver


class Habitual(Level2):
    """The biggest card when behind, and else the smallest."""

    def throw(self, view):
        return view.hand[-1 if view.scores[view.seat] < view.scores[1 - view.seat] else 0]


class Careless(Level2):
    def choose(self, view):
        return self.rng.choice(view.moves) if self.rng.random() < 0.3 else super().choose(view)


def finished(preset, seed, first=Careless, seats=2):
    makers = [first, *[BUILT_IN["level2"]] * (seats - 1)]
    bots = [Seated(make, seed, seat) for seat, make in enumerate(makers)]
    session = Session.begin(RULEBOOK, Setup(PRESETS[preset]), (Seat(),) * seats, Deals(seed))
    while (session := session.after()).waiting:
        seat = session.waiting[0]
        session = session.apply(seat, decide_now(bots[seat], session.state))
    return session.state.game


@cache
def with_moment(kind, preset="within1000"):
    """A game, and the place of such a moment in its review. None: a game with no moment."""
    for seed in range(400):
        game = finished(preset, seed)
        kinds = [moment.kind for moment in review(game, 0).turning_points] or [None]
        if kind in kinds:
            return game, kinds.index(kind)
    raise AssertionError(f"no game has {kind}")


@cache
def known_habits():
    profile = Profile()
    for seed in range(12):
        profile = learn(profile, finished("within1000", seed, Habitual), 0)
    return profile


def quick_game(**options):
    """With no sums to work out, and fast animations."""
    game = Driver(**options)
    game.app.change_preferences(does_maths=False)
    game.app.change_settings(speed=Speed.FAST)
    return game
