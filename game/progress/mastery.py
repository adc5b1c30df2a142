"""How well a skill is known, judged by the latest answers."""

from game.maths.skills import Skill
from game.progress.player import Player, SkillRecord

MAX_MASTERY = 3
_RIGHT_FOR_EACH_LEVEL = (1, 5, 9)


def mastery(player: Player, skill: Skill) -> int:
    """0 to 3. `skill in player.skills` says whether it has been tried at all."""
    return mastery_from(player.skills.get(skill, SkillRecord()).recent)


def mastery_from(recent: str) -> int:
    return sum(recent.count("1") >= needed for needed in _RIGHT_FOR_EACH_LEVEL)
