"""How well a skill is known, judged by the latest answers."""

from game.maths.skills import Skill
from game.progress.player import RECENT_ANSWERS, Player, SkillRecord

_RIGHT_FOR_EACH_LEVEL = (1, 5, 9)


def mastery(player: Player, skill: Skill) -> int:
    """How well the skill is known now, from 0 to 3. An untried skill is 0 too."""
    return mastery_from(player.skills.get(skill, SkillRecord()).recent)


def growth(player: Player, skill: Skill) -> int:
    """The best mastery so far: a plant on the map never shrinks."""
    return player.skills.get(skill, SkillRecord()).best_mastery


def answers_to_grow(player: Player, skill: Skill) -> int:
    """How many right answers in a row would raise `growth`. 0 at the top."""
    known = player.skills.get(skill, SkillRecord())
    for more in range(1, RECENT_ANSWERS + 1):
        if mastery_from((known.recent + "1" * more)[-RECENT_ANSWERS:]) > known.best_mastery:
            return more
    return 0


def mastery_from(recent: str) -> int:
    return sum(recent.count("1") >= needed for needed in _RIGHT_FOR_EACH_LEVEL)
