"""What the game is opened with: the same choices from the command line and from a link."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Launch:
    """Values as given. `scenes.start` checks them."""

    preset: str | None = None
    opponent: str | None = None
    seed: str | None = None
    size: str | None = None
    lang: str | None = None
