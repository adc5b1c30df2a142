"""Who sits at a table of Star Hunt, and where."""

from scenes.table.characters import Sitter, character
from sprites.characters import creatures

# For the adults' report.
FACE = creatures.puppy


def bot_sitter(bot: str, seat: int) -> Sitter:
    return Sitter(character(bot).name, character(bot).head, bot)
