"""Cards and sums as they are shown, written and spoken."""

import re

from game.maths.cards import Card, Op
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


def card_text(card: Card) -> str:
    return f"{sign(card.op)} {card.number}"


def card_art(card: Card, w: float, glowing: bool = False) -> Picture:
    return cards.face(card, sign(card.op), w, glowing)


def card_terms(card: Card) -> list[Term]:
    return [Term(sign(card.op), op=card.op), Term(str(card.number))]


def remainder_mark() -> str:
    return pgettext("short for remainder, as in 7 ÷ 2 = 3 r 1", "r")


def result_terms(score: int, card: Card) -> list[Term]:
    terms = [Term("="), Term(number(card.apply(score)))]
    if card.remainder(score):
        colour = OP_COLOURS[card.op]
        terms += [Term(remainder_mark(), colour, pad=0.1), Term(str(card.remainder(score)))]
    return terms


def sum_terms(score: int, card: Card, solved: bool) -> list[Term]:
    """A sum's terms. One that goes below zero is never solved: 3 − 5 = 0 would be false."""
    terms = [Term(number(score)), *card_terms(card)]
    return (
        terms + result_terms(score, card)
        if solved and not Sum(score, card).goes_below_zero
        else terms
    )


def sum_text(score: int, card: Card, solved: bool) -> str:
    return " ".join(term.text for term in sum_terms(score, card, solved))


def spoken(text: str) -> str:
    """Puts words in place of signs, which voices skip or misread."""
    words = {**_SPOKEN_SIGNS, remainder_mark(): N_("remainder")}
    return re.sub(r"(?<!\S)\S(?=[\s.,!?]|$)", lambda found: _(words.get(found[0], found[0])), text)
