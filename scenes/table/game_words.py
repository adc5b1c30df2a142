"""What a child calls each game."""

from game.catalog import Kind
from scenes.engine.i18n import _


def game_name(kind: Kind) -> str:
    """The Race's own title is the whole product's."""
    return _("Race") if kind is Kind.PUSHPOP else _(kind.title)
