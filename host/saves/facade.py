"""Settings, players and their games under way, saved after every change."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from game.errors import IllegalError
from game.progress.merging import merged, signed
from game.progress.player import AVATARS, PLAYER_ID, Player
from game.progress.shares import COMMON
from game.settings import Settings
from host.saves.document import COPY_SUFFIX, Document
from host.saves.envelope import compact
from host.saves.formats import DEVICE, PLAYER_EXPORT, PLAYER_SAVE, Device, PlayerSave
from host.saves.notices import Notice, Trouble
from host.saves.transfer import ImportRefusedError, Refusal, read_export
from host.storage import Storage, StorageError

_log = logging.getLogger(__name__)
MAX_PLAYERS = 50
MAX_GAME_LENGTH = 16_000
_PLAYER_PREFIX = "player-"
_PUSHPOP = "pushpop"

Change = Callable[[Player], Player]


class Saves:
    """No method raises StorageError: trouble becomes a Notice, and play goes on from memory.

    A change is a pure function, applied to what is stored at that moment, so that it builds on
    what another window saved. While storage fails it is kept, and may be called again later: let
    it hold values, not read a scene. Every call reads the storage, so don't call once a frame
    (except `take_notices`).
    """

    def __init__(self, storage: Storage, rng: Random | None = None) -> None:
        """`rng` makes the ids of new players."""
        self._storage, self._rng = storage, rng or Random()
        self._notices: list[Notice] = []
        self._warned = False
        self._device = Document(storage, "device", DEVICE, self._tell)
        self._documents: dict[str, Document[PlayerSave]] = {}
        self._last_seen: dict[str, PlayerSave] = {}
        # Each window has a current player of its own.
        self._current_id: str | None = None

    def take_notices(self) -> list[Notice]:
        """What to tell the player, each once."""
        notices = self._notices
        self._notices = []
        return notices

    def flush(self) -> bool:
        """Try again to save what only memory holds, and say whether all is saved now."""
        documents: list[Document[Any]] = [self._device, *self._documents.values()]
        unsaved = [document for document in documents if document.is_unsaved]
        for document in unsaved:
            with self._tolerating_failure():
                document.save()
        return not any(document.is_unsaved for document in unsaved)

    def settings(self) -> Settings:
        return self._read_device().settings

    def change_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        device = self._change_device(lambda old: old._replace(settings=change(old.settings)))
        return device.settings

    def players(self) -> list[Player]:
        """In order of name."""
        with self._tolerating_failure():
            for name in self._storage.names():
                player_id = name.removeprefix(_PLAYER_PREFIX).removesuffix(COPY_SUFFIX)
                if name.startswith(_PLAYER_PREFIX) and PLAYER_ID.fullmatch(player_id):
                    self._document(player_id)
        found = filter(None, map(self._read, self._documents))
        return sorted((save.player for save in found), key=lambda p: (p.name.casefold(), p.id))

    def player(self, player_id: str) -> Player:
        return self._known(player_id, self._read(player_id)).player

    def current_player(self) -> Player:
        """Who is playing in this window. A device with no players gets one with no name."""
        player_id = self._current_id or self._read_device().player_id
        save = self._read(player_id) if player_id and PLAYER_ID.fullmatch(player_id) else None
        player = save.player if save else next(iter(self.players()), None)
        player = player or self.add_player("", avatar=None)
        self._current_id = player.id
        return player

    def choose_player(self, player_id: str) -> Player:
        player = self.player(player_id)
        self._current_id = player_id
        self._change_device(lambda old: old._replace(player_id=player_id))
        return player

    def add_player(self, name: str, avatar: int | None = 0) -> Player:
        """The current player stays as it is. Raises PushPopError for a bad name, or no room.

        With no avatar they get one by chance, so that children on new devices don't all look alike.
        """
        others = self.players()
        if len(others) >= MAX_PLAYERS:
            raise IllegalError(f"a device holds {MAX_PLAYERS} players at most")
        if others and not name.strip():
            raise IllegalError("a player needs a name")
        player_id = None
        while player_id is None or player_id in self._documents:
            player_id = f"{self._rng.getrandbits(48):012x}"
        if avatar is None:
            avatar = int(player_id, 16) % AVATARS
        player = Player(player_id, name.strip(), avatar)
        self._change(player_id, lambda _: PlayerSave(player))
        return player

    def change_player(self, player_id: str, change: Change) -> Player:
        return self._change_known(player_id, lambda old: old._replace(player=change(old.player)))

    def delete_player(self, player_id: str) -> None:
        self._change(player_id, lambda _: None)
        self._last_seen.pop(player_id, None)
        with self._tolerating_failure():
            self._document(player_id).forget_damaged()

    def game(self, player_id: str, slot: str = _PUSHPOP) -> dict[str, Any] | None:
        """The game under way in this slot, as it was given to `save_game`."""
        return _copied(self._known(player_id, self._read(player_id)).games.get(slot))

    def slots(self, player_id: str) -> set[str]:
        """The slots that hold a game."""
        return set(self._known(player_id, self._read(player_id)).games)

    def save_game(
        self,
        player_id: str,
        game: Mapping[str, Any] | None,
        change: Change = lambda same: same,
        slot: str = _PUSHPOP,
    ) -> Player:
        """Store the game (None: there is none) and change the player, in one write.

        Pass the answer or the result that moved the game on as `change`. Then no kill can leave
        it uncounted, or have it counted twice. The games in other slots stay as they are.
        """
        kept = _copied(game)
        if len(compact(kept)) > MAX_GAME_LENGTH:
            raise IllegalError(f"a saved game may have {MAX_GAME_LENGTH:,} characters at most")

        def store(old: PlayerSave) -> PlayerSave:
            others = {name: each for name, each in old.games.items() if name != slot}
            games = others if kept is None else others | {slot: kept}
            return old._replace(player=change(old.player), games=games)

        return self._change_known(player_id, store)

    def export_player(self, player_id: str) -> str:
        """The text of a file whose name should end in EXPORT_SUFFIX. It holds no game."""
        save, fresh = self._known(player_id, self._read(player_id)), _new_source()
        if not save.source:
            self._change_known(player_id, lambda old: old._replace(source=old.source or fresh))
            save = self._known(player_id, self._seen(player_id))
        return PLAYER_EXPORT.seal(signed(save.player, save.source)) + "\n"

    def import_player(self, text: str) -> Player:
        """Add the player, or merge with their copy here. Raises ImportRefusedError."""
        incoming, fresh = signed(read_export(text), COMMON), _new_source()
        if self._read(incoming.id) is None and len(self.players()) >= MAX_PLAYERS:
            raise ImportRefusedError(Refusal.NO_ROOM, f"{MAX_PLAYERS} players are here already")

        def take_in(here: PlayerSave | None) -> PlayerSave:
            if here is None:
                return PlayerSave(incoming)
            source = here.source or fresh
            return PlayerSave(merged(signed(here.player, source), incoming), here.games, source)

        return self._known(incoming.id, self._change(incoming.id, take_in)).player

    def _read_device(self) -> Device:
        with self._tolerating_failure():
            self._device.refresh()
        return self._device.value or Device()

    def _change_device(self, change: Callable[[Device], Device]) -> Device:
        with self._saving():
            self._device.change(lambda old: change(old or Device()))
        return self._device.value or Device()

    def _document(self, player_id: str) -> Document[PlayerSave]:
        if player_id not in self._documents:
            if not PLAYER_ID.fullmatch(player_id):
                raise IllegalError(f"{player_id!r:.40} is not a player's id")
            name = _PLAYER_PREFIX + player_id
            self._documents[player_id] = Document(self._storage, name, PLAYER_SAVE, self._tell)
        return self._documents[player_id]

    def _read(self, player_id: str) -> PlayerSave | None:
        with self._tolerating_failure():
            self._document(player_id).refresh()
        return self._seen(player_id)

    def _change(
        self, player_id: str, change: Callable[[PlayerSave | None], PlayerSave | None]
    ) -> PlayerSave | None:
        with self._saving():
            self._document(player_id).change(change)
        return self._seen(player_id)

    def _change_known(self, player_id: str, change: Callable[[PlayerSave], PlayerSave]) -> Player:
        # A child who plays on after their save has vanished gets it back from memory.
        last_seen = self._known(player_id, self._last_seen.get(player_id) or self._read(player_id))
        changed = self._change(player_id, lambda old: change(old or last_seen))
        return self._known(player_id, changed).player

    def _seen(self, player_id: str) -> PlayerSave | None:
        save = self._documents[player_id].value
        if save is None:
            return None
        if save.player.id != player_id:
            # Someone copied a file under another name. The name decides.
            save = save._replace(player=replace(save.player, id=player_id))
        self._last_seen[player_id] = save
        return save

    def _known(self, player_id: str, save: PlayerSave | None) -> PlayerSave:
        save = save or self._last_seen.get(player_id)
        if save is None:
            raise IllegalError(f"no player here has the id {player_id}")
        return save

    def _tell(self, notice: Notice) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if not self._warned:
                _log.warning("Could not use the saves: %s", error)
                self._tell(Notice(Trouble.NOT_SAVING))
            self._warned = True

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self._tolerating_failure():
            yield
            if self.flush():
                self._warned = False


def _new_source() -> str:
    """Never from a seed: two saves with one name would hide each other's play."""
    return os.urandom(4).hex()


def _copied(game: Mapping[str, Any] | None) -> dict[str, Any] | None:
    """As it will read after a restart, and sharing nothing with the caller."""
    return None if game is None else dict(json.loads(compact(dict(game))))
