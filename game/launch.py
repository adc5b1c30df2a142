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
    # A teacher's rules and deal, as a short code.
    code: str | None = None
    # `--class` or `?class`: any value opens class mode.
    classroom: str | None = None
    # A game to keep out of the menus.
    hide: str | None = None
    # A room to join, and the room server's address if it is not this site's own.
    room: str | None = None
    server: str | None = None
    # A game of Star Hunt, which `opponent` and `seed` then belong to.
    topic: str | None = None
    twists: tuple[str, ...] = ()
