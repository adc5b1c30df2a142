"""A game written down as JSON. Reading one back plays it through the rules."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from game.core.codec import (
    Format,
    Mark,
    Most,
    decode,
    encode,
)
from game.core.fields import as_object, located, required
from game.core.records import MAX_TRICKS, PlayerName, check_length, check_winner
from game.errors import IllegalError, MalformedError
from game.maths.cards import Card, Op
from game.pushpop import play
from game.pushpop.rules import MAX_NUMBER, MAX_SEATS, PRESETS, SpeltOut, preset
from game.pushpop.state import Game

_MAX_CARDS = MAX_NUMBER * len(Op)


class Record(NamedTuple):
    players: tuple[str, ...]
    game: Game


_BySeat = Annotated[tuple[int, ...], Most(MAX_SEATS)]
_Hand = Annotated[tuple[Card, ...], Most(_MAX_CARDS)]


class _Trick(NamedTuple):
    throws: Annotated[tuple[Card | None, ...], Most(MAX_SEATS)]
    winner: int
    card: Card
    target: int
    scores: _BySeat


class _Round(NamedTuple):
    hands: Annotated[tuple[_Hand, ...], Most(MAX_SEATS)]
    # Tricks and rounds are read as they are played, so that an error can say where it is.
    tricks: Annotated[tuple[object, ...], Most(_MAX_CARDS)]


@dataclass(frozen=True, kw_only=True)
class _Written:
    preset: Annotated[str | None, Mark.OPTIONAL]
    rules: SpeltOut | None = None
    players: Annotated[tuple[PlayerName, ...], Most(MAX_SEATS)]
    teams: _BySeat | None = None
    winner: int | None
    rounds: Annotated[tuple[object, ...], Most(MAX_TRICKS)]


_FORMAT = Format("record", _Written)


def to_json(record: Record) -> dict[str, Any]:
    """The record as JSON values. An unfinished game has a null winner."""
    game = record.game
    tricks: list[list[_Trick]] = [[] for _ in game.deals]
    for each in game.history:
        tricks[each.round - 1].append(
            _Trick(each.throws, each.winner, each.move.card, each.move.target, each.scores)
        )
    is_preset = PRESETS.get(game.rules.preset or "") == game.rules
    written = _Written(
        preset=game.rules.preset if is_preset else None,
        rules=None if is_preset else game.rules,
        players=record.players,
        teams=None if game.teams == tuple(game.seats) else game.teams,
        winner=game.outcome.winner if game.outcome else None,
        rounds=tuple(map(_Round, game.deals, map(tuple, tricks))),
    )
    return {"version": _FORMAT.version, **encode(written)}


def from_json(value: object) -> Record:
    """Reads a record. Raises MalformedError or IllegalError, naming the round and the trick."""
    written = _FORMAT.read(value, required(as_object(value, "a record"), "version"))
    if (written.preset is None) == (written.rules is None):
        raise MalformedError('a record needs either a "preset" or "rules", and not both')
    rules = written.rules or preset(written.preset)
    game = play.new_game(rules, len(written.players), written.teams)
    for number, entry in enumerate(written.rounds, 1):
        game = _play_round(game, entry, number)
    winner = game.outcome.winner if game.outcome else None
    check_winner(written.winner, winner, len(game.scores), game.has_won)
    return Record(written.players, game)


def _play_round(game: Game, value: object, number: int) -> Game:
    with located(f"round {number}"):
        written: _Round = decode(_Round, value, strict=False, what="a round")
        game = play.deal(game, written.hands)
    for count, trick in enumerate(written.tricks, 1):
        with located(f"round {number}, trick {count}"):
            game = _play_trick(game, decode(_Trick, trick, strict=False, what="a trick"))
    return game


def _play_trick(game: Game, trick: _Trick) -> Game:
    check_length(game.trick)
    game = play.throw(game, trick.throws)
    if trick.winner != game.mover:
        raise IllegalError(f"seat {game.mover} wins this trick, not seat {trick.winner}")
    game = play.move(game, play.find_move(game, trick.card, trick.target))
    if trick.scores != game.scores:
        raise IllegalError(
            f"the move gives the scores {list(game.scores)}, not {list(trick.scores)}"
        )
    return game
