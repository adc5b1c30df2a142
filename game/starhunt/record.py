"""A game of Star Hunt written down as JSON. Reading one back plays it through the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from game.core.codec import Format, Most, decode, encode
from game.core.fields import as_object, located, required
from game.core.records import MAX_TRICKS, PlayerName, check_length, check_winner, naming
from game.errors import IllegalError
from game.maths.exact import ExactCard
from game.maths.numbers import decimal_text
from game.maths.topics import Topic
from game.starhunt import play
from game.starhunt.rules import CACTUS, GOLDEN, MOST_CARDS, SEATS, Rules, Twist
from game.starhunt.state import MOST_MARKS, Game, Sky, SkyMark, Throws, Trick, Written

GAME = "starhunt"


class Record(NamedTuple):
    players: tuple[str, ...]
    game: Game


_Hand = Annotated[tuple[ExactCard, ...], Most(MOST_CARDS)]


class _Trick(NamedTuple):
    balloons: tuple[Written, Written]
    marks: Annotated[Mapping[Written, Annotated[int, Most(GOLDEN, CACTUS)]], Most(MOST_MARKS)]
    throws: Throws
    winner: int
    card: ExactCard
    target: int
    result: Written
    points: tuple[int, int]

    @staticmethod
    def of(trick: Trick) -> "_Trick":
        balloons, marks = trick.sky
        return _Trick(balloons, dict(marks), trick.throws, trick.winner, *trick.move, trick.points)

    @property
    def sky(self) -> Sky:
        return Sky(self.balloons, tuple(map(SkyMark._make, sorted(self.marks.items()))))


class _Round(NamedTuple):
    hands: tuple[_Hand, _Hand]
    # Tricks and rounds are read one by one, so that an error can say where it is.
    tricks: Annotated[tuple[object, ...], Most(MOST_CARDS)]


@dataclass(frozen=True, kw_only=True)
class _Written:
    game: Annotated[object, naming(GAME)]
    topic: Topic
    twists: Annotated[frozenset[Twist], Most(len(Twist))]
    # Only where it is not the usual one.
    goal: int | None = None
    players: tuple[PlayerName, PlayerName]
    winner: int | None
    rounds: Annotated[tuple[object, ...], Most(MAX_TRICKS)]


_FORMAT = Format("record", _Written)


def to_json(record: Record) -> dict[str, Any]:
    """The record as JSON values. An unfinished game has a null winner."""
    (first, second), game, rules = record.players, record.game, record.game.rules
    tricks: list[list[_Trick]] = [[] for _ in game.deals]
    for each in game.history:
        tricks[each.round - 1].append(_Trick.of(each))
    written = _Written(
        game=GAME,
        topic=rules.topic,
        twists=rules.twists,
        goal=None if rules.goal == replace(rules, own_goal=None).goal else rules.goal,
        players=(first, second),
        winner=game.outcome.winner if game.outcome else None,
        rounds=tuple(
            _Round((hands[0], hands[1]), tuple(played))
            for hands, played in zip(game.deals, tricks, strict=True)
        ),
    )
    return {"version": _FORMAT.version, **encode(written)}


def from_json(value: object) -> Record:
    """Reads a record. Raises MalformedError or IllegalError, naming the round and the trick."""
    written = _FORMAT.read(value, required(as_object(value, "a record"), "version"))
    game = play.new_game(Rules(written.topic, written.twists, written.goal))
    for number, entry in enumerate(written.rounds, 1):
        game = _play_round(game, entry, number)
    winner = game.outcome.winner if game.outcome else None
    check_winner(written.winner, winner, len(SEATS), game.has_won)
    return Record(written.players, game)


def _play_round(game: Game, value: object, number: int) -> Game:
    with located(f"round {number}"):
        hands, entries = decode(_Round, value, strict=False, what="a round")
    tricks: list[_Trick] = []
    for count, entry in enumerate(entries, 1):
        with located(f"round {number}, trick {count}"):
            tricks.append(decode(_Trick, entry, strict=False, what="a trick"))
    with located(f"round {number}"):
        sums = play.set_holding(game.rules, hands, tricks[0].sky if tricks else None)
        game = play.deal(game, sums, hands)
    for count, trick in enumerate(tricks, 1):
        with located(f"round {number}, trick {count}"):
            game = _play_trick(game, trick)
    return game


def _play_trick(game: Game, trick: _Trick) -> Game:
    check_length(game.trick)
    game = play.throw(play.hang(game, trick.sky), trick.throws)
    if trick.winner != game.trick_winner:
        raise IllegalError(f"seat {game.trick_winner} wins this trick, not seat {trick.winner}")
    move = play.find_move(game, trick.card, trick.target)
    if trick.result != move.result:
        right, given = decimal_text(move.result), decimal_text(trick.result)
        raise IllegalError(f"the move's result is {right}, not {given}")
    game = play.move(game, move)
    if trick.points != game.points:
        raise IllegalError(
            f"the move gives the points {list(game.points)}, not {list(trick.points)}"
        )
    return game
