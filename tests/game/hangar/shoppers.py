"""Simulated children who play the journey for twelve minutes a day, and spend what they earn.

Games are played by the rules against the stop's rivals, and sums are booked by the game's own code.
Their time is reckoned from the pace in docs/reference/measurements.md.
"""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.chest.choosing import chest_sums, golden_sums
from game.chest.fitting import exercise_for
from game.hangar.earning import priced
from game.hangar.shop import buying, on_sale, still_needed
from game.hangar.things import THINGS
from game.journey.flight import flight_rules, flight_topics, is_called_for, legs_done, record_flown
from game.journey.games import as_star_hunt, outcome_of
from game.journey.starting import journey_of, placed_in
from game.journey.travel import after_game, care_at, medals_for, next_stop
from game.journey.world import World
from game.maths.attempt import Attempt
from game.maths.sums import Answer
from game.progress.exercise import Exercise, Settled
from game.progress.journey import FLIGHT_GAMES
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_game, record_puzzle
from game.starhunt.chance import MAX_DUE
from tests.ai.travellers import finished_game

THING_WITH_ID = {thing.id: thing for thing in THINGS}
DAYS, FIRST_DAY = 60, date(2027, 3, 1)
# In seconds. Menus are the result, the map and any story, for each game.
A_DAY, WATCHING_A_TRICK, EXPLANATION, MENUS, SHOPPING, PUZZLING = 12 * 60, 4.1, 8, 25, 40, 60
RIGHT_AT_SECOND_TRY = 0.75
_PUZZLE_SUMS, _SUMS_A_DEAL = 3, 2


class Pace(NamedTuple):
    # Seconds for a typed sum, and for a throw or a move.
    typing: float
    choosing: float
    # The share of sums right at the first try, and of moves that are calculated.
    right: float
    world: World


PACES = {
    "quick": Pace(4, 2, 0.97, World.JUNGLE),
    "middling": Pace(6, 3, 0.85, World.SEASIDE),
    "slow": Pace(8, 4, 0.7, World.MEADOW),
}


def cheapest(things, _rng):
    return min(things, key=lambda thing: thing.price)


def whim(things, rng):
    """Any thing at all, which the child then saves up for, and buys nothing else meanwhile."""
    return rng.choice(things)


class Shopper:
    def __init__(self, pace, choose, seed):
        self.pace, self.choose, self.rng = pace, choose, Random(seed)
        new = Player("5" * 12)
        self.player = replace(new, journey=placed_in(new, pace.world))
        self.seconds = self.games = 0
        self._is_flying = False
        # The day of each purchase, from 1, and the games played by the first.
        self.days, self.games_to_first = [], None
        self._wish = choose(on_sale(new), self.rng)

    @property
    def day(self):
        return int(self.seconds // A_DAY) + 1

    @property
    def today(self):
        return FIRST_DAY + timedelta(self.day - 1)

    @property
    def waits(self):
        """The days from each new thing to the next. The last may be cut short by the end."""
        end = [DAYS + 1] if self._wish else []
        return [later - day for day, later in pairwise([0, *sorted(set(self.days)), *end])]

    def live(self):
        while self.day <= DAYS:
            self._is_flying = is_called_for(self.player, self.today)
            if self._is_flying:
                self._fly()
            else:
                self._visit(next_stop(journey_of(self.player)))
            self.seconds += MENUS
            self.games += 1
            self._shop()
        return self

    def _shop(self):
        """After each game, and in one that is left for the next day."""
        bought = len(self.days)
        while self._wish and self.day <= DAYS and not still_needed(self.player, self._wish):
            self.player = buying(self.player, self._wish)
            self.days.append(self.day)
            self.games_to_first = self.games_to_first or self.games
            left = on_sale(self.player)
            self._wish = self.choose(left, self.rng) if left else None
        self.seconds += SHOPPING * (len(self.days) > bought)

    def _fly(self):
        stop, leg = next_stop(journey_of(self.player)), legs_done(self.player, self.today)
        if leg == FLIGHT_GAMES:
            self._ask_all(self.rng.sample(stop.topic.sums, _PUZZLE_SUMS), stop.topic)
            self.player = record_daily_puzzle(self.player, self.today, self._puzzle_coins())
            return
        topic = flight_topics(self.player, self.today)[leg]
        self._play(as_star_hunt(stop)._replace(topic=topic, hunt=flight_rules(topic), bot=None))
        self.player = record_flown(self.player, topic, self.today)

    def _visit(self, stop):
        medals = self._play(stop)
        self.player = replace(
            self.player, journey=after_game(journey_of(self.player), stop, medals)
        )

    def _play(self, stop):
        """Outside Star Hunt, as many sums as the game has are drawn from the stop's topic."""
        if stop.puzzle:
            has_won, sums = True, self.rng.choices(stop.topic.sums, k=_PUZZLE_SUMS)
            self.player = record_puzzle(self.player, stop.puzzle, self._puzzle_coins())
        else:
            session = self._game(stop)
            has_won = outcome_of(session).has_won
            count = stop.rummy * _SUMS_A_DEAL if stop.rummy else len(session.state.game.history)
            sums = self.rng.choices(stop.topic.sums, k=count)
            if stop.hunt:
                sums = [trick.sum for trick in session.state.game.history]
            self.player = record_game(self.player, "starhunt", has_won)
        missed = self._ask_all(sums, stop.topic)
        locks = chest_sums(self.player, stop.topic, missed, self.today, self.rng)
        opened = [self._ask(exercise_for(stop.topic, each), stop.topic, True) for each in locks]
        return medals_for(has_won, len(missed), all(opened))

    def _game(self, stop):
        seed, care = self.rng.getrandbits(32), care_at(journey_of(self.player), stop)
        due = golden_sums(self.player, stop.topic, self.today)[:MAX_DUE]
        return finished_game(stop, self.pace.right, seed, care, due)

    def _puzzle_coins(self):
        self.seconds += PUZZLING
        return 3 if self.rng.random() < self.pace.right else 1

    def _ask_all(self, sums, topic):
        """A trick for each. The child throws in all, and moves in half. Returns those missed."""
        missed = []
        for sum_ in sums:
            day = self.day
            self.seconds += WATCHING_A_TRICK + 1.5 * self.pace.choosing
            if not self._ask(Exercise.of(topic, sum_, True), topic):
                missed.append(sum_)
            if self.day > day:
                self._shop()
        return missed

    def _ask(self, exercise, topic, in_chest=False):
        wrong = 0
        if self.rng.random() >= self.pace.right:
            wrong = 1 if self.rng.random() < RIGHT_AT_SECOND_TRY else 2
        self.seconds += self.pace.typing * (1 + bool(wrong)) + EXPLANATION * wrong
        attempt = Attempt((Answer(exercise.sum.result + 1),) * wrong)
        settled = Settled(exercise, attempt, self.today)
        if not self._is_flying:
            settled = priced(settled, self.player, topic, in_chest)
        self.player = settled.record(self.player)
        return not wrong
