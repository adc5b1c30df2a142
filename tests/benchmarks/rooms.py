"""Holds many classes in one `pushpop serve`, and compares its replies with a bare broadcast's.

The classes play first, and every message is noted with its time. The same messages are then sent
at the same times to an aiohttp server that only passes each on to the sender's class, and to one
that only echoes. A reply is the acknowledgement, or the sender's own message coming back.
All traffic stays on 127.0.0.1.
"""

import argparse
import asyncio
import gc
import json
import os
import socket
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import perf_counter

import aiohttp
import psutil
from aiohttp import web

from cli.arguments import whole_number
from host.rooms.link import PING_SECONDS
from host.rooms.tickets import new_secret
from tests.cli.command import PUSHPOP

PING = '{"type":"ping"}'
PATIENCE = 30
MOST_MEGABYTES, MOST_RATIO = 300, 3


class Client:
    def __init__(self, link):
        self.link, self.last_sent = link, perf_counter()
        self._awaited = None
        self.tasks = [asyncio.create_task(work()) for work in (self._read, self._ping)]

    async def ask(self, text, is_reply):
        """Returns how long the reply took."""
        self._awaited = is_reply, (reply := asyncio.get_running_loop().create_future())
        sent = self.last_sent = perf_counter()
        await self.link.send_str(text)
        return await asyncio.wait_for(reply, PATIENCE) - sent

    def hear(self, text):
        return text

    async def _read(self):
        async for message in self.link:
            arrived, heard = perf_counter(), self.hear(message.data)
            if self._awaited and self._awaited[0](heard):
                self._awaited[1].set_result(arrived)
                self._awaited = None

    async def _ping(self):
        while True:
            await asyncio.sleep(self.last_sent + PING_SECONDS - perf_counter())
            if perf_counter() >= self.last_sent + PING_SECONDS:
                self.last_sent = perf_counter()
                await self.link.send_str(PING)


class Member(Client):
    """Keeps only what it needs to act legally, so that the load costs little to make."""

    def __init__(self, link):
        super().__init__(link)
        self.room, self.play, self.hand, self.thrown = {}, {}, [], []
        self.number = self.errors = 0

    def hear(self, text):
        news = json.loads(text)
        self.errors += news["type"] == "error"
        self.room, self.play = news.get("room", self.room), news.get("play", self.play)
        for event in news.get("events", ()):
            if event["type"] == "dealt":
                self.hand = event.get("hand", [])
            elif event["type"] == "thrown":
                self.thrown = [card for card in event["cards"] if card]
                self.hand = [card for card in self.hand if card not in self.thrown]
        return news

    async def enter(self, **entry):
        text = json.dumps({"version": 1, "token": new_secret(), **entry})
        await self.ask(text, lambda news: news["type"] == "state")

    async def act(self, **action):
        number = self.number = self.number + 1
        text = json.dumps({"id": number, "turn": self.play.get("turn", 0), **action})
        return text, await self.ask(text, lambda news: number in (news.get("ack"), news.get("id")))

    def next_action(self, rng):
        stage, seat = self.play["stage"], self.play["seat"]
        if stage == "sum":
            return {"type": "solve", "result": rng.randrange(2_000)}
        if seat not in self.play.get("waiting", ()):
            return None
        if stage == "throw":
            return {"type": "throw", "card": rng.choice(self.hand)}
        return {"type": "choose", "card": rng.choice(self.thrown), "target": seat}


async def play_classes(session, address, args):
    """Returns each timed message as (when, class, place, text), the replies' times, and a count."""
    trace, replies, classes = [], [], []
    for _ in range(args.classes):
        host = Member(await session.ws_connect(address))
        setup = {"kind": "class", "seats": 4, "rules": "tens"}
        await host.enter(type="create", setup=setup, key=new_secret())
        classes.append(members := [host])
        for place in range(args.phones):
            members.append(phone := Member(await session.ws_connect(address)))
            await phone.enter(type="join", room=host.room["code"])
            await phone.act(type="claim", name=f"Child {place}")
        await host.act(type="start")
    gc.collect()
    gc.freeze()
    began = perf_counter()

    async def timed(number, place, action):
        when = perf_counter() - began
        text, seconds = await classes[number][place].act(**action)
        trace.append((when, number, place, text))
        replies.append(seconds)

    async def think(number, place, rng):
        host, phone = classes[number][0], classes[number][place]
        await asyncio.sleep(rng.random() * args.think)
        while phone.play.get("turn") != host.play["turn"]:
            await asyncio.sleep(0.01)
        if action := phone.next_action(rng):
            await timed(number, place, action)

    async def lesson(number):
        rng, host = Random(number), classes[number][0]
        await asyncio.sleep(rng.random() * args.think * 4)
        for _ in range(args.tricks * 4):
            await asyncio.gather(*(think(number, place + 1, rng) for place in range(args.phones)))
            await timed(number, 0, {"type": "start" if host.play["stage"] == "over" else "next"})

    await asyncio.gather(*map(lesson, range(args.classes)))
    everyone = [member for members in classes for member in members]
    counted = sum(member.number - member.errors for member in everyone)
    return trace, replies, sum(member.number for member in everyone), counted


async def replay(session, address, trace, args):
    clients = {
        (number, place): Client(await session.ws_connect(f"{address}/{number}"))
        for number in range(args.classes)
        for place in range(args.phones + 1)
    }
    scripts, replies = defaultdict(list), []
    for when, number, place, text in sorted(trace):
        # Two children may say the same thing.
        scripts[number, place].append((when, f"{place:02}{text}"))
    gc.collect()
    gc.freeze()
    began = perf_counter()

    async def follow(who):
        for when, text in scripts[who]:
            await asyncio.sleep(began + when - perf_counter())
            replies.append(await clients[who].ask(text, text.__eq__))

    await asyncio.gather(*map(follow, scripts))
    return replies


def bare_server():
    classes = defaultdict(list)

    async def relay(request):
        link = web.WebSocketResponse(compress=False)
        await link.prepare(request)
        is_broadcast = request.match_info["manner"] == "broadcast"
        listeners = classes[request.match_info["number"]] if is_broadcast else []
        listeners.append(link)
        async for message in link:
            for listener in [link] if message.data == PING else listeners:
                await listener.send_str(message.data)
        return link

    app = web.Application()
    app.router.add_get("/{manner}/{number}", relay)
    listener = socket.create_server(("127.0.0.1", 0))
    ready = json.dumps({"local": f"http://127.0.0.1:{listener.getsockname()[1]}/"})
    web.run_app(app, sock=listener, access_log=None, print=lambda _: print(ready, flush=True))


@contextmanager
def running(command, **environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        try:
            yield process, json.loads(process.stdout.readline())["local"]
        finally:
            process.kill()


def with_session(work, address, *arguments, then=lambda: None):
    async def run():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            result = await asyncio.wait_for(work(session, address, *arguments), 900)
            then()
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()
            return result

    return asyncio.run(run())


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status")
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return psutil.Process(process.pid).memory_info().rss / 1e6


def percentile(seconds, share):
    return sorted(seconds)[int(len(seconds) * share)] * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=whole_number(1, 25), default=25)
    parser.add_argument("--phones", type=whole_number(1, 40), default=40)
    parser.add_argument("--tricks", type=whole_number(1, 10), default=3)
    parser.add_argument("--think", type=whole_number(1, 10), default=3, help="seconds a stage")
    parser.add_argument("--runtime", help="with it, the server holds the site in memory too")
    parser.add_argument("--bare", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.bare:
        return bare_server()

    with tempfile.TemporaryDirectory() as home:
        # An empty folder as the runtime keeps the server from downloading one. As if behind a
        # proxy, each class has a book of its own.
        options = ["--child", "--port", "0", "--behind-proxy", "--runtime", args.runtime or home]
        with running([*PUSHPOP, "serve", *options], PUSHPOP_HOME=home) as (server, address):
            has_site, peaks = "why" not in json.loads(server.stdout.readline()), []

            def kill():
                peaks.append(peak_megabytes(server))
                server.kill()

            trace, ours, sent, counted = with_session(
                play_classes, address + "rooms", args, then=kill
            )
        journals = Path(home).glob("rooms/*/*.jsonl")
        kept = sum(path.read_text().count('{"type":"acted"') for path in journals)

    times = {"pushpop serve": ours}
    for manner in ("broadcast", "echo"):
        with running([sys.executable, "-m", __spec__.name, "--bare"]) as (server, address):
            times[f"bare {manner}"] = with_session(
                replay, address + manner, trace, args, then=server.kill
            )

    ratio = percentile(ours, 0.95) / percentile(times["bare broadcast"], 0.95)
    print(f"{args.classes * args.phones:,} phones and {args.classes} projectors")
    print(f"{len(trace):,} timed actions in {max(trace)[0]:.0f} s")
    print(f"{sent:,} actions sent, {counted:,} acknowledged, {kept:,} on disk after a kill")
    print(f"peak memory {peaks[0]:.0f} MB, {'with' if has_site else 'without'} the site")
    for name, seconds in times.items():
        shares = (f"p{share} {percentile(seconds, share / 100):7.2f} ms" for share in (50, 95, 99))
        print(f"{name:<16}", *shares, sep="  ")
    print(f"95th percentile: {ratio:.2f} times the bare broadcast's")
    return not (sent == counted == kept and peaks[0] < MOST_MEGABYTES and ratio <= MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
