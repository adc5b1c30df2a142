"""The lab for the Race: checks what was asked for, plays, and puts the report together."""

import argparse
from functools import partial

from ai.pushpop.catalog import load_bot
from ai.pushpop.match import PushPopMatch
from cli.games.pushpop import chosen_rules
from cli.lab import standings, thesis
from cli.lab.files import prepare_folder, write_report
from cli.lab.round_robin import GAMES, checked_bots, play_all
from cli.lab.theory import classification_section, normal_form_section
from cli.output import stdout_to_stderr
from game.errors import PushPopError
from game.maths.cards import MULTIPLY
from game.pushpop.rules import Rules
from game.pushpop.state import Game

MAX_MATRICES = 8


def run(args: argparse.Namespace) -> None:
    rules = chosen_rules(args)
    bots = checked_bots(args.bots or thesis.BOTS, "it reruns the thesis's experiments")
    payoffs_at = _checked_scores(args.scores, rules)
    games = args.games or (GAMES if args.bots else thesis.LONG_RUN)
    make_match, sections, summaries = partial(PushPopMatch, rules=rules), [], []
    with stdout_to_stderr():
        for bot in bots:
            load_bot(bot)
        prepare_folder(args.out)
        tournament = play_all(bots, make_match, games, args.seed, args.jobs)
        if not args.bots and rules.preset == "classic":
            short_run = play_all(bots, make_match, thesis.GAMES, args.seed, jobs=1)
            sections.append(thesis.section(short_run, tournament))
            summaries.append(thesis.summary(tournament))
    ranking = standings.ranked(tournament)
    sections += [
        standings.ratings_section(tournament, ranking),
        standings.wins_section(tournament, ranking),
        standings.length_section(tournament, ranking),
        standings.samples_section(tournament, _scores, rules.goal, MULTIPLY in rules.operations),
        normal_form_section(rules, payoffs_at),
        classification_section(),
    ]
    played = f"{rules.preset}: from {rules.start:,} to {rules.goal:,}"
    facts = standings.facts(tournament, games, played)
    path = write_report(args.out, "PushPop tournament", facts, sections)
    print(standings.summary(ranking), *summaries, f"The report is {path}", sep="\n\n")


def _scores(game: Game, seat: int) -> list[int]:
    return [game.rules.start, *(trick.scores[seat] for trick in game.history)]


def _checked_scores(wanted: list[tuple[int, int]] | None, rules: Rules) -> list[tuple[int, int]]:
    if wanted is None:
        # The opening, and a position where one move can end the game either way.
        return [(rules.start, rules.start), (rules.goal - 4, 4)]
    if len(wanted) > MAX_MATRICES:
        raise PushPopError(f"--scores can be given {MAX_MATRICES} times at most")
    if (highest := max(map(max, wanted))) >= rules.goal:
        raise PushPopError(f"--scores must be below the goal of {rules.goal:,}, not {highest:,}")
    return wanted
