"""A class's Star Hunt on the projector: against a rival, between teams, and with long sums."""

from tests.scenes.classroom.hunting import open_hunt, teach_until, wanted_control
from tests.scenes.tours.classroom import faults as faults


def moments(game, label, until, only=None):
    """Plays on, and stops at the first of each kind of moment."""
    seen = set()
    while True:
        game.tick()
        step = game.step
        animating = step.seconds is not None
        ripe = step.age > step.seconds * 0.5 if animating else not game.scene.busy
        if game.app.stack.in_transition or not ripe:
            continue
        name = step.name.removeprefix("class-") + "-solved" * ("pictures" in game.ids)
        name += "-rival" * (name == "moves-solved" and "onward" in game.ids)
        if name not in seen and (only is None or name in only):
            seen.add(name)
            yield f"{label}-{name}", game
        if name == until:
            return
        if animating:
            game.key("space")
        else:
            game.press(wanted_control(game), settle=False)


def tour(open_game):
    game = open_hunt(open_game(size=(1280, 720), seed=5), at="bali-boss")
    yield from moments(game, "class", "review")
    game.press("done")
    open_hunt(game, "fractions", teams=2, at="meadow-boss")
    yield from moments(game, "teams", "moves-solved", {"write-solved", "moves-solved"})
    game.press("pictures")
    yield "picture", game
    game.walk("tools", "how")
    for number in range(1, 6):
        yield f"rules-{number}", game
        game.press("next" if "next" in game.ids else "try-it")
    for topic in ("subtract-100", "powers-of-10"):
        open_hunt(game, topic).press("new-game")
        teach_until(game, "class-hand")
        only = {"throw-solved", "moves", "quick-solved"}
        yield from moments(game, topic, "quick-solved", only)
