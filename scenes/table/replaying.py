"""Shows the recorded games of a balloon game one after another, each with its result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.journey.world import World
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.engine.steps import Step
from scenes.table.characters import CHARACTERS, bot_rider, drawable_name, face_of, told_apart
from scenes.table.presenter import Presenter
from scenes.table.runner import run
from scenes.table.scene import TableScene
from scenes.table.stage.table import Table
from sprites.widgets import icons

G = TypeVar("G")


class Replays(ABC, Generic[G]):
    scene_type = TableScene

    def __init__(self, app: App, records: Sequence[tuple[Sequence[str], G]]) -> None:
        self._app, self._records = app, records

    @abstractmethod
    def world(self, game: G) -> World: ...

    @abstractmethod
    def presenter(self, table: Table, game: G) -> Presenter[Any]: ...

    @abstractmethod
    def result(self, table: Table, game: G, again: Callable[[], None], label: str) -> Scene: ...

    def scene(self, index: int = 0) -> TableScene:
        app, (players, game), has_more = self._app, self._records[index], len(self._records) > 1
        onward = partial(self._show, (index + 1) % len(self._records))

        def script() -> Iterator[Step]:
            table = self._table(players, game)
            yield from run(self.presenter(table, game))
            label = _("Next game") if has_more else _("Watch again")
            app.stack.replace(self.result(table, game, onward, label))

        skip = Choice("next-game", _("Next game"), onward, icons.onward)
        return self.scene_type(app, script(), [skip] if has_more else [])

    def _show(self, index: int) -> None:
        self._app.stack.replace(self.scene(index))

    def _table(self, players: Sequence[str], game: G) -> Table:
        riders = []
        for seat, name in enumerate(players):
            rider = bot_rider(face_of(name), seat, len(players))
            # Of "path/to/file.py:Bold", the class is the name.
            own_name = drawable_name(name.rpartition(":")[2], seat)
            riders.append(rider if face_of(name) in CHARACTERS else rider._replace(name=own_name))
        return Table(self._app, told_apart(riders), None, world=self.world(game))
