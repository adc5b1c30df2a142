"""The pupils of a class, and what leads from one list of them to the next."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from game.classroom.ids import Id
from game.classroom.results import Grade, Results
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.names import MAX_PUPILS, name_words
from game.classroom.roster.standing import Level, Standing, levels_in, standing_of
from game.classroom.summary import Summary, summary_of
from game.core.codec import Called, Most, adding, stored
from game.maths.skills import SKILLS, Skill
from game.progress.player import MAX_NAME_LENGTH, Player

MAX_SOURCES = 8


@stored(adding(results=[], earlier=[]))
@dataclass(frozen=True)
class Pupil:
    # It never changes.
    id: Id
    name: Annotated[str, Most(MAX_NAME_LENGTH)]
    # One for each player that the child has been, on any device. The latest news comes last.
    standings: Annotated[tuple[Standing, ...], Most(MAX_SOURCES), Called("progress")] = ()
    # Homeworks and lessons, the latest last.
    results: tuple[Results, ...] = ()
    # Those that came before `results`, of which only the totals are kept.
    earlier: tuple[Summary, ...] = ()

    @property
    def summaries(self) -> tuple[Summary, ...]:
        """Every homework and lesson, old or new."""
        return (*self.earlier, *map(summary_of, self.results))

    @property
    def answers(self) -> int:
        """In their progress alone. A teacher is shown `totals`."""
        return sum(standing.answers for standing in self.standings)

    @property
    def right(self) -> int:
        return sum(standing.right for standing in self.standings)

    @property
    def totals(self) -> tuple[int, int]:
        """Answers, and those right first time. Progress may hold the results, so they don't add."""
        works = self.summaries
        given = sum(work.answers for work in works)
        missed = sum(work.grades[Grade.MISSED] for work in works)
        return max((self.answers, self.right), (given, given - missed))

    @cached_property
    def levels(self) -> Mapping[Skill, Level]:
        """Of the skills that they have tried: by their latest progress, or else their results."""
        levels = levels_in(self.results)
        for standing in self.standings:
            levels |= standing.levels
        return levels

    def level(self, skill: Skill) -> Level:
        return self.levels.get(skill, Level.UNTRIED)

    def needs_help_with(self) -> list[Skill]:
        return [skill for skill in SKILLS if self.level(skill) is Level.NEEDS_HELP]


Pupils = tuple[Pupil, ...]


def with_added(pupils: Pupils, new: Iterable[Pupil]) -> Pupils:
    everyone = (*pupils, *new)
    if len(everyone) > MAX_PUPILS:
        message = f"that would make {len(everyone):,} pupils, and the list holds {MAX_PUPILS}"
        raise RosterError(Problem.TOO_MANY, message)
    return everyone


def not_yet_listed(pupils: Pupils, incoming: Sequence[Pupil]) -> list[Pupil]:
    """The incoming pupils who are new. Each listed pupil matches only one, so namesakes stay."""
    spellings = Counter(pupil.name for pupil in pupils)
    unmatched = []
    for pupil in incoming:
        if spellings[pupil.name]:
            spellings[pupil.name] -= 1
        else:
            unmatched.append(pupil)
    alike = Counter(map(name_words, spellings.elements()))
    new = []
    for pupil in unmatched:
        if alike[words := name_words(pupil.name)]:
            alike[words] -= 1
        else:
            new.append(pupil)
    return new


def owner_of(pupils: Pupils, standing: Standing, name: str = "") -> Pupil | None:
    """Whose progress this certainly is. `name` is the player's own, which a code lacks."""
    holders = [pupil for pupil in pupils if any(map(standing.shares_source, pupil.standings))]
    if holders:
        return holders[0] if len(holders) == 1 else None
    named = named_pupil(pupils, name)
    # A second player of one name may be another child.
    return named if named and not named.standings else None


def named_pupil(pupils: Sequence[Pupil], name: str) -> Pupil | None:
    """The one pupil whom a name can mean. "Ana" may be Ana or Ana López."""
    words = name_words(name)
    fitting = [pupil for pupil in pupils if words and set(words) <= set(name_words(pupil.name))]
    return fitting[0] if len(fitting) == 1 and name_words(fitting[0].name) == words else None


def listed_pupil(pupils: Pupils, pupil_id: str) -> Pupil:
    pupil = next((each for each in pupils if each.id == pupil_id), None)
    if pupil is None:
        raise RosterError(Problem.NO_SUCH_PUPIL, "that pupil is no longer on the class list")
    return pupil


def with_standing(pupils: Pupils, pupil_id: str, standing: Standing) -> Pupils:
    """Gives a standing to a pupil who has no later one, and takes it from any other holder."""
    taker = listed_pupil(pupils, pupil_id)
    mine = [each for each in taker.standings if standing.shares_source(each)]
    held = mine or [e for pupil in pupils for e in pupil.standings if standing.shares_source(e)]
    known = held[0] if len(held) == 1 or mine else None
    latest = standing
    if known:
        fuller = standing if standing.answers > known.answers else known
        latest = fuller._replace(source=max(standing.source, known.source, key=len))

    def changed(pupil: Pupil) -> Pupil:
        if pupil is not taker and not any(each is known for each in pupil.standings):
            return pupil
        if pupil is taker and mine and latest.answers == mine[0].answers:
            in_place = (latest if each is known else each for each in pupil.standings)
            return replace(pupil, standings=tuple(in_place))
        others = tuple(each for each in pupil.standings if each is not known)
        standings = (*others, latest)[-MAX_SOURCES:] if pupil is taker else others
        return replace(pupil, standings=standings)

    return tuple(map(changed, pupils))


def with_players(
    pupils: Pupils, players: Sequence[Player], has_own_name: Callable[[Player], bool]
) -> Pupils:
    """For a report: a device's own players count toward their pupils, or follow the list.

    Beside a class list, a player who never gave a name is the teacher, trying the game.
    """
    namesakes = Counter(name_words(player.name) for player in players)
    unlisted = []
    for player in players:
        standing = standing_of(player)
        telling_name = player.name if namesakes[name_words(player.name)] == 1 else ""
        if owner := owner_of(pupils, standing, telling_name):
            pupils = with_standing(pupils, owner.id, standing)
        elif has_own_name(player) or (standing.answers and not pupils):
            unlisted.append(Pupil(player.id, player.name, (standing,)))
    return (*pupils, *unlisted)
