"""Picking a card in the Race."""

from collections.abc import Iterator

from game.pushpop.state import Game
from scenes.pushpop.rehearsal import rehearse_tricks
from scenes.table.stage.throwing import PickCard
from sprites.engine.box import Box
from sprites.engine.group import Picture


class RacePick(PickCard):
    game: Game

    def rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_tricks(self.table, self.game, screen)
