"""Everything that can be heard. Each cue is the file `audio/<value>.ogg`."""

from enum import Enum
from pathlib import Path

AUDIO = Path(__file__).with_name("audio")
MUSIC = AUDIO / "music.ogg"


class Cue(Enum):
    """In the order that a player is likely to meet them, which is the order they load in."""

    TAP = "tap"
    SHUFFLE = "shuffle"
    DEAL = "deal"
    PICK = "pick"
    THROW = "throw"
    FLIP = "flip"
    BUMP = "bump"
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    RIGHT = "right"
    AGAIN = "again"
    STAR = "star"
    WIN = "win"
    POP = "pop"
    LOSE = "lose"
    BELL = "bell"

    @property
    def path(self) -> Path:
        return AUDIO / f"{self.value}.ogg"
