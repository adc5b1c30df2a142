"""A game under way on one device, with all that is needed to go on from the very same moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.core.fields import as_int, as_list, as_object, as_text, required
from game.errors import MalformedError
from game.maths.attempt import TRIES, Attempt
from game.maths.cards import Card
from game.maths.sums import Answer
from game.pushpop import play
from game.pushpop.record import rules_from_json, rules_to_json
from game.pushpop.rules import MAX_SEATS, Rules, preset
from game.pushpop.state import Game, Move, Phase

VERSION = 1
KIND = "pushpop"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCD"
_MOST_CHOICES = 100_000


class Seat(NamedTuple):
    """A bot by its name, a saved player by their id, or with neither a guest."""

    bot: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Sitting:
    seed: int
    seats: tuple[Seat, ...]
    game: Game
    # Every choice so far, as one digit each: its place in the hand, or among the moves.
    choices: str = ""
    # The cards thrown face down so far in this trick, in seat order.
    face_down: tuple[Card | None, ...] = ()
    # The move that is waiting for its sum to be worked out.
    chosen: Move | None = None
    attempt: Attempt = Attempt()  # noqa: RUF009  (immutable)
    stars: int = 0

    @staticmethod
    def begin(
        rules: Rules, seats: tuple[Seat, ...], seed: int, teams: tuple[int, ...] | None = None
    ) -> "Sitting":
        return Sitting(seed, seats, play.new_game(rules, len(seats), teams))

    @property
    def thrower(self) -> int:
        """Whose card is due."""
        start = len(self.face_down)
        return next(seat for seat in self.game.seats[start:] if self.game.hands[seat])

    def dealt(self) -> "Sitting":
        return replace(self, game=play.deal_seeded(self.game, self.seed))

    def threw(self, card: Card) -> "Sitting":
        """The last card to be thrown reveals them all."""
        seat, hands = self.thrower, self.game.hands
        choices = self.choices + _DIGITS[hands[seat].index(card)]
        down = (*self.face_down, *[None] * (seat - len(self.face_down)), card)
        if any(hands[seat + 1 :]):
            return replace(self, choices=choices, face_down=down)
        game = play.throw(self.game, (*down, *[None] * (len(hands) - len(down))))
        return replace(self, choices=choices, face_down=(), game=game)

    def moved(self, move: Move, stars: int = 0) -> "Sitting":
        game = play.move(self.game, move)
        choices = self.choices + _DIGITS[self.game.moves.index(move)]
        return Sitting(self.seed, self.seats, game, choices, stars=self.stars + stars)


def to_json(sitting: Sitting) -> dict[str, Any]:
    game = sitting.game
    return {
        "version": VERSION,
        "kind": KIND,
        "seed": str(sitting.seed),
        "rules": game.rules.preset or rules_to_json(game.rules),
        "seats": [list(seat) for seat in sitting.seats],
        "teams": list(game.teams),
        "choices": sitting.choices,
        "chosen": None if sitting.chosen is None else game.moves.index(sitting.chosen),
        "wrong": [list(answer) for answer in sitting.attempt.wrong],
        "helped": sitting.attempt.helped,
        "stars": sitting.stars,
    }


def from_json(fields: Mapping[str, object]) -> Sitting:
    """A game that can go on. Raises PushPopError."""
    sitting = replayed(fields)
    if sitting.game.phase is Phase.OVER:
        raise MalformedError("the saved game is over")
    return sitting


def replayed(fields: Mapping[str, object]) -> Sitting:
    """Plays the choices through the rules again, perhaps to the end. Raises PushPopError."""
    if fields.get("version") != VERSION or fields.get("kind") != KIND:
        raise MalformedError("this is not a game that this PushPop can go on with")
    try:
        return _resumed(fields)
    except (IndexError, ValueError, StopIteration) as error:
        raise MalformedError("the saved game does not fit its cards") from error


def _resumed(fields: Mapping[str, object]) -> Sitting:
    def items(name: str, most: int) -> list[object]:
        return as_list(required(fields, name), name, most)

    named = required(fields, "rules")
    sitting = Sitting.begin(
        preset(named) if isinstance(named, str) else rules_from_json(as_object(named, "rules")),
        tuple(map(_seat, items("seats", MAX_SEATS))),
        int(as_text(required(fields, "seed"), "the seed", 100)),
        tuple(as_int(team, "a team") for team in items("teams", MAX_SEATS)),
    )
    for digit in as_text(required(fields, "choices"), "the choices", _MOST_CHOICES):
        if sitting.game.phase is Phase.DEAL:
            sitting = sitting.dealt()
        game, place = sitting.game, _DIGITS.index(digit)
        if game.phase is Phase.MOVE:
            sitting = sitting.moved(game.moves[place])
        else:
            sitting = sitting.threw(game.hands[sitting.thrower][place])
    chosen = fields.get("chosen")
    return replace(
        sitting,
        chosen=None if chosen is None else sitting.game.moves[as_int(chosen, "the move")],
        attempt=Attempt(
            tuple(map(_answer, items("wrong", TRIES - 1))), fields.get("helped") is True
        ),
        stars=as_int(required(fields, "stars"), "the stars"),
    )


def _seat(value: object) -> Seat:
    bot, player = (each and as_text(each, "a seat", 40) for each in as_list(value, "a seat", 2))
    return Seat(str(bot) if bot else None, str(player) if player else None)


def _answer(value: object) -> Answer:
    result, remainder = (as_int(each, "an answer") for each in as_list(value, "an answer", 2))
    return Answer(result, remainder)
