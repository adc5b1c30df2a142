"""What a player can be told about their habits. These are counts of real throws."""

from functools import lru_cache
from math import log
from typing import NamedTuple

from ai.pushpop.profiler.situations import situations
from game.maths.cards import Card, Hand, Op
from game.progress.habits import Habit, Profile, Situation
from game.pushpop.view import View

MAX_INSIGHTS = 3
# Counts are halved here, so that they fit a byte and old games fade.
_MOST = 200
# The evidence against luck that a habit needs, in nats. It is high, as 144 habits are looked at.
_EVIDENCE = 8.0
_ONE_PLACE = {Habit.BIG: Habit.BIGGEST, Habit.SMALL: Habit.SMALLEST}
_FIRST = {situation: row * len(Habit) * 3 for row, situation in enumerate(Situation)}


class Insight(NamedTuple):
    habit: Habit
    situation: Situation
    in_ten: int


def insights(profile: Profile) -> tuple[Insight, ...]:
    """The clearest habits, the clearest first. There are none until luck is ruled out."""
    tallies = Tallies(profile.tallies)
    found = {}
    for habit in Habit:
        usual, _ = tallies.judge(habit, Situation.ALWAYS)
        # A situation is named only where it makes a difference.
        candidates = [
            (evidence, share, situation)
            for situation in Situation
            for share, evidence in [tallies.judge(habit, situation)]
            if evidence >= _EVIDENCE and share >= 0.55
            if situation is Situation.ALWAYS or share >= usual + 0.15
        ]
        if candidates:
            evidence, share, situation = max(candidates, key=lambda candidate: candidate[0])
            found[habit] = evidence, Insight(habit, situation, round(10 * share))
    # Whoever throws their biggest card throws a big one, and need not be told so.
    for half, place in _ONE_PLACE.items():
        if half in found and place in found:
            del found[half if found[place][0] >= found[half][0] else place]
    ranked = sorted(found.values(), key=lambda entry: -entry[0])[:MAX_INSIGHTS]
    # Much fainter habits are mostly side effects of the clearest.
    return tuple(insight for evidence, insight in ranked if evidence >= ranked[0][0] / 4)


class Tallies:
    """How often each habit could show, did show, and would by luck: `Profile.tallies` unpacked."""

    def __init__(self, packed: bytes) -> None:
        self._counts = list(map(float, packed))

    def count(self, view: View, thrown: Card) -> None:
        counts, shown = self._counts, _shown(view.hand, thrown)
        for situation in situations(view):
            for offset, did, luck in shown:
                at = _FIRST[situation] + offset
                counts[at] += 1
                counts[at + 1] += 1 if did else 0
                counts[at + 2] += luck
                if counts[at] >= _MOST:
                    counts[at : at + 3] = [count / 2 for count in counts[at : at + 3]]

    def judge(self, habit: Habit, situation: Situation) -> tuple[float, float]:
        """How often the habit shows, and the evidence that this is more than luck."""
        at = _FIRST[situation] + 3 * list(Habit).index(habit)
        could, did, by_luck = self._counts[at : at + 3]
        if did <= by_luck + 0.5:
            return did / max(could, 1), 0.0
        # Half a throw makes up for the rounding of what luck would do.
        evidence = did * log(did / (by_luck + 0.5))
        if did < could:
            evidence += (could - did) * log((could - did) / (could - by_luck - 0.5))
        return did / could, evidence

    def packed(self) -> bytes:
        return bytes(map(round, self._counts))


@lru_cache(maxsize=1)
def _shown(hand: Hand, thrown: Card) -> list[tuple[int, bool, float]]:
    """For each habit that the hand leaves open: its offset, if it shows, and its chance by luck."""
    size = len(hand)
    cards = {
        Habit.BIGGEST: hand[-1:],
        Habit.SMALLEST: hand[:1],
        Habit.BIG: hand[size // 2 :],
        Habit.SMALL: hand[: (size + 1) // 2],
        Habit.MIDDLE: hand[(size - 1) // 2 : size // 2 + 1],
    } | {Habit[op.name]: tuple(card for card in hand if card.op is op) for op in Op}
    return [
        (3 * index, thrown in cards[habit], len(cards[habit]) / size)
        for index, habit in enumerate(Habit)
        if 0 < len(cards[habit]) < size
    ]
