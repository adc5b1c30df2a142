"""How each topic is offered: by a short name, and a sum that it asks."""

from itertools import groupby

from game.maths.cards import DIVIDE
from game.maths.exact import ExactSum
from game.maths.topics import Topic, tables_of
from scenes.engine.i18n import N_, _, ngettext

_WRITTEN = {
    "add-10": (N_("Adding to 10"), "4 +3"),
    "subtract-10": (N_("Taking away to 10"), "8 -3"),
    "mixed-10": (N_("+ and − to 10"), "6 -2"),
    "add-20": (N_("Adding to 20"), "8 +7"),
    "subtract-20": (N_("Taking away to 20"), "15 -7"),
    "mixed-20": (N_("+ and − to 20"), "9 +6"),
    "ones-100": (N_("Ones to 100"), "47 +8"),
    "tens-100": (N_("Tens to 100"), "34 +20"),
    "add-100": (N_("Adding to 100"), "36 +28"),
    "subtract-100": (N_("Taking away to 100"), "72 -37"),
    "mixed-1000": (N_("Hundreds"), "465 +150"),
    "times-big": (N_("Multiplying big numbers"), "24 x6"),
    "unit-fractions": (N_("Simple fractions"), "24 1/4of"),
    "negatives": (N_("Below zero"), "3 -8"),
    "fractions": (N_("Fractions"), "36 3/4of"),
    "tenths": (N_("Tenths"), "2.6 +0.7"),
    "powers-of-10": (N_("Powers of 10"), "360 /100"),
    "percent": (N_("Percentages"), "80 25%"),
}
# So many tables in a row are written as a span.
_SPAN = 4


def topic_name(topic: Topic) -> str:
    """A topic with no name written for it is called by its id."""
    if tables := tables_of(topic):
        if DIVIDE in topic.operations:
            words = _("Dividing by {tables}")
        else:
            words = ngettext("{tables} times table", "{tables} times tables", len(tables))
        return words.format(tables=_listed(tables))
    if topic.id in _WRITTEN:
        return _(_WRITTEN[topic.id][0])
    return topic.id.replace("-", " ").capitalize()


def example_of(topic: Topic) -> ExactSum:
    if topic.id in _WRITTEN:
        return ExactSum.from_json(_WRITTEN[topic.id][1])
    numbers, deck = topic.sets[(len(topic.sets) - 1) // 2]
    return ExactSum(numbers[(len(numbers) - 1) // 2], deck[len(deck) * 3 // 5])


def _listed(tables: tuple[int, ...]) -> str:
    """Such as "6, 7 and 8", or "2–5 and 10"."""
    parts: list[str] = []
    for _offset, pairs in groupby(enumerate(tables), lambda pair: pair[1] - pair[0]):
        run = [str(table) for _index, table in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) >= _SPAN else run
    *first, last = parts
    return _("{some} and {last}").format(some=", ".join(first), last=last) if first else last
