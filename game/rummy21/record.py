"""A deal written down as JSON. Reading one back plays it through the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.fields import as_int, as_list, as_object, as_text, located, required
from game.errors import IllegalError, MalformedError
from game.rummy21 import play
from game.rummy21.cards import parse_card
from game.rummy21.state import MAX_SEATS, NGERTU_CARDS, Deal

VERSION = 1
GAME = "rummy21"
MAX_NAME = 1_000


class Record(NamedTuple):
    players: tuple[str, ...]
    deal: Deal


def to_json(record: Record) -> dict[str, Any]:
    """An unfinished deal has a null ending and null winners."""
    players, deal = record
    return {
        "version": VERSION,
        "game": GAME,
        "players": list(players),
        "first": deal.first,
        "hands": [[str(card) for card in hand[:2]] for hand in deal.hands],
        "turns": [
            {"seat": seat, "card": None if card is None else str(card)}
            for seat, card in deal.history
        ],
        **_result(deal),
    }


def from_json(value: object) -> Record:
    """Raises MalformedError or IllegalError, naming the turn at fault."""
    fields = as_object(value, "a record")
    version = as_int(required(fields, "version"), '"version"', least=1)
    if version > VERSION:
        raise MalformedError(f"a record of version {version} needs a newer PushPop")
    if required(fields, "game") != GAME:
        raise MalformedError(f'"game" must be "{GAME}", not {fields["game"]!r:.40}')
    names = as_list(required(fields, "players"), '"players"', MAX_SEATS)
    players = tuple(as_text(name, "a player's name", MAX_NAME) for name in names)
    hands = [
        [parse_card(card) for card in as_list(hand, "a hand as dealt", 2)]
        for hand in as_list(required(fields, "hands"), '"hands"', MAX_SEATS)
    ]
    if len(hands) != len(players):
        raise MalformedError(f"there are {len(players)} players, but {len(hands)} hands")
    deal = play.begin(hands, as_int(required(fields, "first"), '"first"'))
    turns = as_list(required(fields, "turns"), '"turns"', MAX_SEATS * NGERTU_CARDS)
    for number, turn in enumerate(turns, 1):
        with located(f"turn {number}"):
            deal = _play_turn(deal, as_object(turn, "a turn"))
    _check_result(deal, fields)
    return Record(players, deal)


def _result(deal: Deal) -> dict[str, object]:
    outcome = deal.outcome
    return {
        "totals": list(deal.totals),
        "ending": outcome.ending.value if outcome else None,
        "winners": list(outcome.winners) if outcome else None,
    }


def _play_turn(deal: Deal, fields: Mapping[str, object]) -> Deal:
    seat, card = as_int(required(fields, "seat"), '"seat"'), required(fields, "card")
    if deal.turn not in (seat, None):
        raise IllegalError(f"this turn belongs to seat {deal.turn}, not seat {seat}")
    return play.stand(deal) if card is None else play.draw(deal, parse_card(card))


def _check_result(deal: Deal, fields: Mapping[str, object]) -> None:
    for name, actual in _result(deal).items():
        claimed = required(fields, name)
        if isinstance(claimed, list):
            items = as_list(claimed, f'"{name}"', MAX_SEATS)
            claimed = [as_int(item, f'each of "{name}"') for item in items]
        if claimed != actual:
            given = "none, as the deal is not over" if actual is None else repr(actual)
            raise IllegalError(f'for "{name}" the rules give {given}, not {claimed!r:.60}')
