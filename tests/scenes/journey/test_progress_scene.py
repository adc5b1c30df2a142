from game.maths.cards import Op
from game.maths.skills import SKILLS, parse_skill
from game.progress.player import SkillRecord
from scenes.journey.scene import ProgressScene
from tests.scenes.adults.adult import become, show
from tests.scenes.driver import Driver
from tests.scenes.puzzles.solver import solve_puzzle


def test_every_skill_has_a_plant_and_a_plant_never_shrinks():
    game = Driver()
    become(game, game.app.player, skills={parse_skill("sub-20-tricky"): SkillRecord(30, 9, "0", 3)})
    show(game, ProgressScene)
    assert game.ui.control("island-subtract").label == "subtract: 3 / 24"
    seen = set()
    for op in Op:
        game.press(f"island-{op.name.lower()}")
        seen |= set(game.ids)
        game.press("back")
    assert seen == {"back", *(skill.key for skill in SKILLS)}
    game.walk("island-subtract", "sub-20-tricky")
    assert "Subtraction to 20, with exchanging" in game.words
    assert "water" in game.words


def test_a_plant_can_be_grown_from_the_map():
    game, skill = Driver(by="touch"), parse_skill("mul-100-tricky")
    game.walk("progress", "island-multiply", skill.key)
    assert "A seed. Get 1 sum right" in game.words
    game.press("grow")
    solve_puzzle(game)
    assert "A sprout! Get 4 sums right" in game.words
    game.press("next-puzzle")
    game.dismiss()
    solve_puzzle(game)
    game.press("all-puzzles")
    assert game.ui.control(skill.key).label.endswith("1 / 3")
    assert game.app.player.skills[skill].right == 2
