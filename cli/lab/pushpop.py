"""The lab for PushPop: checks what was asked for, plays, and puts the report together."""

import argparse

from ai.pushpop.catalog import load_bot
from cli.games.pushpop import chosen_rules
from cli.lab import standings, thesis
from cli.lab.files import prepare_folder, write_report
from cli.lab.round_robin import play_all
from cli.lab.theory import classification_section, normal_form_section
from cli.output import stdout_to_stderr
from game.errors import PushPopError
from game.pushpop.rules import Rules

MAX_BOTS, MAX_MATRICES = 16, 8
_GAMES = 1000


def run(args: argparse.Namespace) -> None:
    rules = chosen_rules(args)
    bots = _checked_bots(args.bots or thesis.BOTS)
    payoffs_at = _checked_scores(args.scores, rules)
    games = args.games or (_GAMES if args.bots else thesis.LONG_RUN)
    sections = []
    with stdout_to_stderr():
        for bot in bots:
            load_bot(bot)
        prepare_folder(args.out)
        tournament = play_all(bots, rules, games, args.seed, args.jobs)
        if not args.bots and rules.preset == "classic":
            short_run = play_all(bots, rules, thesis.GAMES, args.seed, jobs=1)
            sections.append(thesis.section(short_run, tournament))
    ranking = standings.ranked(tournament)
    sections += [
        standings.ratings_section(tournament, ranking),
        standings.wins_section(tournament, ranking),
        standings.length_section(tournament, ranking),
        standings.samples_section(tournament),
        normal_form_section(rules, payoffs_at),
        classification_section(),
    ]
    facts = [
        f"{len(bots)} bots",
        f"{games:,} {'game' if games == 1 else 'games'} a pair",
        f"{rules.preset}: from {rules.start:,} to {rules.goal:,}",
        f"seed {args.seed}",
    ]
    path = write_report(args.out, "PushPop tournament", facts, sections)
    print(standings.summary(ranking), f"The report is {path}", sep="\n\n")


def _checked_bots(bots: list[str]) -> list[str]:
    if not 2 <= len(bots) <= MAX_BOTS:
        raise PushPopError(
            f"a tournament needs 2 to {MAX_BOTS} bots, not {len(bots)}; "
            "with none, it reruns the thesis's experiments"
        )
    for bot in bots:
        if bots.count(bot) > 1:
            raise PushPopError(f"{bot} is named twice: use pushpop match to play it against itself")
    return bots


def _checked_scores(wanted: list[tuple[int, int]] | None, rules: Rules) -> list[tuple[int, int]]:
    if wanted is None:
        # The opening, and a position where one move can end the game either way.
        return [(rules.start, rules.start), (rules.goal - 4, 4)]
    if len(wanted) > MAX_MATRICES:
        raise PushPopError(f"--scores can be given {MAX_MATRICES} times at most")
    if (highest := max(map(max, wanted))) >= rules.goal:
        raise PushPopError(f"--scores must be below the goal of {rules.goal:,}, not {highest:,}")
    return wanted
