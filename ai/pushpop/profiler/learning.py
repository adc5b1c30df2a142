"""The recorder: what a finished game adds to a player's profile."""

from collections.abc import Generator
from math import log

from ai.pushpop.nash.strategy import throw_chances
from ai.pushpop.past import past_tricks
from ai.pushpop.profiler.insights import Tallies
from ai.pushpop.profiler.model import Choice, Model, choice_of
from game.progress.habits import MAX_COUNT, Profile
from game.pushpop.state import Game
from game.pushpop.view import View

# A player has changed when a fresh profile, or Level 5, foretells a game this many nats better.
_CHANGE = 6.0
# What is left of the edge after each throw.
_MEMORY = 0.995
# Anyone may throw at random now and then, so no single throw counts for too much.
_SLIPS = 0.05
_LONG_GAME = 35
_FIRST_RATE, _LAST_RATE, _HALVED_AFTER = 0.0175, 0.0025, 100


def learn(profile: Profile, game: Game, seat: int) -> Profile:
    """The profile of the player in `seat`, after `game`, which must be over."""
    *_, learnt = learning(profile, game, seat)
    assert learnt is not None
    return learnt


def learning(profile: Profile, game: Game, seat: int) -> Generator[Profile | None, None, None]:
    """`learn`, a trick at a time: it yields None after each, and last the new profile."""
    old, fresh = _Study(profile), _Study(Profile())
    for past in past_tricks(game, seat):
        view, thrown = past.before_throw, past.trick.throws[seat]
        if thrown is not None and len(view.hand) > 1:
            choice = choice_of(view, thrown)
            balanced = throw_chances(view)[choice.thrown]
            old.watch(view, choice, balanced)
            fresh.watch(view, choice, balanced)
        yield None
    new_habit = fresh.fit > max(old.fit + _CHANGE, old.balanced_fit)
    # Level 5 doing better is news only if the profile had been well ahead of it.
    no_habit = profile.edge > 2 * _CHANGE and old.balanced_fit > old.fit + _CHANGE
    changed = new_habit or no_habit
    yield (fresh if changed else old).profile(changed)


class _Study:
    """Learns from a game's throws. It predicts each one first, so the fit cannot flatter it."""

    def __init__(self, profile: Profile) -> None:
        self._before = profile
        self._model, self._tallies = Model(profile.weights), Tallies(profile.tallies)
        self._throws, self._edge = profile.throws, float(profile.edge)
        self.fit = self.balanced_fit = 0.0

    def watch(self, view: View, choice: Choice, balanced: float) -> None:
        rate = max(_LAST_RATE, _FIRST_RATE / (1 + self._throws / _HALVED_AFTER))
        slip = _SLIPS / len(view.hand)
        fit = log(self._model.learn(choice, rate) + slip)
        balanced_fit = log(balanced + slip)
        self.fit += fit
        self.balanced_fit += balanced_fit
        self._edge = self._edge * _MEMORY + fit - balanced_fit
        self._throws += 1
        self._tallies.count(view, view.hand[choice.thrown])

    def profile(self, changed: bool) -> Profile:
        return Profile(
            games=min(self._before.games + 1, MAX_COUNT),
            throws=min(self._throws, MAX_COUNT),
            edge=round(self._edge),
            changed=changed,
            weights=self._model.packed(min(1, (self._throws - self._before.throws) / _LONG_GAME)),
            tallies=self._tallies.packed(),
        )
