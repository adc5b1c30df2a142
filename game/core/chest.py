"""A chest as it is saved with a game: its sums, and how far a child has got with them."""

import re
from typing import Annotated, NamedTuple

from game.core.codec import Called, Checked, Most, Via
from game.errors import MalformedError
from game.maths.attempt import Attempt
from game.maths.cards import parse_card
from game.maths.exact import AnySum, ExactSum
from game.maths.facts import fact_of
from game.maths.sums import MAX_SCORE, Sum
from game.maths.topics import TOPICS, Topic

LOCKS = 5
_WHOLE_SUM = re.compile(r"([0-9]{1,7})([-+x/][0-9]{1,2})")


def _sum_from(text: str) -> AnySum:
    """The Race's are written without a space, as "17/5", and a topic's with one, as "7 x8"."""
    if found := _WHOLE_SUM.fullmatch(text):
        whole = Sum(int(found[1]), parse_card(found[2]))
        if whole.score <= MAX_SCORE and whole.is_typed(MAX_SCORE):
            return whole
    else:
        exact = ExactSum.from_json(text)
        if fact_of(exact) or any(topic.holds(exact) for topic in TOPICS.values()):
            return exact
    raise MalformedError(f"{text!r:.40} is not a sum that any game asks")


Sums = Annotated[tuple[Annotated[AnySum, Via(str, _sum_from, str)], ...], Most(LOCKS)]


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
