"""A child types the teacher's code."""

from game.classroom.code import LONGEST_TEXT, CodeError
from game.rooms.values import CODE_LENGTH, is_code, tidy_code
from scenes.classroom.asking import AskText
from scenes.classroom.links import code_complaint, follow_code
from scenes.engine.app import App
from scenes.engine.i18n import _


class EnterCode(AskText):
    name = "enter-code"

    def __init__(self, app: App) -> None:
        hint = _("Type the code from your teacher. Small letters are fine.")
        super().__init__(app, _("Code"), hint, "", LONGEST_TEXT)

    def accept(self, text: str) -> str | None:
        if len(code := tidy_code(text)) == CODE_LENGTH and is_code(code):
            # The code on the teacher's screen is a room's.
            from scenes.online.entering import join_room

            join_room(self.app, code)
            return None
        try:
            follow_code(self.app, text)
        except CodeError as error:
            return code_complaint(error)
        return None
