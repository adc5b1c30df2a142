"""Work that is spread over frames, while the table stands still."""

from collections.abc import Generator

from ai.pushpop.seated import SeatedBot
from game.maths.cards import Card
from game.pushpop.state import Game
from scenes.engine.steps import Step
from scenes.pushpop.board import BoardStep
from sprites.engine.ui import Ui

THOUGHTS_A_FRAME = 4


class Held(BoardStep):
    """Shows an earlier step as it was left, with nothing to press."""

    name = "held"
    seconds = 0

    def __init__(self, shown: BoardStep) -> None:
        super().__init__(shown.table, shown.board)
        self._shown: BoardStep = shown._shown if isinstance(shown, Held) else shown
        self.done = True

    def draw(self, ui: Ui) -> None:
        self._shown.draw(ui)


def bots_throw(bot: SeatedBot, game: Game, shown: Step | None) -> Generator[Step, None, Card]:
    """`bot.throw`. If the bot has much to think about, `shown` stays up for a few frames."""
    thoughts = bot.thinking(game)
    try:
        while True:
            for _ in range(THOUGHTS_A_FRAME):
                next(thoughts)
            if isinstance(shown, BoardStep):
                yield Held(shown)
    except StopIteration as finished:
        card: Card = finished.value
        return card
