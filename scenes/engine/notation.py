"""Cards and sums as they are shown, written and spoken."""

from game.maths.cards import Op
from game.maths.exact import AnyCard, AnySum, CardKind, ExactCard, ExactSum
from game.maths.numbers import Number
from game.maths.sums import Sum
from scenes.engine.i18n import N_, _, number, pgettext, sign
from scenes.engine.speech import in_words
from sprites.engine.group import Picture
from sprites.maths import cards
from sprites.maths.equation import Term
from sprites.theme import OP_COLOURS

_WORDS = (N_("add"), N_("subtract"), N_("multiply"), N_("divide"))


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
    text = card_number(card)
    match _kind(card):
        case CardKind.SHARE:
            return cards.share_face(text, sign(card.op), w, glowing)
        case CardKind.FRACTION:
            return cards.fraction_face(text, of_word(), w, glowing)
        case CardKind.PERCENT:
            return cards.percent_face(text, of_word(), w, glowing)
    return cards.face(card.op, text, sign(card.op), w, glowing)


def card_terms(card: AnyCard) -> list[Term]:
    return _terms(card, [])


def _terms(card: AnyCard, score: list[Term]) -> list[Term]:
    amount, mark = Term(card_number(card)), Term(sign(card.op), op=card.op)
    if _kind(card) < CardKind.SHARE:
        return [*score, mark, amount]
    if _kind(card) is CardKind.SHARE:
        return [amount, mark, *score]
    given, colour = {"{part}": [amount], "{whole}": score}, OP_COLOURS[card.op]
    words = _part_of_whole().split()
    return [term for word in words for term in given.get(word, [Term(word, colour, pad=0.05)])]


def _part_of_whole() -> str:
    return pgettext("as in 3/4 of 12 and 25% of 80, with spaces", "{part} of {whole}")


def of_word() -> str:
    return _part_of_whole().format(part="", whole="").strip()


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
    sum_, terms = _sum_of(score, card), _terms(card, [Term(number(score))])
    is_false = isinstance(sum_, Sum) and sum_.goes_below_zero
    return terms + result_terms(score, card) if solved and not is_false else terms


def sum_text(score: Number, card: AnyCard, solved: bool) -> str:
    return " ".join(term.text for term in sum_terms(score, card, solved))


def spoken(text: str) -> str:
    """Puts words in place of signs, which voices skip or misread."""
    return in_words(text, remainder_mark())
