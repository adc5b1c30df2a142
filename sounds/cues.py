"""Everything that can be heard. Each cue or piece of music is the file `audio/<value>.ogg`."""

from enum import Enum
from pathlib import Path

AUDIO = Path(__file__).with_name("audio")


class Music(Enum):
    """A piece for each world, under that world's name, and Rummy 21's."""

    MEADOW = "meadow"
    SEASIDE = "seaside"
    CANYON = "canyon"
    JUNGLE = "jungle"
    BALI = "bali"
    AURORA = "aurora"
    SPACE = "space"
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
    BURNER = "burner"
    POKE = "poke"
    GRAB = "grab"
    RIGHT_2 = "right-2"
    RIGHT_3 = "right-3"
    RIGHT_4 = "right-4"
    RIGHT_5 = "right-5"
    RIGHT_6 = "right-6"
    RIGHT_7 = "right-7"
    RIGHT_8 = "right-8"
    CHIME = "chime"
    WIN = "win"
    CHEER = "cheer"
    POP = "pop"
    WHIZZ = "whizz"
    PARACHUTE = "parachute"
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


# The eight steps of a major scale.
RIGHT_ANSWERS = (Cue.RIGHT, *(Cue[f"RIGHT_{streak}"] for streak in range(2, 9)))


def right_answer(streak: int) -> Cue:
    """The cue for the last of `streak` right answers in a row. It climbs a scale, and stays up."""
    return RIGHT_ANSWERS[min(max(streak, 1), len(RIGHT_ANSWERS)) - 1]
