"""Written column arithmetic. A place is 0 for the ones, 1 for the tens, and so on."""

from game.maths.cards import ADD, MULTIPLY, SUBTRACT
from game.maths.sums import Sum


def digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def column_values(sum_: Sum) -> list[int]:
    """What each column of a +, − or × comes to before any carry or exchange, from the ones."""
    score, (number, op) = sum_
    if op is MULTIPLY:
        return [digit(score, place) * number for place in range(len(str(score)))]
    sign = 1 if op is ADD else -1
    places = range(len(str(max(score, number))))
    return [digit(score, place) + sign * digit(number, place) for place in places]


def carries(sum_: Sum) -> dict[int, int]:
    """What each place hands to the next: a carry, or −1 for an exchange.

    The leading column of a product is a table fact written out whole, and ×10 only shifts digits,
    so neither carries.
    """
    number, op = sum_.card
    if op is MULTIPLY and number != 10:
        columns = column_values(sum_)[:-1]
    elif op in (ADD, SUBTRACT):
        columns = column_values(sum_)
    else:
        return {}
    found, carry = {}, 0
    for place, value in enumerate(columns):
        carry = (value + carry) // 10
        if carry:
            found[place] = carry
    return found
