"""A class's results in words: for the screens, the CSV file and paper alike."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.classroom.details import SetWork
from game.classroom.findings import Hard, Item, Record
from game.classroom.findings_homework import HandedIn, Stage
from game.classroom.findings_weeks import ENOUGH_ANSWERS, Change, Score, Weeks, points_gained
from game.classroom.results import Grade
from game.maths.exact import ExactSum
from game.progress.facts import QUICK_SECONDS
from scenes.engine.i18n import N_, _, ngettext, number, pgettext
from scenes.engine.notation import card_text, sum_text
from scenes.table.topic_words import topic_name

# In the order of a key.
STANDINGS = {
    Grade.QUICK: N_("Quick"),
    Grade.RIGHT: N_("Known"),
    Grade.MISSED: N_("Missed"),
    Grade.CLUED: N_("With a clue"),
    None: N_("Not asked"),
}
_STAGES = {Stage.DONE: N_("Done"), Stage.BEGUN: N_("Begun"), Stage.NOT_YET: N_("Not yet")}
STAGE_MARKS = {Stage.DONE: Grade.RIGHT, Stage.BEGUN: Grade.CLUED, Stage.NOT_YET: None}


def standing_name(standing: Grade | None) -> str:
    return _(STANDINGS[standing])


def stage_name(stage: Stage) -> str:
    return _(_STAGES[stage])


def standings_note() -> str:
    words = _(
        "The latest first try decides. Quick: in under {seconds} seconds. "
        "With a clue: right, but in a game, where the sky gives clues."
    )
    return words.format(seconds=QUICK_SECONDS)


def sum_name(sum_: ExactSum, solved: bool = False) -> str:
    return sum_text(sum_.score, sum_.card, solved)


def item_name(item: Item, solved: bool = False) -> str:
    return card_text(item.card) if item.card else sum_name(item.sums[0], solved)


def percent(share: float) -> str:
    return f"{round(share * 100)}%"


def day_name(day: date) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    words = pgettext("a short date", "{day} {month}")
    return words.format(day=day.day, month=months[day.month - 1])


def out_of(score: Score) -> str:
    return f"{number(score.right)}/{number(score.answers)}" if score.answers else ""


def tally(records: Iterable[Record]) -> str:
    """Such as "Quick: 3 · Known: 12 · Missed: 1"."""
    standings = [record.standing for record in records]
    counted = Grade.QUICK, Grade.RIGHT, Grade.MISSED
    return " · ".join(f"{standing_name(each)}: {standings.count(each)}" for each in counted)


def hard_line(hard: Hard) -> str:
    words = _("{still} of {asked} still miss it")
    if not hard.still_missing:
        words = _("{ever} of {asked} missed it before")
    elif hard.item.card:
        words = _("{still} of {asked} miss sums like it")
    return words.format(still=hard.still_missing, ever=hard.ever_missed, asked=hard.asked)


def homework_name(work: SetWork) -> str:
    sums = ngettext("{count} sum", "{count} sums", work.sums).format(count=work.sums)
    return f"{day_name(work.day)} · {topic_name(work.topic)} · {sums}"


def homework_line(everyones: Sequence[HandedIn]) -> str:
    stages = [each.stage for each in everyones]
    return " · ".join(f"{stage_name(stage)}: {stages.count(stage)}" for stage in _STAGES)


def handed_in_cell(handed: HandedIn) -> str:
    """What is done has only its score, so that the rest stands out."""
    stage = "" if handed.stage is Stage.DONE else stage_name(handed.stage)
    return f"{stage} {out_of(handed.score)}".strip()


def change_name() -> str:
    return pgettext("a gain or a loss, in percentage points", "Change")


def own_change(weeks: Weeks) -> str:
    if (points := points_gained(weeks)) is None:
        return ""
    return f"+{points}" if points > 0 else number(points)


def week_cell(score: Score | None) -> str:
    """Too few answers make no percentage."""
    if score is None:
        return ""
    return percent(score.share) if score.is_enough else out_of(score)


def change_line(change: Change | None) -> str:
    if change is None:
        words = _("Too soon to tell: no pupil has two weeks of {count} answers or more.")
        return words.format(count=ENOUGH_ANSWERS)
    words = _(
        "The average pupil went from {before} to {after}. Up: {rose} of {pupils}. Down: {fell}."
    )
    words = words.format(
        before=percent(change.before),
        after=percent(change.after),
        pupils=change.pupils,
        rose=change.rose,
        fell=change.fell,
    )
    verdict = (
        _("That may be chance.") if change.may_be_chance else _("That is unlikely to be chance.")
    )
    return f"{words} {verdict}"


def weeks_note() -> str:
    words = _("Right first time, by week. Weeks of under {count} answers are not compared.")
    return words.format(count=ENOUGH_ANSWERS)


def cause_note() -> str:
    return _("With no other class to compare, this does not show what caused a change.")
