"""What the adult's page shows. Wins, losses and ratings are in `Player.opponents`."""

from collections.abc import Set
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.catalog import Kind
from game.maths.cards import DIVIDE
from game.maths.facts import facts_of, is_of_facts
from game.maths.skills import Skill
from game.maths.slips import SlipKind
from game.maths.topics import TOPICS, Topic, tables_of, topic_of_all_tables, topic_of_tables
from game.progress.facts import Standing, standing
from game.progress.misses import Miss
from game.progress.player import Player, SkillRecord, SlipRecord, Week
from game.progress.weeks import is_misdated, oldest_first
from game.pushpop.rules import PRESETS

LADDER = ("within20", "within50", "within100", "within1000", "classic", "tens")
ENOUGH_ANSWERS = 20
READY_ACCURACY, STRUGGLING_ACCURACY = 0.85, 0.5
READY_FACTS = 0.75
# In the order that schools teach them. The first three come together.
_TABLES = (2, 5, 10, 3, 4, 8, 6, 7, 9, 11, 12)
_FIRST_TABLES = frozenset(_TABLES[:3])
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


class TopicSuggestion(NamedTuple):
    topic: Topic
    reason: Reason
    # As in a `Suggestion`.
    answers: int
    right: int


def latest_misses(player: Player, today: date) -> list[Miss]:
    """The latest first. A misdated one counts as the oldest."""
    return sorted(player.misses, key=lambda miss: not is_misdated(miss.day, today))[::-1]


def known_facts(player: Player, topic: Topic) -> tuple[int, int]:
    """How many of a topic's facts are known, and how many it has: none, unless it is of facts."""
    facts = facts_of(topic) if is_of_facts(topic) else {}
    known = sum(standing(player, fact) in (Standing.KNOWN, Standing.QUICK) for fact in facts)
    return known, len(facts)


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


def plays_topics(player: Player) -> bool:
    """Whether a topic is the thing to suggest, rather than a preset of the Race."""
    return player.preferences.game is Kind.STARHUNT and bool(player.topics or not player.skills)


def suggest_topic(player: Player) -> TopicSuggestion:
    """Suggests a topic, one step at most from the one that the child has chosen."""
    chosen = player.preferences.topic
    record = player.topics.get(chosen, SkillRecord())
    answers, right = len(record.recent), record.recent.count("1")
    if record.answers < ENOUGH_ANSWERS or not answers:
        return TopicSuggestion(chosen, Reason.TOO_FEW_ANSWERS, record.answers, record.right)
    # Marks in the sky flatter accuracy, so a topic's facts must be known as well.
    if right / answers >= READY_ACCURACY and _has_the_facts(player, chosen):
        harder = _harder(player, chosen)
        reason = Reason.READY_FOR_MORE if harder else Reason.AT_THE_TOP
        return TopicSuggestion(harder or chosen, reason, answers, right)
    if right / answers < STRUGGLING_ACCURACY and (easier := _easier(chosen)):
        return TopicSuggestion(easier, Reason.EASIER_FOR_NOW, answers, right)
    return TopicSuggestion(chosen, Reason.KEEP_PRACTISING, answers, right)


def _has_the_facts(player: Player, topic: Topic) -> bool:
    known, facts = known_facts(player, topic)
    return known >= READY_FACTS * facts


def _harder(player: Player, topic: Topic) -> Topic | None:
    """Tables are begun with the first three, and go on one at a time."""
    if tables_of(topic) and topic.id not in TOPICS:
        others = (_with_tables(topic, {each}) for each in _TABLES if each not in tables_of(topic))
        return next((each for each in others if not _has_the_facts(player, each)), _listed(topic))
    harder = _beside(topic, 1)
    return _with_tables(harder, _FIRST_TABLES) if harder and tables_of(harder) else harder


def _easier(topic: Topic) -> Topic | None:
    if set(tables_of(topic)) - _FIRST_TABLES:
        return _with_tables(topic, _FIRST_TABLES)
    return _beside(topic, -1)


def _with_tables(like: Topic, tables: Set[int]) -> Topic:
    return topic_of_tables(DIVIDE in like.operations, frozenset(tables))


def _listed(topic: Topic) -> Topic:
    """Itself, or for some tables the topic of them all."""
    return topic_of_all_tables(DIVIDE in topic.operations) if tables_of(topic) else topic


def _beside(topic: Topic, step: int) -> Topic | None:
    place = list(TOPICS).index(_listed(topic).id) + step
    return list(TOPICS.values())[place] if 0 <= place < len(TOPICS) else None


def _skills_new_at(rung: int) -> set[Skill]:
    """The skills that this preset adds to the one below, as easier ones say little about it."""
    if rung == 0:
        return set(PRESETS[LADDER[0]].skills)
    here, below = (set(PRESETS[LADDER[at]].skills) for at in (rung, rung - 1))
    return here - below or _skills_new_at(rung - 1)
