"""The rules that each network is trained on."""

import numpy as np

from ai.training.positions import Book
from game.maths.cards import ADD, MULTIPLY, SUBTRACT, Op
from game.pushpop.rules import PRESETS, Rules

_INVENTED = 240
# Short games are listed more often, or the long ones would take up most of the tricks.
_COPIES = {"within20": 70, "within50": 70, "within100": 80, "within1000": 80, "tens": 30}
_PARTY_COPIES = 30


def classic_book() -> Book:
    return Book([PRESETS["classic"]])


def general_book() -> Book:
    """The other presets, and rules such as a teacher might make up."""
    rng = np.random.default_rng(0)
    copies = _COPIES | {"party": _PARTY_COPIES}
    presets = [PRESETS[name] for name, count in copies.items() for _ in range(count)]
    return Book(presets + [invented_rules(rng) for _ in range(_INVENTED)])


def invented_rules(rng: np.random.Generator) -> Rules:
    numbers = np.arange(1, rng.integers(3, 11) + 1)
    if rng.random() < 0.4:
        numbers = np.sort(rng.choice(np.arange(1, 11), rng.integers(2, 8), replace=False))
    some = tuple(Op(op) for op in sorted(rng.choice(4, rng.integers(1, 4), replace=False)))
    operations = (tuple(Op), tuple(Op), (ADD, SUBTRACT), some)[rng.integers(4)]
    multiplies = MULTIPLY in operations
    goal = int(20 * (50_000 if multiplies else 10) ** rng.random() ** 1.5)
    start = int(goal ** rng.uniform(0.3, 0.7) if multiplies else goal * rng.uniform(0.25, 0.6))
    cap = int(rng.integers(5, 29)) if rng.random() < 0.75 else None
    return Rules(tuple(numbers.tolist()), operations, int(rng.integers(2, 11)), start, goal, cap)
