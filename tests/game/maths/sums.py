import re

from game.maths.cards import parse_card
from game.maths.sums import Sum


def sum_(text):
    score, card = re.fullmatch(r"(\d+)(.+)", text).groups()
    return Sum(int(score), parse_card(card))
