"""Calls on pupils at random, and on everyone before anyone twice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.core.chance import pick


class Picker(NamedTuple):
    # Who has had this turn round the class, the latest last.
    called: tuple[str, ...] = ()

    def waiting(self, pupils: Sequence[str]) -> list[str]:
        called = set(self.called)
        return [pupil for pupil in pupils if pupil not in called]

    def call(self, pupils: Sequence[str], rng: Random) -> "Picker":
        """Calls on one more pupil, who becomes `called[-1]`. The class may have changed."""
        if waiting := self.waiting(pupils):
            present = set(pupils)
            return Picker((*(each for each in self.called if each in present), pick(waiting, rng)))
        # A new turn round the class never begins with whoever ended the last.
        return Picker((pick([each for each in pupils if each != self.called[-1]] or pupils, rng),))
