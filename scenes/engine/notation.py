"""Cards and sums as they are shown, written and spoken."""

import re

from game.maths.cards import Op
from game.maths.exact import AnyCard, AnySum, CardKind, ExactCard, ExactSum
from game.maths.numbers import Number
from game.maths.sums import Sum
from scenes.engine.i18n import N_, _, number, pgettext, sign
from sprites.engine.group import Picture
from sprites.maths import cards
from sprites.maths.equation import Term
from sprites.theme import OP_COLOURS

_WORDS = (N_("add"), N_("subtract"), N_("multiply"), N_("divide"))
_SPOKEN_SIGNS = {
    "+": N_("plus"),
    "−": N_("minus"),
    "×": N_("times"),
    "·": N_("times"),
    "÷": N_("divided by"),
    ":": N_("divided by"),
    "=": N_("equals"),
}


def op_word(op: Op) -> str:
    return _(_WORDS[op])


def card_number(card: AnyCard) -> str:
    """What a card is ranked by, such as 7, 3/4 or 25%."""
    match _kind(card):
        case CardKind.FRACTION:
            return f"{card.number.numerator}/{card.number.denominator}"
        case CardKind.PERCENT:
            return f"{number(card.number)}%"
    return number(card.number)


def _kind(card: AnyCard) -> CardKind:
    return card.kind if isinstance(card, ExactCard) else CardKind(card.op)


def card_text(card: AnyCard) -> str:
    return " ".join(term.text for term in card_terms(card))


def card_art(card: AnyCard, w: float, glowing: bool = False) -> Picture:
    return cards.face(card.op, card_number(card), sign(card.op), w, glowing)


def card_terms(card: AnyCard) -> list[Term]:
    amount, mark = Term(card_number(card)), Term(sign(card.op), op=card.op)
    if _kind(card) > CardKind.SHARE:
        return [amount, Term(_("of"), OP_COLOURS[card.op], pad=0.05)]
    return [amount, mark] if _kind(card) is CardKind.SHARE else [mark, amount]


def _sum_of(score: Number, card: AnyCard) -> AnySum:
    return ExactSum(score, card) if isinstance(card, ExactCard) else Sum(int(score), card)


def remainder_mark() -> str:
    return pgettext("short for remainder, as in 7 ÷ 2 = 3 r 1", "r")


def result_terms(score: Number, card: AnyCard) -> list[Term]:
    result, remainder = _sum_of(score, card).answer
    terms = [Term("="), Term(number(result))]
    if remainder:
        terms += [Term(remainder_mark(), OP_COLOURS[card.op], pad=0.1), Term(str(remainder))]
    return terms


def sum_terms(score: Number, card: AnyCard, solved: bool) -> list[Term]:
    """A sum's terms. One of the Race that goes below zero is never solved: 3 − 5 = 0 is false."""
    sum_, own = _sum_of(score, card), [Term(number(score))]
    terms = own + card_terms(card) if _kind(card) < CardKind.SHARE else card_terms(card) + own
    is_false = isinstance(sum_, Sum) and sum_.goes_below_zero
    return terms + result_terms(score, card) if solved and not is_false else terms


def sum_text(score: Number, card: AnyCard, solved: bool) -> str:
    return " ".join(term.text for term in sum_terms(score, card, solved))


def spoken(text: str) -> str:
    """Puts words in place of signs, which voices skip or misread."""
    words = {**_SPOKEN_SIGNS, remainder_mark(): N_("remainder")}
    return re.sub(r"(?<!\S)\S(?=[\s.,!?]|$)", lambda found: _(words.get(found[0], found[0])), text)
