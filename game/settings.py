"""The choices that belong to a device, whoever is playing."""

from dataclasses import dataclass
from enum import Enum

from game.core.codec import stored
from game.core.fields import as_text
from game.errors import IllegalError

DIVIDE_SIGNS = ("÷", ":")
TIMES_SIGNS = ("×", "·")
MAX_LANGUAGE_LENGTH = 35


class Speed(Enum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@stored()
@dataclass(frozen=True)
class Settings:
    effects_volume: float = 0.8
    music_volume: float = 0.4
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    # None follows the system.
    language: str | None = None
    divide_sign: str = "÷"
    times_sign: str = "×"
    read_aloud: bool = False
    hide_rummy: bool = False
    # What the last link asked for. It comes before the system's language, and after a chosen one.
    link_language: str | None = None

    def __post_init__(self) -> None:
        if not (0 <= self.effects_volume <= 1 and 0 <= self.music_volume <= 1):
            raise IllegalError("a volume must lie between 0 and 1")
        for language in (self.language, self.link_language):
            if language is not None:
                as_text(language, "a language", MAX_LANGUAGE_LENGTH)
        if self.divide_sign not in DIVIDE_SIGNS:
            raise IllegalError(f"the sign for division is {' or '.join(DIVIDE_SIGNS)}")
        if self.times_sign not in TIMES_SIGNS:
            raise IllegalError(f"the sign for multiplication is {' or '.join(TIMES_SIGNS)}")
