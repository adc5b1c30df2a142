"""Tells the player about trouble with their saves or their link."""

from host.saves import Notice, Trouble
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from sprites.widgets.advice import worried_owl


def show_notices(app: App) -> None:
    app.notices += map(sentence, app.saves.take_notices())
    if app.notices and not app.stack.in_transition and not app.stack.top.overlay:
        app.stack.push(Dialog(app, app.notices.pop(0), picture=worried_owl()))


def sentence(notice: Notice) -> str:
    if notice.trouble is Trouble.NOT_SAVING:
        return _("Nothing can be saved: the storage is full or blocked. You can still play.")
    if notice.trouble is Trouble.NEWER:
        cause = _("A save is from a newer PushPop. It has been kept aside.")
    else:
        cause = _("A save was damaged. It has been kept aside.")
    return f"{cause} {_('The last good one is in use.')}" if notice.restored else cause
