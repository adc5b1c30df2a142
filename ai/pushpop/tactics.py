"""The ideas that the levels are built from. Each reads a view and nothing else."""

from functools import cache
from math import inf

from game.maths.cards import ADD, DIVIDE, MULTIPLY, RAISING, SUBTRACT, Card, Hand
from game.pushpop.state import Move, make_move
from game.pushpop.view import View


def weak_half(hand: Hand) -> Hand:
    return hand[: (len(hand) + 1) // 2]


def strong_half(hand: Hand) -> Hand:
    """The stronger half of a hand, starting with the last card of the weak half."""
    return hand[(len(hand) - 1) // 2 :]


def opponent(view: View) -> int:
    """The seat of another team with the highest score; on a tie, the next round the table."""
    seat, scores, teams = view.seat, view.scores, view.teams
    if len(scores) == 2:
        return 1 - seat
    others = [*range(seat + 1, len(scores)), *range(seat)]
    rivals = [other for other in others if teams[other] != teams[seat]]
    leader: int = max(rivals, key=lambda rival: scores[rival])
    return leader


@cache
def priority(card: Card) -> tuple[int, int, bool]:
    """Ranks cards for a move: highest are × and ÷ by 2 or more, then + and −, then ×1 and ÷1."""
    group = 1 if card.op in (ADD, SUBTRACT) else 2 if card.number > 1 else 0
    return group, card.number, card.op.raises


def priority_move(view: View) -> Move:
    """The thrown card of highest priority: + or × for oneself, − or ÷ for the opponent."""
    card = max(filter(None, view.thrown[-1]), key=priority)
    target = view.seat if card.op in RAISING else opponent(view)
    return make_move((card, target, card.apply(view.scores[target])))


def gain(view: View, move: Move) -> int:
    """How many points the move is worth to this seat's side. Below zero, it does harm."""
    change = move.result - view.scores[move.target]
    return change if view.teams[move.target] == view.teams[view.seat] else -change


def winning_move(view: View) -> Move | None:
    """A move that wins at once, by the goal or by zero."""
    teams, side = view.teams, view.teams[view.seat]
    rivals = [seat for seat in view.playing if teams[seat] != side]
    for move in view.moves:
        if move.result >= view.rules.goal and teams[move.target] == side:
            return move
        if move.pops and rivals == [move.target]:
            return move
    return None


def unseen_cards(view: View) -> Hand:
    """The cards that this seat has not seen this round, from the weakest."""
    seen = set(view.hand).union(*view.thrown)
    return tuple([card for card in view.rules.deck if card not in seen])


def predicted_hand(view: View) -> Hand:
    """A guess at the opponent's hand: the two ends of the unseen cards, and their middle."""
    unseen = unseen_cards(view)
    half, odd = divmod(len(view.hand), 2)
    middle = len(unseen) // 2
    return unseen[:half] + unseen[middle : middle + odd] + unseen[len(unseen) - half :]


def hand_strength(hand: Hand, holder: int, other: int) -> float:
    """The ratio of the two scores if the holder could use every card, without rounding."""
    # The other score is kept as other / divisor, so that equal hands come out exactly equal.
    divisor = 1
    for number, op in hand:
        if op is ADD:
            holder += number
        elif op is MULTIPLY:
            holder *= number
        elif op is DIVIDE:
            divisor *= number
        else:
            other -= number * divisor
    return holder * divisor / other if other > 0 else inf
