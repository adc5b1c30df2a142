"""Two bots at a game of tricks, with each deal played from both seats."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, NamedTuple

from ai.errors import BotError
from ai.match import play_batch
from ai.trick_match import TrickMatch
from ai.wilson import wilson_interval

# Given the bots, in seat order. It must be picklable.
MatchMaker = Callable[[Sequence[str]], TrickMatch[Any]]


class Share(NamedTuple):
    """Some of a pair's games. Games 0 and 1 have the first deal, 2 and 3 the second, and so on."""

    bots: tuple[str, str]
    make_match: MatchMaker
    seed: int
    games: range


class Score(NamedTuple):
    """What a pair's games came to, for its first bot."""

    games: int = 0
    wins: int = 0
    # The deals that it won from both seats, and lost from both.
    swept: int = 0
    dropped: int = 0
    rounds: int = 0
    tricks: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, widened if the two games of a deal tend to go the same way."""
        low, high = wilson_interval(self.wins, self.games)
        rate, deals = self.rate, self.games // 2
        if not deals or not 0 < rate < 1:
            return low, high
        # Were the two games independent, this would be the share of deals that are split.
        independent = 2 * rate * (1 - rate)
        split = 1 - (self.swept + self.dropped) / deals
        wider = sqrt(max(1, 2 - split / independent))
        return max(0, rate - (rate - low) * wider), min(1, rate + (high - rate) * wider)

    def plus(self, other: "Score") -> "Score":
        return Score(*(own + more for own, more in zip(self, other, strict=True)))

    def reversed(self) -> "Score":
        """The same games, for the second bot."""
        return self._replace(wins=self.losses, swept=self.dropped, dropped=self.swept)


class Played(NamedTuple):
    score: Score
    # The share's first two games. In the second, the bots have changed seats.
    samples: tuple[Any, ...]
    # Whether a bot learns, so that a pair's games cannot be split into shares.
    in_order: bool


def play_share(share: Share) -> Played:
    """Plays a share of a pair's games, which must start on an even game.

    Each seating is a match of its own. A learner that played both would know the other hand.
    """
    seatings = share.bots, share.bots[::-1]
    matches = list(map(share.make_match, seatings))
    totals: Counter[str] = Counter()
    won: list[bool] = []
    samples: list[Any] = []
    for number in share.games:
        deal, seat = divmod(number, 2)
        batch = play_batch(matches[seat], share.seed, [deal + 1], logged=False)
        if batch.failure:
            raise BotError(f"{' against '.join(seatings[seat])}, {batch.failure}")
        totals.update(batch.totals)
        won.append(matches[seat].last_game.has_won(seat))
        if len(samples) < 2:
            samples.append(matches[seat].last_game)
    deals = list(zip(won[::2], won[1::2], strict=False))
    swept, dropped = deals.count((True, True)), deals.count((False, False))
    score = Score(len(won), sum(won), swept, dropped, totals["rounds"], totals["tricks"])
    return Played(score, tuple(samples), matches[0].in_order)
