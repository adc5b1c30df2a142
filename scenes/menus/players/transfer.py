"""A player to a file, and back."""

import re

from game.progress.player import Player
from host.saves import EXPORT_SUFFIX, ImportRefusedError, Refusal
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.saving_file import saving_file
from scenes.menus.players.editing import no_room
from scenes.menus.players.unused import is_unused
from scenes.table.characters import drawable_name
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, portrait
from sprites.engine.writing_systems import drawable

REFUSALS = {
    Refusal.NOT_A_PLAYER: N_("That file is not a PushPop player. Nothing was changed."),
    Refusal.TOO_BIG: N_("That file is too big to be a player. Nothing was changed."),
    Refusal.DAMAGED: N_("That player’s file is damaged. Export it again."),
    Refusal.NEWER: N_("That file is from a newer PushPop. Update this one first."),
}
_UNSAFE_IN_A_FILE_NAME = re.compile(r'[\s<>:"/\\|?*.]+')
_NAME_IN_A_FILE_NAME = 12


def export_player(app: App, player: Player) -> None:
    name = _UNSAFE_IN_A_FILE_NAME.sub("-", player.name)[:_NAME_IN_A_FILE_NAME].strip("-")
    file_name = f"{name or 'player'}-{app.today()}{EXPORT_SUFFIX}"
    with saving_file(app):
        place = app.host.save_file(file_name, app.saves.export_player(player.id))
        # A path has no spaces to break a line at.
        lines = re.sub(r"(?<=[/\\])|(?=\.pushpop)", "\n", drawable(place))
        words = _("Saved. Import this file on the other device:") + f"\n{lines}"
        app.stack.push(Dialog(app, words))


def import_player(app: App, data: bytes) -> None:
    """Makes the player in the file the current one, in the place of one that is unused."""
    known = {player.id for player in app.saves.players()}
    try:
        player = app.saves.import_player(data.decode("utf-8-sig", errors="replace"))
    except ImportRefusedError as error:
        words = no_room() if error.reason is Refusal.NO_ROOM else _(REFUSALS[error.reason])
        app.stack.push(Dialog(app, words))
        return
    if player.id != app.player.id and is_unused(app):
        app.saves.delete_player(app.player.id)
    app.player = app.saves.choose_player(player.id)
    if player.id in known:
        words = _("{name} was here already. The progress in both copies is joined.")
    else:
        words = _("Welcome, {name}!")
    name = drawable_name(player.name, player.avatar, 10)
    face = portrait(AVATARS[player.avatar], 72, Mood.HAPPY)
    app.stack.push(Dialog(app, words.format(name=name), picture=face))
