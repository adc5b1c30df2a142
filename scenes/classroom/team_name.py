"""A team's name."""

from game.classroom.plan import MAX_TEAM_NAME
from game.core.fields import as_text
from game.errors import MalformedError
from host.saves.planner import Planner
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.i18n import _


class NameTeam(AskText):
    name = "class-team-name"

    def __init__(self, app: App, planner: Planner, seat: int) -> None:
        hint = _("Leave it empty for the ready-made name.")
        super().__init__(app, _("Team name"), hint, planner.plan.names[seat], MAX_TEAM_NAME)
        self._planner, self._seat = planner, seat

    def accept(self, text: str) -> str | None:
        try:
            as_text(text, "a name", MAX_TEAM_NAME)
        except MalformedError:
            return _("That name has a hidden character in it. Type it again.")
        names = list(self._planner.plan.names)
        names[self._seat] = text
        self._planner.change(names=tuple(names))
        self.app.stack.pop()
        return None
