"""Each pupil's homeworks and lessons: whose they are, and how many of them a class keeps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.classroom.results import Results
from game.classroom.roster.pupils import Pupil, Pupils, listed_pupil, named_pupil
from game.classroom.summary import Summary, summary_of

# Of a whole class. Its latest work is kept sum by sum, and what came before as totals.
MAX_IN_FULL, MAX_ANSWERS_IN_FULL, MAX_WORKS = 600, 30_000, 3_600

Work = Results | Summary


def works_of(pupil: Pupil) -> tuple[Work, ...]:
    return (*pupil.earlier, *pupil.results)


def with_works(pupil: Pupil, works: Iterable[Work]) -> Pupil:
    ordered = sorted(works, key=_age)
    return replace(
        pupil,
        results=tuple(each for each in ordered if isinstance(each, Results)),
        earlier=tuple(each for each in ordered if isinstance(each, Summary)),
    )


def fuller_work(first: Work, second: Work) -> Work:
    """Of two copies of one piece of work, the later. Which is given first makes no difference."""
    if first == second:
        return first
    return max(first, second, key=_fullness)


def owner_of_results(pupils: Sequence[Pupil], results: Results, name: str = "") -> Pupil | None:
    """Whose results these certainly are. `name` is the one that the child gave."""
    for pupil in pupils:
        if any(each.id == results.id for each in works_of(pupil)):
            return pupil
    named = named_pupil(pupils, name)
    holders = [pupil for pupil in pupils if _has_been(pupil, results.player)]
    if not holders:
        return named
    # Brothers and sisters may share one player, and each give their own name.
    if named:
        return named if named in holders else None
    return holders[0] if len(holders) == 1 else None


def with_results(pupils: Pupils, pupil_id: str, results: Results) -> Pupils:
    """Gives results to a pupil, and takes them from any other. The longer copy is kept."""
    taker = listed_pupil(pupils, pupil_id)
    latest: Work = results
    changed = []
    for pupil in pupils:
        held = [each for each in works_of(pupil) if each.id == results.id]
        if held:
            latest = fuller_work(held[0], latest)
        others = (each for each in works_of(pupil) if each.id != results.id)
        changed.append(with_works(pupil, others) if held else pupil)
    return within_limits(
        tuple(with_works(p, (*works_of(p), latest)) if p.id == taker.id else p for p in changed)
    )


def within_limits(pupils: Pupils) -> Pupils:
    """The class's older results become totals, and its oldest totals go."""
    latest = sorted((each for pupil in pupils for each in works_of(pupil)), key=_age, reverse=True)
    kept: dict[str, Work] = {}
    answers = 0
    for place, work in enumerate(latest[:MAX_WORKS]):
        answers += _length(work)
        is_old = place >= MAX_IN_FULL or answers > MAX_ANSWERS_IN_FULL
        kept[work.id] = summary_of(work) if is_old and isinstance(work, Results) else work
    return tuple(
        with_works(pupil, (kept[each.id] for each in works_of(pupil) if each.id in kept))
        for pupil in pupils
    )


def _has_been(pupil: Pupil, player: str) -> bool:
    return any(each.player == player for each in pupil.results) or any(
        player.endswith(each.source) for each in pupil.standings
    )


def _age(work: Work) -> tuple[object, str]:
    return work.day, work.id


def _length(work: Work) -> int:
    return len(work.answers) if isinstance(work, Results) else work.answers


def _fullness(work: Work) -> tuple[int, bool, str]:
    return _length(work), isinstance(work, Results), str(work.to_json())
