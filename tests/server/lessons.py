"""Plays a class through the real server."""

from game.maths.exact import ExactSum
from game.maths.sums import Sum
from game.maths.topics import TOPICS
from game.pushpop.rules import PRESETS
from game.rooms.actions import Next, Solve, SolveExact, Start
from game.rooms.values import Activity, Kind, Mode, Setup, Stage
from game.starhunt.rules import Rules
from tests.server.network import decision

SMALL = Setup(Kind.CLASS, 2, rules=PRESETS["within20"])


def hunt(topic, mode=Mode.ALONE):
    rules = Rules(TOPICS[topic], own_goal=3)
    return Setup(Kind.CLASS, 2, mode, hunt=rules, activity=Activity.HUNT)


def current_sum(client):
    (card, target), game = client.play.chosen, client.views[-1]
    if client.room.setup.activity is Activity.HUNT:
        return ExactSum(game.sky.balloons[target], card)
    return Sum(game.scores[target], card)


def solution(sum_, out_by=0):
    if isinstance(sum_, ExactSum):
        return SolveExact(sum_.result + out_by)
    return Solve(sum_.result + out_by, sum_.remainder)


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
                phone.act(solution(sums[-1], phone in wrong))
            elif vote := decision(phone, rng):
                phone.act(vote)
        net.until(lambda: not any(phone.pending for phone in phones))
        assert net.do(host, Next()) is None
        settle(net, host, phones)
    assert sums
    return sums
