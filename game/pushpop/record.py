"""A game written down as JSON. Reading one back plays it through the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.fields import as_int, as_list, as_object, as_text, located, required
from game.errors import IllegalError, MalformedError
from game.maths.cards import Card, Op, parse_card
from game.pushpop import play
from game.pushpop.rules import MAX_NUMBER, MAX_SEATS, PRESETS, Rules, preset
from game.pushpop.state import Game, Trick

VERSION = 1
MAX_TRICKS = 10_000
MAX_NAME = 1_000
_MAX_CARDS = MAX_NUMBER * len(Op)


class Record(NamedTuple):
    players: tuple[str, ...]
    game: Game


def to_json(record: Record) -> dict[str, Any]:
    """An unfinished game has a null winner, and stops at its last move or deal."""
    players, game = record
    rounds: list[dict[str, Any]] = [
        {"hands": [[str(card) for card in hand] for hand in hands], "tricks": []}
        for hands in game.deals
    ]
    for trick in game.history:
        rounds[trick.round - 1]["tricks"].append(_trick_to_json(trick))
    written: dict[str, Any] = {"version": VERSION, "preset": game.rules.preset}
    if PRESETS.get(game.rules.preset or "") != game.rules:
        written |= {"preset": None, "rules": rules_to_json(game.rules)}
    written["players"] = list(players)
    if game.teams != tuple(game.seats):
        written["teams"] = list(game.teams)
    return written | {"winner": game.outcome.winner if game.outcome else None, "rounds": rounds}


def from_json(value: object) -> Record:
    """Raises MalformedError or IllegalError, naming the round and the trick at fault."""
    fields = as_object(value, "a record")
    version = as_int(required(fields, "version"), '"version"', least=1)
    if version > VERSION:
        raise MalformedError(f"a record of version {version} needs a newer PushPop")
    names = as_list(required(fields, "players"), '"players"', MAX_SEATS)
    players = tuple(as_text(name, "a player's name", MAX_NAME) for name in names)
    teams = None if fields.get("teams") is None else _seat_numbers(fields, "teams")
    game = play.new_game(_rules_of(fields), len(players), teams)
    for number, entry in enumerate(as_list(required(fields, "rounds"), '"rounds"', MAX_TRICKS), 1):
        game = _play_round(game, entry, number)
    _check_winner(game, required(fields, "winner"))
    return Record(players, game)


def rules_to_json(rules: Rules) -> dict[str, Any]:
    return {
        "numbers": list(rules.numbers),
        "operations": [op.letter for op in rules.operations],
        "hand": rules.hand,
        "start": rules.start,
        "goal": rules.goal,
        "cap": rules.cap,
    }


def rules_from_json(value: object) -> Rules:
    fields = as_object(value, '"rules"')
    with located("rules"):
        numbers = as_list(required(fields, "numbers"), '"numbers"', MAX_NUMBER)
        letters = as_list(required(fields, "operations"), '"operations"', len(Op))
        return Rules(
            numbers=tuple(as_int(number, "a card's number") for number in numbers),
            operations=tuple(_operation(letter) for letter in letters),
            hand=_number(fields, "hand"),
            start=_number(fields, "start"),
            goal=_number(fields, "goal"),
            cap=None if fields.get("cap") is None else _number(fields, "cap"),
        )


def _trick_to_json(trick: Trick) -> dict[str, Any]:
    return {
        "throws": [None if card is None else str(card) for card in trick.throws],
        "winner": trick.winner,
        "card": str(trick.move.card),
        "target": trick.move.target,
        "scores": list(trick.scores),
    }


def _rules_of(fields: Mapping[str, object]) -> Rules:
    name, spelt_out = fields.get("preset"), fields.get("rules")
    if (name is None) == (spelt_out is None):
        raise MalformedError('a record needs either a "preset" or "rules", and not both')
    return rules_from_json(spelt_out) if name is None else preset(name)


def _play_round(game: Game, value: object, number: int) -> Game:
    with located(f"round {number}"):
        fields = as_object(value, "a round")
        hands = as_list(required(fields, "hands"), '"hands"', MAX_SEATS)
        game = play.deal(game, [_hand(hand) for hand in hands])
        tricks = as_list(required(fields, "tricks"), '"tricks"', _MAX_CARDS)
    for count, trick in enumerate(tricks, 1):
        with located(f"round {number}, trick {count}"):
            game = _play_trick(game, as_object(trick, "a trick"))
    return game


def _play_trick(game: Game, fields: Mapping[str, object]) -> Game:
    if game.trick >= MAX_TRICKS:
        raise MalformedError(f"a record may have {MAX_TRICKS:,} tricks at most")
    throws = as_list(required(fields, "throws"), '"throws"', MAX_SEATS)
    game = play.throw(game, [None if card is None else parse_card(card) for card in throws])
    winner = _number(fields, "winner")
    if winner != game.mover:
        raise IllegalError(f"seat {game.mover} wins this trick, not seat {winner}")
    card, target = parse_card(required(fields, "card")), _number(fields, "target")
    game = play.move(game, play.find_move(game, card, target))
    scores = _seat_numbers(fields, "scores")
    if scores != list(game.scores):
        raise IllegalError(f"the move gives the scores {list(game.scores)}, not {scores}")
    return game


def _check_winner(game: Game, claimed: object) -> None:
    if claimed is None:
        if game.outcome:
            raise IllegalError(f"seat {game.outcome.winner} wins the game, but no winner is given")
        return
    seat = as_int(claimed, '"winner"', most=len(game.scores) - 1)
    if game.outcome is None:
        raise IllegalError(f"seat {seat} is given as the winner, but the game is not over")
    if not game.has_won(seat):
        raise IllegalError(f"seat {game.outcome.winner} wins the game, not seat {seat}")


def _hand(value: object) -> list[Card]:
    return [parse_card(card) for card in as_list(value, "a hand", _MAX_CARDS)]


def _operation(letter: object) -> Op:
    for op in Op:
        if op.letter == letter:
            return op
    raise MalformedError(f"{letter!r:.40} is not an operation: write +, -, x or /")


def _number(fields: Mapping[str, object], name: str) -> int:
    return as_int(required(fields, name), f'"{name}"')


def _seat_numbers(fields: Mapping[str, object], name: str) -> list[int]:
    items = as_list(required(fields, name), f'"{name}"', MAX_SEATS)
    return [as_int(item, f'each of "{name}"') for item in items]
