"""Plays a class through the real server."""

from game.maths.sums import Sum
from game.pushpop.rules import PRESETS
from game.rooms.actions import Next, Solve, Start
from game.rooms.values import Kind, Setup, Stage
from tests.server.network import decision

SMALL = Setup(Kind.CLASS, 2, rules=PRESETS["within20"])


def current_sum(client):
    card, target = client.play.chosen
    return Sum(client.views[-1].scores[target], card)


def settle(net, host, phones):
    """Waits for the computer's team, and for everyone to hear."""
    teams = host.room.setup.open_seats
    net.until(lambda: all(seat in teams for seat in host.play.waiting))
    net.agree([host, *phones])


def to_the_sum(net, host, phones):
    assert net.do(host, Start()) is None
    while host.play.stage is not Stage.SUM:
        assert net.do(host, Next()) is None
        settle(net, host, phones)


def teach(net, host, phones, rng, wrong=()):
    """Plays to the end, and returns the sums that were asked."""
    sums = []
    settle(net, host, phones)
    while host.play.stage is not Stage.OVER:
        if host.play.stage is Stage.SUM:
            sums.append(current_sum(host))
        for phone in phones:
            if host.play.stage is Stage.SUM:
                phone.act(Solve(sums[-1].result + (phone in wrong), sums[-1].remainder))
            elif vote := decision(phone, rng):
                phone.act(vote)
        net.until(lambda: not any(phone.pending for phone in phones))
        assert net.do(host, Next()) is None
        settle(net, host, phones)
    return sums
