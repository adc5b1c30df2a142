"""A short run of tests/web/endurance.py."""

from tests.web.endurance import faults, readings


def test_the_stack_and_the_memory_stay_level_over_several_games(browser, runtime):
    page = browser.new_page()
    assert page.evaluate("'Suspending' in WebAssembly"), "without JSPI, the stack could not leak"
    page.close()
    taken = list(readings(browser, runtime, 16_000, small_art_cache=True))
    assert list(faults(taken)) == [], taken
