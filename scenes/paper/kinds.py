"""What can be printed for a topic."""

from collections.abc import Sequence

from game.classroom.roster.pupils import Pupil
from game.maths.topics import Topic
from scenes.engine.i18n import N_
from scenes.paper.cards import draw_cards
from scenes.paper.hardest import draw_hardest
from scenes.paper.rules import draw_rules
from scenes.paper.sheet import BaseSheet
from scenes.paper.worksheet import draw_worksheet

HARDEST = "hardest"
TITLES = {
    "worksheet": N_("Worksheet"),
    "cards": N_("Cards"),
    "rules": N_("Rules and score sheet"),
    HARDEST: N_("Hardest facts"),
}


def draw_paper(
    sheet: BaseSheet, kind: str, topic: Topic | None, seed: int, pupils: Sequence[Pupil] = ()
) -> None:
    """Only the pupils' hardest facts need no topic."""
    if kind == HARDEST or topic is None:
        draw_hardest(sheet, pupils, topic, seed)
    elif kind == "worksheet":
        draw_worksheet(sheet, topic, seed)
    elif kind == "cards":
        draw_cards(sheet, topic, seed)
    else:
        draw_rules(sheet, topic)
