"""Going on after an error that need not stop the game, with a line in the log."""

import logging

_log = logging.getLogger(__name__)


class Tolerating:
    """Like `contextlib.suppress`, but it logs what could not be done, and why."""

    def __init__(self, *errors: type[Exception], to: str) -> None:
        self._errors, self._task = errors, to

    def __enter__(self) -> None:
        return None

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if not isinstance(error, self._errors):
            return False
        _log.warning("Could not %s: %s: %s", self._task, type(error).__name__, error)
        return True
