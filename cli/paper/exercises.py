"""What a worksheet asks. A preset and a seed give the same on every machine."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.core.chance import pick, shuffled, stream
from game.maths.cards import MULTIPLY, Card, Op
from game.maths.skills import LARGEST_PRACTISED, skill_of
from game.maths.sums import Sum
from game.pushpop.rules import Rules

SUMS, MISSING_CARDS, TRICKS = 12, 6, 2


class Trick(NamedTuple):
    """The four moves: both cards on the child's score, then both on the other."""

    moves: tuple[Sum, ...]
    winning: Sum


class Exercises(NamedTuple):
    sums: list[Sum]
    # Only one card of the deck leads from each score to its result.
    missing_cards: list[Sum]
    tricks: list[Trick]


def exercises(rules: Rules, seed: int) -> Exercises:
    rng, operations = stream(seed, "worksheet", rules.preset), rules.operations
    asked: list[Sum] = []
    for index in range(SUMS + MISSING_CARDS):
        turn, op = divmod(index, len(operations))
        fresh = (each for each in _sums(rules, operations[op], rng) if each not in asked)
        if index < SUMS:
            # The first third has no carrying and no remainders.
            tricky = turn >= SUMS // len(operations) // 3
            asked.append(next(each for each in fresh if skill_of(each).tricky == tricky))
        else:
            asked.append(next(each for each in fresh if _tells_its_card(each, rules)))
    tricks: list[Trick] = []
    while len(tricks) < TRICKS:
        if trick := _trick(rules, rng, by_popping=bool(tricks)):
            tricks.append(trick)
    # Or the operations would come in a telling order.
    return Exercises(asked[:SUMS], shuffled(asked[SUMS:], rng), shuffled(tricks, rng))


def _between(least: int, most: int, rng: Random) -> int:
    return pick(range(least, most + 1), rng)


def _cards(rules: Rules) -> list[Card]:
    return [card for card in rules.deck if card.number > 1]


def _sums(rules: Rules, op: Op, rng: Random) -> Iterator[Sum]:
    cards = [card for card in _cards(rules) if card.op is op]
    while True:
        card = pick(cards, rng)
        most = min(rules.goal // (card.number if op is MULTIPLY else 1), LARGEST_PRACTISED) - 1
        sum_ = Sum(_between(max(2, most // 10), most, rng), card)
        if 0 < sum_.result <= rules.goal:
            yield sum_


def _tells_its_card(sum_: Sum, rules: Rules) -> bool:
    alike = [card for card in rules.deck if card.apply(sum_.score) == sum_.result]
    return len(alike) == 1 and not sum_.remainder


def _trick(rules: Rules, rng: Random, by_popping: bool) -> Trick | None:
    # Round numbers where the goal is large, as the point here is the choice.
    step = 10 ** max(0, len(str(rules.goal)) - 3)
    mine, theirs = (step * _between(1, rules.goal // step - 1, rng) for _ in range(2))
    if by_popping:
        theirs = pick(rules.numbers, rng)
    cards = pick(_cards(rules), rng), pick(_cards(rules), rng)
    moves = tuple(Sum(score, card) for score in (mine, theirs) for card in cards)
    winning = [move for move in moves[:2] if move.result >= rules.goal]
    winning += [move for move in moves[2:] if not move.result]
    plain = not any(move.goes_below_zero or move.result > 2 * rules.goal for move in moves)
    distinct = mine != theirs and cards[0].op is not cards[1].op
    if len(winning) == 1 and plain and distinct and by_popping == (not winning[0].result):
        return Trick(moves, winning[0])
    return None
