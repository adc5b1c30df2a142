import json
import os
import signal
import subprocess
import sys

import pytest

from game.pushpop.record import from_json
from tests.cli.command import PUSHPOP, mistake, pushpop

BOTS = """
import os, sys

class Bold:
    def __init__(self, rng): self.rng = rng
    def throw(self, view): return view.hand[-1]
    def choose(self, view): return self.rng.choice(view.moves)

class Chatty(Bold):
    def __init__(self, rng):
        self.rng = rng
        print("hello", flush=True)
        os.write(1, b"psst\\n")

class Learner(Bold):
    games = 0
    def game_over(self, record, seat):
        self.games += 1
        print(self.games, seat, *record["rounds"][0]["hands"][1 - seat])
        record.clear()

class Unlucky(Bold):
    def __init__(self, rng):
        self.rng, self.luck = rng, int(rng.random() * 20)
    def throw(self, view):
        return view.hand[0 // self.luck]

class Wordy(Bold):
    def throw(self, view): return str(view.hand[0])

class Greedy(Bold):
    def choose(self, view): return view.moves[0]._replace(result=10**6)

class Quitter(Bold):
    def choose(self, view): sys.exit()

class Unmade(Bold):
    def __init__(self): pass

class SoreLoser(Bold):
    def game_over(self, record, seat): raise ValueError("two\\nlines")

class Staller(Bold):
    def choose(self, view): return min(view.moves, key=lambda move: abs(move.result - 500))

class Vanisher(Bold):
    def throw(self, view):
        from multiprocessing import parent_process
        return os._exit(1) if parent_process() else view.hand[0]

class Stuck(Bold):
    def throw(self, view):
        from multiprocessing import parent_process
        if parent_process():
            print("stuck", flush=True)
            while True: pass
        return view.hand[0]
"""


@pytest.fixture
def match(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda arguments: pushpop("match", *arguments.split(), cwd=tmp_path)


def logged(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_seed_gives_the_same_result_in_every_release(match):
    result = match("level1 level2 level3 level4 --preset party --games 50 --seed 1 --json")
    assert (result.stdout, result.stderr) == (
        '{"games": 50, "wins": [1, 22, 12, 15], "mean_rounds": 2.42, "mean_tricks": 15.34}\n',
        "",
    )


def test_jobs_change_nothing_and_bots_print_to_standard_error(match, tmp_path):
    one, two = (
        match(f"bots.py:Chatty level4 --games 30 --json --jobs {jobs} --log {jobs}.jsonl")
        for jobs in (1, 2)
    )
    assert one.stdout == two.stdout and sum(json.loads(two.stdout)["wins"]) == 30
    assert logged(tmp_path / "1.jsonl") == logged(tmp_path / "2.jsonl")
    for result in (one, two):
        assert result.stderr.count("hello") == result.stderr.count("psst") == 30


def test_the_result_adds_up_the_log_and_a_team_wins_together(match, tmp_path):
    result = match("level1 level2 level3 level4 --teams 0,1,0,1 --games 10 --json --log log")
    games = [from_json(value).game for value in logged(tmp_path / "log")]
    wins = [sum(game.outcome.winner % 2 == seat % 2 for game in games) for seat in range(4)]
    assert json.loads(result.stdout) == {
        "games": 10,
        "wins": wins,
        "mean_rounds": sum(game.round for game in games) / 10,
        "mean_tricks": sum(game.trick for game in games) / 10,
    }


def test_the_summary_gives_each_rate_with_its_interval(match):
    lines = [
        " ".join(line.split()) for line in match("level4 level1 --games 20").stdout.split("\n")
    ]
    assert "0 level4 20 100.0% 83.9% to 100.0%" in lines
    assert "1 level1 0 0.0% 0.0% to 16.1%" in lines


def test_a_learner_is_made_once_and_meets_its_games_in_order(match, tmp_path):
    result = match("level2 bots.py:Learner --games 12 --jobs 2 --log log")
    assert result.stderr.splitlines() == [
        f"{number} 1 {' '.join(record['rounds'][0]['hands'][0])}"
        for number, record in enumerate(logged(tmp_path / "log"), 1)
    ]
    assert len(result.stderr.splitlines()) == 12


def test_a_failure_is_the_same_whatever_the_jobs_and_the_games_before_it_are_kept(match, tmp_path):
    one, two = (
        match(f"level2 bots.py:Unlucky --seed 5 --jobs {jobs} --log log") for jobs in (1, 2)
    )
    kept = len(logged(tmp_path / "log"))
    assert kept and mistake(one) == mistake(two)
    assert (
        f"game {kept + 1} of seed 5: bots.py:Unlucky in seat 1: throw() raised Zero" in one.stderr
    )
    assert "bots.py, line 26" in one.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bots.py:Wordy level1", "game 1 of seed 0: bots.py:Wordy in seat 0: throw() returned '"),
        ("level1 bots.py:Greedy", "Greedy in seat 1: choose() returned Move("),
        ("bots.py:Quitter level1", "choose() raised SystemExit"),
        ("bots.py:Unmade level1", "Unmade in seat 0: __init__(self, rng) raised TypeError"),
        ("bots.py:SoreLoser level1", "game_over() raised ValueError: two lines"),
        ("bots.py:Staller bots.py:Staller", "Staller reached 10,000 tricks"),
        ("level1", "2 to 4 players"),
        ("level1 level9000", "no bot is called 'level9000'"),
        ("level1 level2 --preset huge", "no preset is called 'huge'"),
        ("level1 level2 --game chess", "--game"),
        ("level1 level2 --games 0", "--games: 0 is not between 1 and"),
        ("level1 level2 --jobs two", "--jobs: 'two' is not a whole number"),
        ("level1 level2 --teams 0,1,0", "2 team numbers"),
        ("level1 level2 --log nowhere/log", "cannot write nowhere"),
        ("level1 level2 --log bots.py", "would replace the Python file"),
    ],
)
def test_a_mistake_is_one_line_and_spares_the_old_log(match, tmp_path, arguments, cause):
    (tmp_path / "log").write_text("precious")
    assert cause in mistake(match(f"--log log {arguments}"))
    assert (tmp_path / "log").read_text() == "precious"


def test_a_bot_that_ends_its_worker_is_reported(match):
    assert "ended its process" in mistake(match("bots.py:Vanisher level1 --jobs 2"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.usefixtures("match")
def test_ctrl_c_is_quiet_and_ends_even_stuck_workers(tmp_path):
    with subprocess.Popen(
        [*PUSHPOP, "match", "bots.py:Stuck", "level1", "--jobs=2"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when every worker has gone.
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, said.replace("stuck", "").strip()) == (130, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    command = [*PUSHPOP, "match", "level1", "level2", "--games=9", "--json"]
    output = subprocess.check_output(command, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"Playing" in shown.read(4096)
    assert json.loads(output)["games"] == 9
