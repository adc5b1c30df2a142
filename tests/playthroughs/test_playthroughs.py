import pytest

from tests.playthroughs.catalogue import SCRIPTS, TRANSCRIPTS, difference, play


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_plays_as_recorded(name):
    if changes := difference(name, play(name)):
        advice = f"If this change is meant: python -m tests.playthroughs --record {name}"
        pytest.fail(f"{changes}\n\n{advice}", pytrace=False)


def test_every_transcript_has_its_script():
    assert {path.stem for path in TRANSCRIPTS.glob("*.txt")} == set(SCRIPTS)
