"""A child types the teacher's code."""

from game.lessons.code import LONGEST_TEXT, CodeError
from scenes.app import App
from scenes.classroom.asking import AskText
from scenes.classroom.links import code_complaint, follow_code
from scenes.i18n import _


class EnterCode(AskText):
    name = "enter-code"

    def __init__(self, app: App) -> None:
        hint = _("Type the code from your teacher. Small letters are fine.")
        super().__init__(app, _("Code"), hint, "", LONGEST_TEXT)

    def accept(self, text: str) -> str | None:
        try:
            follow_code(self.app, text)
        except CodeError as error:
            return code_complaint(error)
        return None
