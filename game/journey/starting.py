"""Where a child starts who played before there was a journey."""

from game.journey.stops import STOPS, world_of
from game.journey.travel import moved_to
from game.journey.world import World
from game.maths.cards import ADD, SUBTRACT
from game.maths.skills import Skill
from game.progress.journey import Journey, Medal, Visit
from game.progress.player import Count, Player, row_name
from game.progress.shares import COMMON, read_share

_FEWEST_RIGHT, _SHARE_RIGHT = 7, 0.7


def journey_of(player: Player) -> Journey:
    """Read a player's journey through this. Its `at` is None until something has placed them."""
    if player.journey.at or (world := _world_shown(player)) is World.MEADOW:
        return player.journey
    return placed_in(player, world)


def played_before_journey(player: Player) -> bool:
    """Only a save from that time has games in its common share."""
    return row_name(Count.GAMES) in read_share(player.shares.get(COMMON, ""))


def placed_in(player: Player, world: World) -> Journey:
    """Puzzles that were solved already, up to that world, are stops that have been won."""
    behind = (stop for stop in STOPS if stop.world.place <= world.place)
    won = Visit(frozenset([Medal.WIN]), tries=1)
    solved = {stop.id: won for stop in behind if stop.puzzle in player.puzzles}
    return moved_to(player.journey._replace(stops={**solved, **player.journey.stops}), world)


def _world_shown(player: Player) -> World:
    """The furthest whose sums the child has lately had right, for the most part."""
    by_topic = [(world_of(topic), record.recent) for topic, record in player.topics.items()]
    by_skill = [(_world_after(skill), record.recent) for skill, record in player.skills.items()]
    for world in reversed(World):
        for records in (by_topic, by_skill):
            answers = "".join(recent for place, recent in records if place is world)
            if answers.count("1") >= max(_FEWEST_RIGHT, _SHARE_RIGHT * len(answers)):
                return world
    return World.MEADOW


def _world_after(skill: Skill) -> World:
    """A skill of the Race, which shows nothing of the tables past 5."""
    if skill.op not in (ADD, SUBTRACT):
        return World.JUNGLE if skill.size <= 100 else World.BALI
    if skill.size > 20:
        return World.CANYON
    # Sums to 10 count as easy ones to 20.
    return World.SEASIDE if skill.tricky else World.MEADOW
