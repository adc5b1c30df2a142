"""Everything that can be heard. Each cue or piece of music is the file `audio/<value>.ogg`."""

from enum import Enum
from pathlib import Path

AUDIO = Path(__file__).with_name("audio")


class Music(Enum):
    PUSHPOP = "music"
    GAMELAN = "gamelan"

    @property
    def path(self) -> Path:
        return AUDIO / f"{self.value}.ogg"


class Cue(Enum):
    """A sound effect. They load in this order, which is how a player is likely to meet them."""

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
    NGADU = "ngadu"
    STAND = "stand"
    BUST = "bust"
    FLOURISH = "flourish"
    GONG = "gong"

    @property
    def path(self) -> Path:
        return AUDIO / f"{self.value}.ogg"
