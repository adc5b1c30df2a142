"""On a phone: the child says who they are."""

from collections.abc import Callable
from functools import partial

from game.classroom.roster.names import name_words, tidy
from game.letters import cut
from game.progress.player import MAX_NAME_LENGTH
from game.rooms.actions import Action, Claim, Reclaim
from game.rooms.values import Reason
from scenes.classroom.picking import call_names
from scenes.classroom.projected import write_name
from scenes.engine.ask_text import AskText
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from scenes.online.message import Message
from scenes.table.characters import drawable_name
from scenes.table.room.connection import Connection
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import envelope
from sprites.characters.faces import Mood, portrait
from sprites.engine.ui import Control, Ui
from sprites.theme import FESTIVE, GAP, INK, QUIET
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button, tile
from sprites.widgets.file_icons import pencil


def once_named(connection: Connection, then: Callable[[], object]) -> None:
    """Asks the child who they are, unless the room knows."""

    def seat() -> None:
        if connection.room.you.seat is not None:
            connection.watchers.remove(seat)
            then()

    connection.watchers.append(seat)
    if connection.room.you.seat is None:
        connection.app.stack.reset(WhoAreYou(connection))
    seat()


class WhoAreYou(Scene):
    name = "pupil-who"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self.connection, self._pager = connection, Pager()
        connection.on_refusal = self._refused
        self.app.say(_("Who are you?"))

    def _refused(self, action: Action, reason: Reason) -> None:
        connection = self.connection
        if isinstance(action, Claim) and reason is Reason.TAKEN and connection.has_additions:
            ask = Choice(
                "ask", _("That’s me, on a new phone"), partial(self._ask, action), icons.again
            )
            words = _("{name} is already playing, on another phone.")
            _offer_namesake(connection, words, action.name, ask)
        else:
            connection.tell_refusal(action, reason)

    def _ask(self, claim: Claim) -> None:
        self.connection.act(Reclaim(claim.name, claim.place))
        self.app.stack.reset(self, AskingTeacher(self.connection))

    def back(self) -> None:
        self.connection.leave()

    def _claim(self, name: str, place: int | None = None) -> None:
        self.connection.act(Claim(name, self.connection.room.you.avatar, place))

    def _check(self, name: str, place: int, shown: str) -> None:
        """Confirms the name, as a slip would put a whole lesson's answers under another child."""
        yes = Choice("yes", _("Yes, that’s me"), partial(self._claim, name, place), icons.tick)
        words = _("Are you {name}?").format(name=shown)
        self.app.stack.push(
            Dialog(self.app, words, [yes, Choice("no", _("Back"), icon=icons.back)])
        )

    def _type(self) -> None:
        self.app.stack.push(TypeName(self.connection))

    def draw(self, ui: Ui) -> None:
        room = self.connection.room
        place, box = page(self, ui, _("Who are you?")).cut_bottom(56, GAP)
        labels = call_names([each.name for each in room.names])
        listed = sorted(enumerate(room.names), key=lambda each: each[1].name.casefold())
        for (index, (name, taken)), cell in self._pager.cells(ui, box, listed, 140, 52):
            shown = labels[index]
            check = partial(self._check, name, index, shown)
            face = tile(ui, Control(f"name{index}", cell, shown, check, not taken))
            mark, words = face.inset(6, 2).cut_left(26, 3)
            balloon = envelope(12, FESTIVE[index % len(FESTIVE)])
            ui.put(balloon, mark.moved(0, -2).centre, alpha=0.4 if taken else 1)
            write_name(ui, shown, words, 20, QUIET if taken else INK)
        if not listed:
            size = round(min(box.w, box.h, 260) * 0.8)
            ui.put(portrait(AVATARS[room.you.avatar], size, Mood.HAPPY), box.centre)
        label = _("My name is not here") if listed else _("Type my name")
        control = Control("type-name", place.at_most(380), label, self._type, default=True)
        button(ui, control, PLAIN if listed else MAIN, pencil, 20)
        self.connection.draw_status(ui)


class TypeName(AskText):
    name = "pupil-name"

    def __init__(self, connection: Connection, taken: str = "") -> None:
        """`taken` is the child's name, if a classmate has it too."""
        app, hint = connection.app, _("Type your name, so that your teacher knows you.")
        if taken:
            hint = _("Add your last name, or its first letter.")
        text = f"{taken} "[:MAX_NAME_LENGTH] if taken else app.player.name
        super().__init__(app, _("Who are you?"), hint, text, MAX_NAME_LENGTH)
        self._connection = connection

    def accept(self, text: str) -> str | None:
        if not (name := cut(tidy(text), MAX_NAME_LENGTH)):
            return _("Type your name first.")
        room = self._connection.room
        claim = partial(self._connection.act, Claim(name, room.you.avatar))
        if any(name_words(each.name) == name_words(name) and not each.taken for each in room.names):
            same = Choice("yes", _("Yes, that’s me"), claim, icons.tick)
            words = _("{name} is on the class list already. Is that you?")
            _offer_namesake(self._connection, words, name, same)
        else:
            claim()
        return None


class AskingTeacher(Message):
    name = "pupil-asking"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self._connection = connection
        self.wait(_("Ask your teacher to let you in."))

    @property
    def busy(self) -> bool:
        """Nothing moves, because the teacher may take minutes."""
        return False

    def update(self, seconds: float) -> None:
        if self.waiting and not (self._connection.room.asking or self._connection.client.pending):
            ok = Choice("ok", _("OK"), self.back, icons.tick)
            self.complain(_("Your teacher did not let you use that name."), [ok])


def _offer_namesake(connection: Connection, words: str, name: str, same: Choice) -> None:
    """Asks whether a name that is in use is this child's own, or a classmate's too."""
    app = connection.app

    def type_more() -> None:
        opening = app.stack.replace if isinstance(app.stack.top, TypeName) else app.stack.push
        opening(TypeName(connection, name))

    shown = drawable_name(name, connection.room.you.avatar, 9)
    other = Choice("another", _("I’m another {name}").format(name=shown), type_more, pencil)
    back = Choice("no", _("Back"), icon=icons.back)
    app.stack.push(Dialog(app, words.format(name=shown), [other, same, back]))
