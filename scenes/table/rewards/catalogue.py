"""Each badge in words."""

from game.progress.player import Count
from game.progress.rewards import Badge, Feat, Progress
from scenes.engine.i18n import N_, _, ngettext, number

_NAMES: dict[Badge, str] = {
    Badge.FIRST_SUM: N_("First sum"),
    Badge.HUNDRED_SUMS: N_("Hundred club"),
    Badge.THOUSAND_SUMS: N_("Rocket"),
    Badge.TRY_AGAIN: N_("Never give up"),
    Badge.SHARP_EYES: N_("Sharp eyes"),
    Badge.LEFTOVERS: N_("Leftovers"),
    Badge.COMEBACK: N_("Boomerang"),
    Badge.FIRST_GAME: N_("First game"),
    Badge.FIRST_WIN: N_("First win"),
    Badge.CHAMPION: N_("Gold cup"),
    Badge.FIRST_SKILL: N_("First flower"),
    Badge.TEN_SKILLS: N_("Big garden"),
    Badge.ALL_OPERATIONS: N_("All four"),
    Badge.PUZZLER: N_("Puzzle fan"),
    Badge.PERFECT_PUZZLES: N_("Diamond"),
    Badge.DAILY_PUZZLER: N_("Sunshine"),
}


def badge_name(badge: Badge) -> str:
    return _(_NAMES[badge])


def task(progress: Progress) -> str:
    """What earns a badge."""
    need = progress.need
    tasks: dict[Count | Feat, str] = {
        Count.FIRST_TRIES: ngettext(
            "Get {count} sum right first time.", "Get {count} sums right first time.", need
        ),
        Count.SECOND_TRIES: _("Get {count} sums right with help or a second try."),
        Count.SPOTTED: _("Spot {count} moves that go past the goal or below zero."),
        Count.REMAINDERS: _("Solve {count} sums with a remainder."),
        Count.REVIEWS: _("Solve {count} sums of a kind that was tricky before."),
        Count.GAMES: ngettext("Play {count} game.", "Play {count} games.", need),
        Count.WINS: ngettext("Win {count} game.", "Win {count} games.", need),
        Count.DAILY_PUZZLES: _("Solve {count} daily puzzles, on any days you like."),
        Feat.SKILLS_MASTERED: ngettext(
            "Get 9 out of 10 right in {count} kind of sum.",
            "Get 9 out of 10 right in {count} kinds of sum.",
            need,
        ),
        Feat.OPERATIONS_MASTERED: _("Get 9 out of 10 right with each of the {count} signs."),
        Feat.PUZZLES_SOLVED: _("Solve {count} puzzles."),
        Feat.PERFECT_PUZZLES: _("Get three coins in {count} puzzles."),
    }
    return tasks[progress.measure].format(count=number(need))


def count_text(progress: Progress) -> str:
    return f"{number(progress.have)} / {number(progress.need)}"
