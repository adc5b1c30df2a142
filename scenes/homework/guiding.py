"""Teaches Star Hunt within a homework's first game, to a child who has never played it."""

from game.starhunt.state import Move
from scenes.engine.i18n import _
from scenes.starhunt.choosing import HuntChoice


class GuidedChoice(HuntChoice):
    """A hand points at a move that scores, if there is one."""

    @property
    def advised(self) -> Move | None:
        best = max(self.moves, key=lambda move: self.game.gain(move, self.mover))
        return best if self.game.gain(best, self.mover) > 0 else None

    def narration(self) -> str:
        if self.advised is None:
            return super().narration()
        if self.advised.target == self.mover:
            return _("Land your balloon on a star!")
        return _("Land theirs on a cactus!")
