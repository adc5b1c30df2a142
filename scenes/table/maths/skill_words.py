"""The name of each skill, for a child, an adult and the reports alike."""

from game.maths.skills import Size, Skill
from scenes.engine.i18n import N_, _, number

_OPERATIONS = (N_("Addition"), N_("Subtraction"), N_("Multiplication"), N_("Division"))
_TRICKY = (
    N_("{sums}, with carrying"),
    N_("{sums}, with exchanging"),
    N_("{sums}, with carrying"),
    N_("{sums}, with a remainder"),
)


def size_name(size: Size) -> str:
    words = _("over {most}") if size is Size.LARGE else _("to {most}")
    return words.format(most=number(min(size, Size.TO_1000).value))


def skill_name(skill: Skill) -> str:
    sums = f"{_(_OPERATIONS[skill.op])} {size_name(skill.size)}"
    return _(_TRICKY[skill.op]).format(sums=sums) if skill.tricky else sums
