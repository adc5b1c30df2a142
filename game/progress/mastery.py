"""How well a skill is known, judged by the latest answers."""

from game.maths.skills import Skill
from game.progress.player import Player, SkillRecord

_RIGHT_FOR_EACH_LEVEL = (1, 5, 9)


def mastery(player: Player, skill: Skill) -> int:
    """How well the skill is known now, from 0 to 3. An untried skill is 0 too."""
    return mastery_from(player.skills.get(skill, SkillRecord()).recent)


def mastery_from(recent: str) -> int:
    return sum(recent.count("1") >= needed for needed in _RIGHT_FOR_EACH_LEVEL)
