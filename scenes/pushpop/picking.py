"""Picking a card in the Race."""

from collections.abc import Iterator

from game.pushpop.state import Game
from scenes.engine.i18n import _, number
from scenes.pushpop.rehearsal import rehearse_tricks
from scenes.table.stage.throwing import PickCard
from sprites.engine.box import Box
from sprites.engine.group import Picture


class RacePick(PickCard):
    game: Game

    def narration(self) -> str:
        """A game opens with its goal and its scores, for a child who can't see them."""
        game = self.game
        if game.trick or self.table.guided:
            return super().narration()
        goal = _("Goal: {goal}").format(goal=number(game.rules.goal))
        scores = (
            f"{self.table.score_label(seat)}: {number(game.scores[seat])}" for seat in game.seats
        )
        return ". ".join([goal, *scores, super().narration()])

    def rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_tricks(self.table, self.game, screen)
