from game.starhunt.record import from_json
from scenes.starhunt.replay import replay
from tests.fuzz.target import sample
from tests.scenes.driver import Driver


def test_recorded_games_are_shown_in_turn_with_open_hands_and_count_for_nobody():
    game = Driver()
    records, before = list(map(from_json, sample("starhunt-records-v1.jsonl")[1:])), game.app.player
    game.app.stack.reset(replay(game.app, records))
    game.until(lambda: game.where == "open-hands")
    game.tick()
    assert game.words.count("0.") >= 8
    game.until(lambda: game.where == "result")
    assert game.scene.game == records[0].game
    game.walk("again")
    assert game.where == "result" and game.scene.game == records[1].game
    assert game.app.player == before
