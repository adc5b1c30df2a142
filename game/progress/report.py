"""What the adult's page shows. Wins, losses and ratings are in `Player.opponents`."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.maths.skills import Skill
from game.maths.slips import SlipKind
from game.progress.player import Player, SlipRecord, Week
from game.progress.weeks import oldest_first
from game.pushpop.rules import PRESETS

LADDER = ("within20", "within50", "within100", "within1000", "classic", "tens")
ENOUGH_ANSWERS = 20
READY_ACCURACY, STRUGGLING_ACCURACY = 0.85, 0.5
# One slip says too little.
_MISSES_FOR_HARD = 2


class Reason(Enum):
    TOO_FEW_ANSWERS = auto()
    KEEP_PRACTISING = auto()
    READY_FOR_MORE = auto()
    EASIER_FOR_NOW = auto()
    AT_THE_TOP = auto()


class Suggestion(NamedTuple):
    preset: str
    reason: Reason
    # The recent answers that it rests on, and how many were right at the first try.
    answers: int
    right: int


def accuracy_by_week(player: Player, today: date) -> list[tuple[date, Week]]:
    """Each week with an answer in it, by its Monday, oldest first."""
    return [(monday, player.weeks[monday]) for monday in oldest_first(player.weeks, today)]


def hardest_skills(player: Player) -> list[tuple[Skill, str]]:
    """Skills that were missed lately, and their latest answers, by the share that was right."""
    recent = [(skill, known.recent) for skill, known in player.skills.items()]
    missed = [entry for entry in recent if entry[1].count("0") >= _MISSES_FOR_HARD]
    return sorted(
        missed, key=lambda entry: (entry[1].count("1") / len(entry[1]), -len(entry[1]), entry[0])
    )


def commonest_slips(player: Player) -> list[tuple[SlipKind, SlipRecord]]:
    return sorted(player.slips.items(), key=lambda entry: (-entry[1].times, entry[0].value))


def suggest_preset(player: Player) -> Suggestion:
    """Suggests a preset, one step at most from the one that the child has chosen."""
    chosen = player.preferences.preset
    # "party" has the sums of "classic".
    rung = LADDER.index(chosen if chosen in LADDER else "classic")
    tried = [player.skills[skill] for skill in _skills_new_at(rung) if skill in player.skills]
    recent = "".join(known.recent for known in tried)
    answers, right = len(recent), recent.count("1")
    if answers < ENOUGH_ANSWERS:
        return Suggestion(chosen, Reason.TOO_FEW_ANSWERS, answers, right)
    if right / answers >= READY_ACCURACY:
        if rung + 1 == len(LADDER):
            return Suggestion(chosen, Reason.AT_THE_TOP, answers, right)
        return Suggestion(LADDER[rung + 1], Reason.READY_FOR_MORE, answers, right)
    if right / answers < STRUGGLING_ACCURACY and rung > 0:
        return Suggestion(LADDER[rung - 1], Reason.EASIER_FOR_NOW, answers, right)
    return Suggestion(chosen, Reason.KEEP_PRACTISING, answers, right)


def _skills_new_at(rung: int) -> set[Skill]:
    """The skills that this preset adds to the one below, as easier ones say little about it."""
    if rung == 0:
        return set(PRESETS[LADDER[0]].skills)
    here, below = (set(PRESETS[LADDER[at]].skills) for at in (rung, rung - 1))
    return here - below or _skills_new_at(rung - 1)
