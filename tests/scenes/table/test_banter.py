import pytest

from scenes.engine import i18n
from scenes.table.banter import Occasion, line_for
from scenes.table.characters import CHARACTERS, GUEST_BOT, RESIDENTS

BOTS = [*CHARACTERS, GUEST_BOT, *RESIDENTS]


@pytest.mark.parametrize("language", i18n.languages())
def test_every_line_is_short_and_belongs_to_one_rival_and_one_occasion(language):
    i18n.use(language)
    lines = [
        line
        for bot in BOTS
        for occasion in Occasion
        for line in {line_for(bot, occasion, turn) for turn in range(6)}
    ]
    assert [line for line in lines if len(line.split()) > 6] == []
    assert len(lines) == len(set(lines))


@pytest.mark.parametrize("bot", CHARACTERS)
def test_a_rival_does_not_say_the_same_on_the_next_turn(bot):
    assert all(line_for(bot, each, 4) != line_for(bot, each, 5) for each in Occasion)


def test_somebodys_own_bot_speaks_as_the_guest():
    assert line_for("my_bot.py:Bold", Occasion.HELLO, 0) == line_for(GUEST_BOT, Occasion.HELLO, 0)
