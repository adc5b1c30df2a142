"""One connection, from its first message to its last."""

import asyncio
import logging

from aiohttp import WSMsgType, web

from game.core.rulebook import OutOfTurnError
from game.errors import IllegalError, MalformedError, PushPopError
from game.rooms import actions
from game.rooms.actions import Amend, Entry, Ping, Request, Sent
from game.rooms.news import Amended, Error, Pong
from game.rooms.room import Person
from game.rooms.values import Reason, RefusedError
from server.connection import Connection
from server.hub import Hub, digest_of
from server.limits import Allowance, Clock, Limits
from server.open_room import OpenRoom

_log = logging.getLogger(__name__)


class Handler:
    def __init__(self, hub: Hub, connection: Connection, limits: Limits, clock: Clock) -> None:
        self.connection = connection
        self._hub, self._limits, self._clock = hub, limits, clock
        self._seat: tuple[OpenRoom, Person] | None = None
        self._messages = Allowance(limits.messages, clock)
        self._excess = Allowance(limits.messages, clock)
        self._heard = clock()

    @property
    def is_silent(self) -> bool:
        return self._clock() - self._heard > self._limits.silence

    async def read(self, socket: web.WebSocketResponse) -> None:
        try:
            async for message in socket:
                if self.connection.is_ending or message.type is WSMsgType.ERROR:
                    break
                await self._hear(message.data)
        except OSError as error:
            _log.info("pushpop: a client went while being read from: %s", error)
        finally:
            if self._seat:
                opened, person = self._seat
                opened.detach(person, self.connection)

    async def _hear(self, data: object) -> None:
        number = None
        try:
            match self._parsed(data):
                case Ping():
                    self.connection.send(Pong())
                case Amend() as amend:
                    await self._hub.amend(amend, self.connection.caller)
                    self.connection.send(Amended(amend.serial))
                case Request() as request:
                    number = request.id
                    if self._seat is None:
                        raise RefusedError(Reason.OUT_OF_TURN, "create or join a room first")
                    opened, person = self._seat
                    opened.handle(person, request)
                case entry:
                    await self._enter(entry)
        except PushPopError as error:
            reason = _reason(error)
            if reason is Reason.VERSION:
                self.connection.end(reason, str(error))
            else:
                self.connection.send(Error(reason, _sendable(error), number))
            # A flood that has arrived already would be read without a pause.
            await asyncio.sleep(0)
        # Without a seat, chatter does not keep a connection open.
        if self._seat:
            self._heard = self._clock()

    def _parsed(self, data: object) -> Sent:
        if not self._messages.take(None):
            if not self._excess.take(None):
                self.connection.hang_up()
            rate = self._limits.messages.per_second
            raise RefusedError(Reason.TOO_FAST, f"send {rate:g} messages a second at most")
        if not isinstance(data, str):
            raise MalformedError("a message must be a text frame")
        return actions.from_text(data)

    async def _enter(self, entry: Entry) -> None:
        if self._seat:
            raise RefusedError(Reason.REPEATED, "this connection is in a room already")
        try:
            opened = await self._hub.enter(entry, self.connection.caller)
            self._seat = opened, opened.attach(digest_of(entry.token), self.connection)
        except PushPopError as error:
            self.connection.end(_reason(error), _sendable(error))


def _reason(error: PushPopError) -> Reason:
    if isinstance(error, RefusedError):
        return error.reason
    if isinstance(error, OutOfTurnError):
        return Reason.OUT_OF_TURN
    return Reason.ILLEGAL if isinstance(error, IllegalError) else Reason.MALFORMED


def _sendable(error: PushPopError) -> str:
    """An error's text, made short and printable, as it may quote anything that was sent."""
    return "".join(each if each.isprintable() else "?" for each in str(error)[:500])
