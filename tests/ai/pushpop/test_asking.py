import pytest

from ai.pushpop.asking import BotError, ask_throw
from game.pushpop.rules import PRESETS
from game.pushpop.sitting import Seat, Sitting


class Wordy:
    def throw(self, view):
        return str(view.hand[0])


def test_a_bot_that_returns_a_cards_text_is_told_to_return_the_card():
    game = Sitting.begin(PRESETS["classic"], (Seat(), Seat()), 1).dealt().game
    with pytest.raises(BotError, match="return the card itself"):
        ask_throw(Wordy(), game, 0)
