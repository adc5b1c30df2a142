"""What the commands that use the desktop's saved classes tell the teacher."""

import sys
from collections.abc import Iterable

from game.errors import PushPopError
from host.file_storage import FileStorage
from host.saves import Notice, Trouble

ON_THIS_COMPUTER = (
    "It uses the classes of the desktop game on this computer. To bring one from a browser, "
    "save its file there, and give that to `pushpop roster`."
)
_TROUBLES = {
    Trouble.DAMAGED: "a save was damaged, and has been kept aside",
    Trouble.NEWER: "a save is from a newer PushPop, and has been left out",
}


def warn(message: str) -> None:
    print("pushpop:", message, file=sys.stderr)


def warn_of(notices: Iterable[Notice]) -> None:
    """Raises PushPopError if the saves cannot be used at all."""
    for trouble, restored in notices:
        if trouble is Trouble.NOT_SAVING:
            raise PushPopError(f"cannot use the saved data in {FileStorage().folder}")
        warn(_TROUBLES[trouble] + (": its last good copy is in use" if restored else ""))
