"""Level 6."""

from collections.abc import Generator
from random import Random

from ai.pushpop.nash.bot import Level5
from ai.pushpop.profiler.forecast import Leaning, forecasting, rivals_leaning
from ai.pushpop.profiler.learning import learn
from ai.pushpop.profiler.model import Model
from ai.pushpop.profiler.reply import replying
from game.maths.cards import Card
from game.progress.habits import Profile
from game.pushpop import record as records
from game.pushpop.view import View

# The edge, in nats, at which habits are trusted.
_SURE = 6


def is_sure(profile: Profile) -> bool:
    """Whether Level 6 plays against this player's habits. Until then it plays as Level 5."""
    return profile.edge >= _SURE


class Level6(Level5):
    """Plays against the habits in `profile`. With three or four seats it is Level 5."""

    def __init__(self, rng: Random, profile: Profile | None = None) -> None:
        super().__init__(rng)
        self._adopt(profile or Profile())

    def throw(self, view: View) -> Card:
        steps = self.thinking(view)
        while True:
            try:
                next(steps)
            except StopIteration as finished:
                card: Card = finished.value
                return card

    def thinking(self, view: View) -> Generator[None, None, Card]:
        """`throw`, in steps that each cost about one use of the network."""
        if len(view.scores) > 2 or len(view.hand) == 1 or not is_sure(self.profile):
            return super().throw(view)
        now = self._leaning(view)
        forecast = yield from forecasting(view, now, self._remember(view, now), self.rng)
        return (yield from replying(view, forecast))

    def game_over(self, record: object, seat: int) -> None:
        game = records.from_json(record).game
        if len(game.scores) == 2:
            self._adopt(learn(self.profile, game, 1 - seat))

    def _adopt(self, profile: Profile) -> None:
        self.profile, self._model = profile, Model(profile.weights)
        self._round: list[tuple[View, Leaning]] = []

    def _leaning(self, view: View) -> Leaning:
        return rivals_leaning(self._model, view)

    def _remember(self, view: View, now: Leaning) -> list[tuple[Leaning, Card]]:
        """The rival's throws of this round that this bot was there for, from the latest back."""
        if self._round and not _follows(view, self._round[-1][0]):
            self._round = []
        shown = (throws[1 - view.seat] for throws in reversed(view.thrown))
        leanings = [leaning for _, leaning in reversed(self._round)]
        self._round.append((view, now))
        return [(leaning, card) for leaning, card in zip(leanings, shown, strict=False) if card]


def _follows(view: View, before: View) -> bool:
    """Whether `view` is the next trick of the same round. A game may be resumed, or left."""
    if not view.thrown or (view.rules, view.thrown[:-1]) != (before.rules, before.thrown):
        return False
    return {*view.hand, view.thrown[-1][view.seat]} == set(before.hand)
