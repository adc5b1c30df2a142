"""Simulated children at the journey's stops, against the rivals that the game itself seats."""

from functools import partial
from statistics import mean

from ai.journey import rivals_at
from ai.pushpop.levels import Level4
from ai.pushpop.seated import Seated as SeatedRacer
from ai.rummy21.expert import Expert
from ai.rummy21.seated import Seated as SeatedCounter
from ai.seated import decide_now
from ai.starhunt.bots import Calculator
from ai.starhunt.seated import Seated as SeatedHunter
from game.core.chance import derive
from game.core.session import Seat
from game.journey.games import new_game, outcome_of
from game.journey.stops import Activity
from game.journey.travel import after_game, care_at, is_passed
from game.progress.journey import Journey

CAREFUL = {
    Activity.HUNT: (SeatedHunter, Calculator),
    Activity.RACE: (SeatedRacer, Level4),
    Activity.RUMMY: (SeatedCounter, Expert),
}


class Child:
    """Throws any card. Calculates a `share` of its moves, and guesses the rest."""

    def __init__(self, rng, careful, share):
        self.rng, self.careful, self.share = rng, careful(rng), share

    def throw(self, view):
        return self.rng.choice(view.hand)

    def choose(self, view):
        calculates = self.rng.random() < self.share
        return self.careful.choose(view) if calculates else self.rng.choice(view.moves)

    def draw(self, view):
        calculates = self.rng.random() < self.share
        return self.careful.draw(view) if calculates else self.rng.random() < 0.5


def finished_game(stop, share, seed, care, due=()):
    """A puzzle is not played, as it cannot be lost."""
    seated, careful = CAREFUL[stop.activity]
    child = seated(partial(Child, careful=careful, share=share), seed, 0)
    seats = {0: child, **rivals_at(stop, care, seed)}
    session = new_game(stop, Seat(), seed, due).after()
    while not session.is_over:
        seat = session.waiting[0]
        session = session.after([(seat, decide_now(seats[seat], session.state))])
    return session


def wins(stop, share, games):
    """The share of first tries that are won."""
    seeds = range(stop.place * games, (stop.place + 1) * games)
    return mean(outcome_of(finished_game(stop, share, seed, stop.care)).has_won for seed in seeds)


def tries_to_pass(stop, share, seed):
    """Whether each game was won, as the rival eases, until the next stop opened."""
    journey, results = Journey(at=stop.id), []
    while not is_passed(journey, stop):
        # Of the stop's own: one seed gives like games in all topics with decks of one size.
        own_seed = derive(seed, stop.id, len(results))
        session = finished_game(stop, share, own_seed, care_at(journey, stop))
        outcome = outcome_of(session)
        journey = after_game(journey, stop, outcome.medals)
        results.append(outcome.has_won)
    return results
