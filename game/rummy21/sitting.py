"""A match on one device, with all that is needed to go on from the very same moment."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.core.chance import derive
from game.core.fields import as_int, as_list, as_text, required
from game.errors import MalformedError
from game.maths.attempt import TRIES, Attempt
from game.maths.sums import Answer
from game.pushpop.sitting import Seat
from game.rummy21 import play
from game.rummy21.cards import Hand
from game.rummy21.state import MAX_SEATS, NGERTU_CARDS, Deal

VERSION = 1
KIND = "rummy21"
MAX_DEALS = 100
_DRAW, _STAND = "d", "s"


class Working(NamedTuple):
    """How far a child has come with one addition."""

    ace_decided: bool = False
    attempt: Attempt = Attempt()


@dataclass(frozen=True)
class Sitting:
    seed: int
    seats: tuple[Seat, ...]
    # How many deals the match has.
    length: int
    # A lesson goes on until the child has had a choice.
    lesson: bool = False
    # The winners of each deal that is put away.
    won: tuple[tuple[int, ...], ...] = ()
    # This deal's turns, a letter each.
    choices: str = ""
    # The seats that have totalled all the cards they now hold.
    counted: frozenset[int] = frozenset()
    working: Working = Working()  # noqa: RUF009  (immutable)
    stars: int = 0

    @property
    def is_over(self) -> bool:
        return len(self.won) >= self.length

    @property
    def is_under_way(self) -> bool:
        """Whether it is unfinished, and more has happened than the first deal of the cards."""
        begun = bool(self.won or self.choices or self.counted) or self.working != Working()
        return begun and not self.is_over

    @property
    def deal_seed(self) -> int:
        return derive(self.seed, "deal", len(self.won))

    @cached_property
    def pack(self) -> Hand:
        return play.seeded_pack(self.deal_seed)

    @cached_property
    def deal(self) -> Deal:
        deal = play.deal_from(self.pack, len(self.seats), len(self.won) % len(self.seats))
        for choice in self.choices:
            deal = play.act(deal, self.pack, choice == _DRAW)
        return deal

    def acted(self, draws: bool) -> "Sitting":
        counted = self.counted - {self.deal.turn} if draws else self.counted
        choices = self.choices + (_DRAW if draws else _STAND)
        return replace(self, choices=choices, counted=counted, working=Working())

    def counted_by(self, seat: int, stars: int) -> "Sitting":
        return replace(
            self, counted=self.counted | {seat}, working=Working(), stars=self.stars + stars
        )

    def put_away(self) -> "Sitting":
        """On from a finished deal, to the next or to the end of the match."""
        outcome = self.deal.outcome
        assert outcome is not None
        won = (*self.won, outcome.winners)
        return Sitting(self.seed, self.seats, self.length, self.lesson, won, stars=self.stars)


def leaders(won: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """The seats with the most points, given each deal's winners. Nobody leads with none."""
    points = Counter(seat for winners in won for seat in winners)
    return tuple(seat for seat in sorted(points) if points[seat] == max(points.values()))


def to_json(sitting: Sitting) -> dict[str, Any]:
    ace_decided, attempt = sitting.working
    return {
        "version": VERSION,
        "kind": KIND,
        "seed": str(sitting.seed),
        "seats": [list(seat) for seat in sitting.seats],
        "length": sitting.length,
        "lesson": sitting.lesson,
        "won": [list(winners) for winners in sitting.won],
        "choices": sitting.choices,
        "counted": sorted(sitting.counted),
        "ace_decided": ace_decided,
        "wrong": [answer.result for answer in attempt.wrong],
        "helped": attempt.helped,
        "stars": sitting.stars,
    }


def from_json(fields: Mapping[str, object]) -> Sitting:
    """Plays the choices through the rules again. Raises PushPopError."""
    if fields.get("version") != VERSION or fields.get("kind") != KIND:
        raise MalformedError("this is not a match that this PushPop can go on with")
    seats = tuple(map(_seat, as_list(required(fields, "seats"), "the seats", MAX_SEATS)))
    play.check_seats(len(seats))
    most_turns = len(seats) * NGERTU_CARDS

    def seat_numbers(value: object) -> tuple[int, ...]:
        items = as_list(value, "a list of seats", len(seats))
        return tuple(as_int(item, "a seat", most=len(seats) - 1) for item in items)

    length = as_int(required(fields, "length"), "the length", 1, MAX_DEALS)
    wrong = as_list(required(fields, "wrong"), "the wrong answers", TRIES - 1)
    tries = tuple(Answer(as_int(each, "an answer", most=999)) for each in wrong)
    sitting = Sitting(
        _seed(required(fields, "seed")),
        seats,
        length,
        fields.get("lesson") is True,
        tuple(map(seat_numbers, as_list(required(fields, "won"), "the winners", length))),
        as_text(required(fields, "choices"), "the choices", most_turns),
        frozenset(seat_numbers(required(fields, "counted"))),
        Working(fields.get("ace_decided") is True, Attempt(tries, fields.get("helped") is True)),
        as_int(required(fields, "stars"), "the stars"),
    )
    if sitting.choices != "".join(_DRAW if turn.card else _STAND for turn in sitting.deal.history):
        raise MalformedError("the saved match does not fit its cards")
    return sitting


def _seed(value: object) -> int:
    try:
        return int(as_text(value, "the seed", 100))
    except ValueError as error:
        raise MalformedError("the seed must be a whole number") from error


def _seat(value: object) -> Seat:
    names = as_list(value, "a seat", len(Seat._fields))
    return Seat(*(None if name is None else as_text(name, "a seat", 40) for name in names))
