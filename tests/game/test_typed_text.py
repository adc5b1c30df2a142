import pytest

from game.classroom import code as teachers_code
from game.classroom.roster import code as progress_code
from game.classroom.roster.standing import standing_of
from game.progress.player import Player
from game.rooms.values import tidy_code

FULL_WIDTH = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}
ARABIC_INDIC = {ord(str(digit)): 0x660 + digit for digit in range(10)}


@pytest.mark.parametrize("keyboard", [FULL_WIDTH, ARABIC_INDIC], ids=["full-width", "Arabic"])
@pytest.mark.parametrize(
    ("read", "code"),
    [
        (teachers_code.read_code, "P200-56VQ"),
        (progress_code.read_code, progress_code.progress_code(standing_of(Player("0123456789ab")))),
        (tidy_code, "dbc-bzv"),
    ],
    ids=["teacher's", "progress", "room"],
)
def test_a_code_may_be_typed_on_any_keyboard(read, code, keyboard):
    assert read(code.translate(keyboard)) == read(code)
