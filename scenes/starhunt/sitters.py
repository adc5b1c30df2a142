"""Who sits at a table of Star Hunt, and where."""

from game.maths.topics import TOPICS, Topic, tables_of
from scenes.table.characters import Sitter, character
from sprites.characters import creatures
from sprites.worlds.world import World

# For the adults' report.
FACE = creatures.puppy


def bot_sitter(bot: str, seat: int) -> Sitter:
    return Sitter(character(bot).name, character(bot).head, bot)


def world_for(topic: Topic) -> World:
    """The worlds share out the topics in order, from the meadow to space."""
    name = f"{topic.id.partition('-')[0]}-all" if tables_of(topic) else topic.id
    return list(World)[list(TOPICS).index(name) * len(World) // len(TOPICS)]
