"""A chest as it is saved with a game: its sums, and how far a child has got with them."""

from typing import Annotated, NamedTuple

from game.core.codec import Called, Checked, Most, Via
from game.errors import MalformedError
from game.maths.attempt import Attempt
from game.maths.exact import AnySum, parse_sum
from game.maths.facts import fact_of
from game.maths.sums import MAX_SCORE, Sum
from game.maths.topics import TOPICS, Topic

LOCKS = 5


def _asked_sum(text: str) -> AnySum:
    sum_ = parse_sum(text)
    if isinstance(sum_, Sum):
        is_asked = sum_.score <= MAX_SCORE and sum_.is_typed(MAX_SCORE)
    else:
        is_asked = bool(fact_of(sum_)) or any(topic.holds(sum_) for topic in TOPICS.values())
    if not is_asked:
        raise MalformedError(f"{text!r:.40} is not a sum that any game asks")
    return sum_


Sums = Annotated[tuple[Annotated[AnySum, Via(str, _asked_sum, str)], ...], Most(LOCKS)]


class Chest(NamedTuple):
    seat: int
    topic: Topic
    # One for each lock.
    sums: Sums
    # How many locks have popped, the coins that they gave, and the tries at the next one.
    popped: int = 0
    coins: Annotated[int, Most(2 * LOCKS), Called("stars")] = 0
    attempt: Attempt = Attempt()

    @property
    def is_open(self) -> bool:
        return self.popped >= len(self.sums)

    def popping(self, coins: int) -> "Chest":
        return self._replace(popped=self.popped + 1, coins=self.coins + coins, attempt=Attempt())


def _still_locked(chest: Chest) -> Chest:
    if chest.is_open or chest.attempt.is_spent:
        raise MalformedError("a saved chest must have a sum left to ask")
    return chest


LockedChest = Annotated[Chest, Checked(_still_locked)]
