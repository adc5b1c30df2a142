"""A whole class at a glance."""

from collections.abc import Sequence

from game.classroom.roster.pupils import Pupil
from game.maths.skills import SKILLS, Size, Skill


def tried_skills(pupils: Sequence[Pupil]) -> dict[Size, list[Skill]]:
    """The columns of a heat map: what anybody has tried, by the size of the numbers."""
    tried = {skill for pupil in pupils for skill in pupil.levels}
    groups = {
        size: [each for each in SKILLS if each.size is size and each in tried] for size in Size
    }
    return {size: skills for size, skills in groups.items() if skills}


def help_groups(pupils: Sequence[Pupil]) -> list[tuple[Skill, list[int]]]:
    """Who needs help with each skill, as indices into `pupils`. The biggest group comes first."""
    groups: dict[Skill, list[int]] = {}
    for index, pupil in enumerate(pupils):
        for skill in pupil.needs_help_with():
            groups.setdefault(skill, []).append(index)
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0].size, group[0]))
