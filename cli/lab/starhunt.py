"""The lab for Star Hunt: checks what was asked for, plays, and puts the report together."""

import argparse
from functools import partial

from ai.starhunt.catalog import STEADY_BOTS, load_bot
from ai.starhunt.match import HuntMatch
from cli.games.starhunt import chosen_rules, rules_text
from cli.lab import standings
from cli.lab.files import prepare_folder, write_report
from cli.lab.round_robin import GAMES, checked_bots, play_all
from cli.output import stdout_to_stderr
from game.starhunt.state import Game


def run(args: argparse.Namespace) -> None:
    rules, games = chosen_rules(args), args.games or GAMES
    bots = checked_bots(args.bots or STEADY_BOTS, f"it plays {', '.join(STEADY_BOTS)}")
    with stdout_to_stderr():
        for bot in bots:
            load_bot(bot)
        prepare_folder(args.out)
        tournament = play_all(bots, partial(HuntMatch, rules=rules), games, args.seed, args.jobs)
    ranking = standings.ranked(tournament)
    sections = [
        standings.ratings_section(tournament, ranking),
        standings.wins_section(tournament, ranking),
        standings.length_section(tournament, ranking),
        standings.samples_section(tournament, _points, rules.goal),
    ]
    facts = standings.facts(tournament, games, rules_text(rules))
    path = write_report(args.out, "Star Hunt tournament", facts, sections)
    print(standings.summary(ranking), f"The report is {path}", sep="\n\n")


def _points(game: Game, seat: int) -> list[int]:
    return [game.rules.first_points[seat], *(trick.points[seat] for trick in game.history)]
