"""How a skill's plant is doing, in words."""

from game.maths.skills import Skill
from game.progress.mastery import answers_to_grow, growth, mastery
from game.progress.player import Player
from scenes.engine.i18n import N_, _, ngettext

_STAGES = (N_("A seed."), N_("A sprout!"), N_("A bud!"), N_("A flower! You know these sums."))


def is_thirsty(player: Player, skill: Skill) -> bool:
    return mastery(player, skill) < growth(player, skill)


def plant_news(player: Player, skill: Skill) -> str:
    if is_thirsty(player, skill):
        return _("This plant would like some water. Sums like this one will do!")
    stage, more = _(_STAGES[growth(player, skill)]), answers_to_grow(player, skill)
    to_do = ngettext(
        "Get {count} sum right to grow it.", "Get {count} sums right to grow it.", more
    )
    return f"{stage} {to_do.format(count=more)}" if more else stage
