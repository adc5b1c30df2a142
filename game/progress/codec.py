"""A player as JSON values. docs/saves.md describes the format."""

from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum
from typing import TypeVar

from game.core.fields import as_int, as_list, as_object, as_text, located, required
from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.skills import parse_skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer, Sum
from game.progress import habits as profiles
from game.progress import player as model
from game.progress.mastery import MAX_MASTERY
from game.progress.player import Player
from game.progress.recording import MAX_PUZZLE_STARS, OTHER_OPPONENT
from game.progress.review import INTERVALS
from game.pushpop.rules import MAX_GOAL

K = TypeVar("K")
V = TypeVar("V")
E = TypeVar("E", bound=Enum)
_MAX_TOTAL = 10**9


def to_json(player: Player) -> dict[str, object]:
    chosen, daily = player.preferences, player.daily
    path = range(1, max(player.puzzles, default=0) + 1)
    return {
        "id": player.id,
        "name": player.name,
        "avatar": player.avatar,
        "preferences": {
            "does_maths": chosen.does_maths,
            "keeps_score": chosen.keeps_score,
            "asks_sure": chosen.asks_sure,
            "preset": chosen.preset,
            "opponent": chosen.opponent,
            "balloon": chosen.balloon.value,
            "card_back": chosen.card_back.value,
        },
        "taught": player.taught,
        "care": player.care,
        "counts": {what.value: total for what, total in player.counts.items()},
        "skills": {skill.key: list(known) for skill, known in player.skills.items()},
        "weeks": {monday.isoformat(): list(week) for monday, week in player.weeks.items()},
        "slips": {
            kind.value: [times, [[score, str(card), *given] for (score, card), given in examples]]
            for kind, (times, examples) in player.slips.items()
        },
        "opponents": {name: list(tally) for name, tally in player.opponents.items()},
        "reviews": {
            skill.key: [passed, since.isoformat()]
            for skill, (passed, since) in player.reviews.items()
        },
        "puzzles": "".join([str(player.puzzles.get(number, 0)) for number in path]),
        "daily": daily and [daily.day.isoformat(), daily.stars],
        "habits": profiles.to_json(player.habits) if player.habits.games else None,
    }


def from_json(value: object) -> Player:
    """Raises MalformedError or IllegalError."""
    fields = as_object(value, "a player")
    player = Player(
        id=as_text(required(fields, "id"), '"id"', 40),
        name=as_text(required(fields, "name"), '"name"', model.MAX_NAME_LENGTH),
        avatar=as_int(required(fields, "avatar"), '"avatar"'),
        preferences=_preferences(as_object(required(fields, "preferences"), '"preferences"')),
        taught=as_flag(required(fields, "taught"), '"taught"'),
        care=as_int(required(fields, "care"), '"care"'),
        counts=_table(fields, "counts", lambda key: as_member(key, model.Count), _total),
        skills=_table(fields, "skills", parse_skill, _skill),
        weeks=_table(fields, "weeks", _day, _week),
        slips=_table(fields, "slips", lambda key: as_member(key, SlipKind), _slip),
        opponents=_table(fields, "opponents", _opponent, _tally),
        reviews=_table(fields, "reviews", parse_skill, _review),
        puzzles=_puzzles(required(fields, "puzzles")),
        daily=_daily(required(fields, "daily")),
        habits=_habits(fields.get("habits")),
    )
    if len(player.weeks) > model.MAX_WEEKS:
        raise MalformedError(f"a player has {model.MAX_WEEKS} weeks at most")
    if len(player.opponents.keys() | {OTHER_OPPONENT}) > model.MAX_OPPONENTS:
        raise MalformedError(f"a player has {model.MAX_OPPONENTS} opponents at most")
    return player


def as_flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{what} must be true or false")
    return value


def as_member(value: object, choices: type[E]) -> E:
    try:
        return choices(as_text(value, f"a {choices.__name__}", 40))
    except ValueError:
        raise MalformedError(f"{value!r} is not a {choices.__name__}") from None


def _preferences(fields: Mapping[str, object]) -> model.Preferences:
    return model.Preferences(
        does_maths=as_flag(required(fields, "does_maths"), '"does_maths"'),
        keeps_score=as_flag(required(fields, "keeps_score"), '"keeps_score"'),
        asks_sure=as_flag(required(fields, "asks_sure"), '"asks_sure"'),
        preset=as_text(required(fields, "preset"), '"preset"', 40),
        opponent=_opponent(required(fields, "opponent")),
        balloon=as_member(required(fields, "balloon"), model.Balloon),
        card_back=as_member(required(fields, "card_back"), model.CardBack),
    )


def _table(
    fields: Mapping[str, object], name: str, key: Callable[[str], K], value: Callable[[object], V]
) -> dict[K, V]:
    entries = as_object(required(fields, name), f'"{name}"')
    with located(name):
        return {key(text): value(entry) for text, entry in entries.items()}


def _row(value: object, length: int) -> list[object]:
    row = as_list(value, "an entry", length)
    if len(row) < length:
        raise MalformedError(f"an entry needs {length} items, not {len(row)}")
    return row


def _total(value: object) -> int:
    # Capped, not refused: a total at the limit must stay readable after the next answer.
    return min(as_int(value, "a total"), _MAX_TOTAL)


def _day(value: object) -> date:
    try:
        return date.fromisoformat(as_text(value, "a day", 10))
    except ValueError:
        raise MalformedError(f"{value!r} is not a day") from None


def _digits(value: object, what: str, longest: int, top: int) -> str:
    text = as_text(value, what, longest)
    if not set(text) <= set("0123456789"[: top + 1]):
        raise MalformedError(f"{what} may hold only the digits 0 to {top}")
    return text


def _opponent(value: object) -> str:
    name = as_text(value, "an opponent", 40)
    if not model.OPPONENT_NAME.fullmatch(name):
        raise MalformedError(f"{name!r} is not the name of an opponent")
    return name


def _week(value: object) -> model.Week:
    answers, right = map(_total, _row(value, 2))
    return model.Week(answers, as_int(right, "the right answers", most=answers))


def _skill(value: object) -> model.SkillRecord:
    *totals, recent, best = _row(value, 4)
    return model.SkillRecord(
        *_week(totals),
        _digits(recent, "the recent answers", model.RECENT_ANSWERS, 1),
        as_int(best, "a mastery", most=MAX_MASTERY),
    )


def _slip(value: object) -> model.SlipRecord:
    times, examples = _row(value, 2)
    listed = as_list(examples, "the examples", model.MAX_EXAMPLES)
    return model.SlipRecord(_total(times), tuple(map(_example, listed)))


def _example(value: object) -> model.Example:
    score, card, result, remainder = _row(value, 4)
    sum_ = Sum(as_int(score, "a score", most=MAX_GOAL), parse_card(card))
    return model.Example(sum_, Answer(as_int(result, "a result"), as_int(remainder, "a remainder")))


def _tally(value: object) -> model.Tally:
    return model.Tally(*map(_total, _row(value, 5)))


def _review(value: object) -> model.Review:
    passed, since = _row(value, 2)
    return model.Review(as_int(passed, "a review", most=len(INTERVALS) - 1), _day(since))


def _puzzles(value: object) -> dict[int, int]:
    path = _digits(value, '"puzzles"', model.MAX_PUZZLES, MAX_PUZZLE_STARS)
    return {number: int(stars) for number, stars in enumerate(path, 1) if stars != "0"}


def _habits(value: object) -> profiles.Profile:
    return profiles.Profile() if value is None else profiles.from_json(value)


def _daily(value: object) -> model.Daily | None:
    if value is None:
        return None
    day, stars = _row(value, 2)
    return model.Daily(_day(day), as_int(stars, "the daily stars", 1, MAX_PUZZLE_STARS))
