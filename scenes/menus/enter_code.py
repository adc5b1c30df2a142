"""A child types the teacher's code."""

from game.classroom.code import LONGEST_TEXT, CodeError
from game.rooms.values import CODE_LENGTH, is_code, tidy_code
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.i18n import _
from scenes.menus.coded_game import code_complaint, follow_code


class EnterCode(AskText):
    name = "enter-code"

    def __init__(self, app: App) -> None:
        hint = _("Type the code from your teacher. Small letters are fine.")
        super().__init__(app, _("Code"), hint, "", LONGEST_TEXT)

    def accept(self, text: str) -> str | None:
        if len(code := tidy_code(text)) == CODE_LENGTH and is_code(code):
            # The code on the teacher's screen is a room's.
            self.app.go(routes.JoinRoom(code))
            return None
        try:
            follow_code(self.app, text)
        except CodeError as error:
            return code_complaint(error)
        return None
