"""A hint for a throw or a move. The same view always gets the same hint."""

from enum import Enum
from typing import NamedTuple

from ai.pushpop import tactics
from ai.pushpop.coach.options import Option, best_without, option_of
from ai.pushpop.nash.strategy import best_move, throw_chances
from game.errors import IllegalError
from game.maths.cards import Card, Hand
from game.pushpop.state import Move
from game.pushpop.view import View

# Level 5 throws a card at least this often for it to be named as another good one.
_ALSO_GOOD = 0.15


class ThrowReason(Enum):
    ONLY_CARD = "it is the last card"
    CAN_WIN = "if it takes the trick, `move` wins the game"
    GUARDS = "a rival who takes the trick with `threat` wins, and this card beats `threat`"
    SURE_TRICK = "no unseen card beats it"
    LIKELY_TRICK = "it beats most of the unseen cards"
    SAVES = "it keeps `saved`, a bigger card, for later"
    BEST_TRY = "it is the biggest card, although most unseen cards beat it"


class ThrowHint(NamedTuple):
    card: Card
    reason: ThrowReason
    # The card beats `beats` of the `unseen` cards that a rival might hold.
    beats: int
    unseen: int
    # Good players mix their throws. These would do as well.
    others: Hand
    move: Move | None = None
    threat: Card | None = None
    # The strongest card held, whenever the hint is for another.
    saved: Card | None = None


class MoveHint(NamedTuple):
    best: Option
    # The best use of another card, to compare it with.
    other: Option


def move_hint(view: View) -> MoveHint:
    if not view.moves:
        raise IllegalError("there is no move to give a hint for")
    best = best_move(view)
    return MoveHint(option_of(view, best), best_without(view, best.card))


def throw_hint(view: View) -> ThrowHint:
    if not view.hand:
        raise IllegalError("there is no card to give a hint for")
    chances = dict(zip(view.hand, throw_chances(view), strict=True))
    card, unseen = max(chances, key=chances.__getitem__), tactics.unseen_cards(view)
    others = tuple(other for other in view.hand if other != card and chances[other] >= _ALSO_GOOD)
    beaten = [other for other in unseen if other < card]
    found = ThrowHint(card, ThrowReason.ONLY_CARD, len(beaten), len(unseen), others)
    if len(view.hand) == 1:
        return found
    if card != view.hand[-1]:
        return _saving(view, found._replace(saved=view.hand[-1]))
    if beaten and (move := winning_use(view, card)):
        return found._replace(reason=ThrowReason.CAN_WIN, move=move)
    rival = view._replace(seat=tactics.opponent(view))
    if threats := [other for other in beaten if winning_use(rival, other)]:
        return found._replace(reason=ThrowReason.GUARDS, threat=threats[-1])
    if 2 * len(beaten) > len(unseen):
        sure = len(beaten) == len(unseen)
        return found._replace(reason=ThrowReason.SURE_TRICK if sure else ThrowReason.LIKELY_TRICK)
    return found._replace(reason=ThrowReason.BEST_TRY)


def _saving(view: View, found: ThrowHint) -> ThrowHint:
    """Gives the reason for throwing a card that is not the strongest in the hand."""
    # What it beats is no reason in itself: the strongest card beats as much.
    move = winning_use(view, found.card)
    if found.beats and move and not winning_use(view, view.hand[-1]):
        return found._replace(reason=ThrowReason.CAN_WIN, move=move)
    sure = found.beats == found.unseen
    return found._replace(reason=ThrowReason.SURE_TRICK if sure else ThrowReason.SAVES)


def winning_use(view: View, card: Card) -> Move | None:
    """A move with `card` that would win at once, by the goal or by zero."""
    moves = (Move(card, at, card.apply(view.scores[at])) for at in view.playing)
    return tactics.winning_move(view._replace(moves=tuple(moves)))
