"""How each preset is offered: by its goal, with a sum that it might ask."""

from typing import NamedTuple

from game.maths.cards import SUBTRACT, Card, parse_card
from game.pushpop.rules import PRESETS, Rules
from scenes.engine.app import App
from scenes.engine.i18n import _, number

# The one that opens the table for three or four.
PARTY = "party"


class Offer(NamedTuple):
    score: int
    card: Card


_WRITTEN = {
    "within20": Offer(8, parse_card("+5")),
    "within50": Offer(32, parse_card("-7")),
    "within100": Offer(12, parse_card("x3")),
    "within1000": Offer(120, parse_card("/4")),
    "classic": Offer(500, parse_card("x4")),
    "tens": Offer(720, parse_card("/9")),
    PARTY: Offer(500, parse_card("x7")),
}


def _derived(rules: Rules) -> Offer:
    """For a preset with no offer written for it: its strongest card."""
    card = rules.deck[-1]
    score = max(rules.start, card.number) if card.op is SUBTRACT else rules.start
    return Offer(score, card)


OFFERS = {name: _WRITTEN.get(name) or _derived(rules) for name, rules in PRESETS.items()}


def preset_name(preset: str) -> str:
    if preset == PARTY:
        return _("Party")
    return _("To {goal}").format(goal=number(PRESETS[preset].goal))


def chosen_preset(app: App) -> str:
    return app.options.preset or app.player.preferences.preset


def drop_launch_preset(app: App) -> None:
    """Once someone has chosen, the link's preset must not come back, even with a reload."""
    app.options.preset = None
    app.host.forget_link("preset")


def start_to_goal(rules: Rules) -> str:
    return _("From {start} to {goal}").format(start=number(rules.start), goal=number(rules.goal))
