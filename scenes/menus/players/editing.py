"""A player's name and avatar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from game.core.fields import as_text
from game.errors import MalformedError
from game.progress.player import MAX_NAME_LENGTH, Player
from host.saves import MAX_PLAYERS
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.table.characters import AVATAR_NAMES
from sounds.cues import Cue
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, TextEntry, Ui
from sprites.theme import GAP, HIGHLIGHT, PLAYER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, face_button
from sprites.widgets.captions import caption
from sprites.widgets.text_box import text_box

# More than a name may have, so that a long one is refused rather than silently cut.
_MOST_TYPED = 2 * MAX_NAME_LENGTH


def no_room() -> str:
    words = _("There is room for {count} players. Delete one first.")
    return words.format(count=MAX_PLAYERS)


class EditPlayer(Menu):
    """Edits a player, or adds one without making them current. `done` is called on closing."""

    name = "edit-player"

    def __init__(
        self,
        app: App,
        player: Player | None,
        done: Callable[[Player], None] | None = None,
        advice: str = "",
    ) -> None:
        super().__init__(app)
        self._player, self._done = player, done
        self._typed, self._refusal = player.name if player else "", ""
        taken = [other.avatar for other in self._others()]
        self._avatar = player.avatar if player else min(range(len(AVATARS)), key=taken.count)
        self._advice = advice or _("Type a name, or just pick a face.")
        app.say(self._advice)

    def _others(self) -> list[Player]:
        own_id = self._player and self._player.id
        return [other for other in self.app.saves.players() if other.id != own_id]

    def _type(self, text: str) -> None:
        self._typed, self._refusal = text, ""

    def _pick(self, avatar: int) -> None:
        self._avatar, self._refusal = avatar, ""

    def _free_nickname(self, others: list[Player]) -> str:
        nickname = _(AVATAR_NAMES[self._avatar])
        taken = {other.name or _(AVATAR_NAMES[other.avatar]) for other in others}
        names = (nickname if copy == 1 else f"{nickname} {copy}" for copy in count(1))
        return next(name for name in names if name not in taken)

    def _fault(self, name: str, others: list[Player]) -> str:
        if self._player is None and len(others) >= MAX_PLAYERS:
            return no_room()
        if len(name) > MAX_NAME_LENGTH:
            words = _("That name is too long. It can have {count} letters.")
            return words.format(count=MAX_NAME_LENGTH)
        try:
            as_text(name, "a name", MAX_NAME_LENGTH)
        except MalformedError:
            return _("That name has a hidden character in it. Type it again.")
        looks = name.casefold(), self._avatar
        if any((other.name.casefold(), other.avatar) == looks for other in others):
            return _("Someone has that name and face already. Change one.")
        return ""

    def _save(self) -> None:
        app, others, avatar = self.app, self._others(), self._avatar
        name = self._typed.strip() or self._free_nickname(others)
        self._refusal = self._fault(name, others)
        if self._refusal:
            app.speaker.play(Cue.AGAIN)
            app.say(self._refusal)
            return
        if self._player is None:
            saved = app.saves.add_player(name, avatar)
        else:
            saved = app.saves.change_player(
                self._player.id, lambda old: replace(old, name=name, avatar=avatar)
            )
        if saved.id == app.player.id:
            app.player = saved
        app.stack.pop()
        if self._done:
            self._done(saved)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Name and face") if self._player else _("New player"))
        row, room = room.at_most(760).cut_top(58, 4)
        if ui.portrait:
            finish, room = room.cut_bottom(min(76, room.h * 0.14), GAP)
        else:
            finish, row = row.cut_right(130, GAP)
        face, field = row.cut_left(row.h, GAP)
        ui.put(medallion(AVATARS[self._avatar], face.h, PLAYER, Mood.HAPPY), face.centre)
        entry = TextEntry(self._typed, _MOST_TYPED, self._type)
        text_box(ui, Control("name", field, _("Name"), self._save, default=True, entry=entry))
        # The keyboard meets OK where the eye does.
        if not ui.portrait:
            self._draw_ok(ui, finish)
        note, room = room.cut_top(46 if ui.portrait else 30, 4)
        if self._refusal:
            plate(ui, note, HIGHLIGHT, 12)
            ui.text(self._refusal, note.inset(GAP, 1), 18)
        else:
            caption(ui, self._advice, note)
        for avatar, place in enumerate(room.tiles(len(AVATARS), 1, GAP, 120)):
            control = Control(
                f"avatar{avatar}",
                place,
                _(AVATAR_NAMES[avatar]),
                partial(self._pick, avatar),
                chosen=avatar == self._avatar,
            )
            face_button(ui, control, AVATARS[avatar], control.label)
        if ui.portrait:
            self._draw_ok(ui, finish)

    def _draw_ok(self, ui: Ui, box: Box) -> None:
        button(ui, Control("ok", box, _("OK"), self._save), MAIN, icons.tick, 26)
