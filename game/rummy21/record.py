"""A deal written down as JSON. Reading one back plays it through the rules."""

from typing import Annotated, Any, NamedTuple

from game.core.codec import (
    Format,
    Most,
    decode,
    encode,
)
from game.core.fields import as_object, located, required
from game.core.records import PlayerName, naming
from game.errors import IllegalError, MalformedError
from game.rummy21 import play
from game.rummy21.cards import Card, Hand
from game.rummy21.state import MAX_SEATS, NGERTU_CARDS, Deal

GAME = "rummy21"


class Record(NamedTuple):
    players: tuple[str, ...]
    deal: Deal


_BySeat = Annotated[tuple[int, ...], Most(MAX_SEATS)]


class _Turn(NamedTuple):
    seat: int
    # None is standing.
    card: Card | None


class _Written(NamedTuple):
    game: Annotated[object, naming(GAME)]
    players: Annotated[tuple[PlayerName, ...], Most(MAX_SEATS)]
    first: int
    hands: Annotated[tuple[Annotated[Hand, Most(2)], ...], Most(MAX_SEATS)]
    # They are read as they are played, so that an error can say which it is in.
    turns: Annotated[tuple[object, ...], Most(MAX_SEATS * NGERTU_CARDS)]
    totals: _BySeat
    ending: str | None
    winners: _BySeat | None


_FORMAT = Format("record", _Written)


def to_json(record: Record) -> dict[str, Any]:
    """The record as JSON values. An unfinished deal has a null ending and null winners."""
    deal = record.deal
    written = _Written(
        game=GAME,
        players=record.players,
        first=deal.first,
        hands=tuple(hand[:2] for hand in deal.hands),
        turns=tuple(_Turn(seat, card) for seat, card in deal.history),
        **_result(deal),
    )
    return {"version": _FORMAT.version, **encode(written)}


def from_json(value: object) -> Record:
    """Reads a record. Raises MalformedError or IllegalError, naming the turn at fault."""
    written = _FORMAT.read(value, required(as_object(value, "a record"), "version"))
    players, hands = written.players, written.hands
    if len(hands) != len(players):
        raise MalformedError(f"there are {len(players)} players, but {len(hands)} hands")
    deal = play.begin(hands, written.first)
    for number, turn in enumerate(written.turns, 1):
        with located(f"turn {number}"):
            deal = _play_turn(deal, decode(_Turn, turn, strict=False, what="a turn"))
    for name, actual in _result(deal).items():
        if (claimed := getattr(written, name)) != actual:
            given = "none, as the deal is not over" if actual is None else repr(encode(actual))
            raise IllegalError(f'for "{name}" the rules give {given}, not {encode(claimed)!r:.60}')
    return Record(players, deal)


def _result(deal: Deal) -> dict[str, Any]:
    outcome = deal.outcome
    return {
        "totals": deal.totals,
        "ending": outcome.ending.value if outcome else None,
        "winners": outcome.winners if outcome else None,
    }


def _play_turn(deal: Deal, turn: _Turn) -> Deal:
    if deal.turn not in (turn.seat, None):
        raise IllegalError(f"this turn belongs to seat {deal.turn}, not seat {turn.seat}")
    return play.stand(deal) if turn.card is None else play.draw(deal, turn.card)
