"""A child's tries at one sum."""

from typing import NamedTuple

from game.maths.sums import Answer

TRIES = 2


class Attempt(NamedTuple):
    wrong: tuple[Answer, ...] = ()
    helped: bool = False

    @property
    def is_fresh(self) -> bool:
        return not self.wrong and not self.helped

    @property
    def is_spent(self) -> bool:
        return len(self.wrong) >= TRIES

    def missed(self, answer: Answer) -> "Attempt":
        return self._replace(wrong=(*self.wrong, answer))
