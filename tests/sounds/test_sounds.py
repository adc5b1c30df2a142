from array import array
from itertools import pairwise
from math import hypot, log2, sqrt

import pygame
import pytest

from game.journey.world import World
from sounds import cues
from sounds.cues import AUDIO, Cue, Music, right_answer
from sounds.speaker import Speaker
from tests.scenes.driver import Driver

FULL_SCALE = 2**15


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.start()
    return speaker


def samples(path):
    """At the file's own rate, which its header gives, as resampling would blur the ends."""
    pygame.mixer.init(int.from_bytes(path.read_bytes()[40:44], "little"), -16, 1, allowedchanges=0)
    return array("h", pygame.mixer.Sound(path).get_raw())


def use_everything(speaker):
    speaker.set_volumes(0.5, 0.5)
    speaker.play(Cue.WIN)
    speaker.choose_music(Music.GAMELAN)
    speaker.pause()
    speaker.resume()


def test_there_is_a_small_distinct_file_for_each_cue_and_no_other():
    files = set(AUDIO.iterdir())
    assert files == {each.path for each in (*Music, *Cue)}
    assert sum(path.stat().st_size for path in files) < 544_000
    assert len({samples(cue.path).tobytes() for cue in Cue}) == len(Cue)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_short_and_audible_and_neither_clips_nor_clicks(cue):
    wave = samples(cue.path)
    assert 0.05 < len(wave) / 22_050 < 2
    assert 0.2 < max(map(abs, wave)) / FULL_SCALE < 0.7
    assert max(abs(wave[0]), abs(wave[-1])) / FULL_SCALE < 0.02


@pytest.mark.parametrize("music", Music)
def test_the_music_is_quieter_than_the_cues_and_loops_without_a_click(music):
    wave = samples(music.path)
    assert 0.1 < max(wave) / FULL_SCALE < 0.25
    assert abs(wave[0] - wave[-1]) / FULL_SCALE < 0.005
    assert hypot(*wave) / sqrt(len(wave)) / FULL_SCALE == pytest.approx(0.0286, rel=0.05)


def test_right_answers_in_a_row_climb_a_major_scale_and_stay_at_its_top():
    def pitch(cue):
        ringing = samples(cue.path)[1800:3200]
        return sum(before < 0 <= after for before, after in pairwise(ringing))

    pitches = [pitch(right_answer(streak)) for streak in range(10)]
    semitones = [round(12 * log2(each / pitches[0])) for each in pitches]
    assert semitones == [0, 0, 2, 4, 5, 7, 9, 11, 12, 12]


@pytest.mark.parametrize("world", World)
def test_a_scene_has_the_music_of_its_world_unless_it_names_another(world):
    game, chosen = Driver(), []
    game.app.speaker.choose_music = chosen.append
    scene = game.app.stack.top
    scene.world = world
    game.loop.step(0)
    scene.music = Music.GAMELAN
    game.loop.step(0)
    assert [music.name for music in chosen] == [world.name, "GAMELAN"]


def test_nothing_opens_before_start():
    speaker = Speaker()
    use_everything(speaker)
    assert not speaker.warm() and pygame.mixer.get_init() is None


def test_cues_and_music_play_at_their_own_volumes(speaker):
    speaker.set_volumes(0.5, 0.25)
    speaker.start()
    speaker.play(Cue.WIN)
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.25


def test_volume_zero_is_silence_even_after_a_resume(speaker):
    speaker.set_volumes(0, 0)
    speaker.resume()
    speaker.play(Cue.WIN)
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    speaker.set_volumes(0, 1)
    assert pygame.mixer.music.get_busy()


def test_a_pause_silences_everything_until_resume(speaker):
    speaker.play(Cue.WIN)
    speaker.pause()
    speaker.play(Cue.WIN)
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    speaker.resume()
    assert pygame.mixer.music.get_busy()


def test_music_changes_once_and_not_while_paused(speaker, monkeypatch):
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path), load(path)))
    speaker.choose_music(Music.GAMELAN)
    speaker.choose_music(Music.GAMELAN)
    speaker.pause()
    speaker.choose_music(Music.MEADOW)
    assert loaded == [str(Music.GAMELAN.path)] and not pygame.mixer.music.get_busy()
    speaker.resume()
    assert loaded[1:] == [str(Music.MEADOW.path)] and pygame.mixer.music.get_busy()


def test_warming_loads_one_cue_at_a_time(speaker):
    assert [speaker.warm() for _ in range(len(Cue) + 1)] == [True] * len(Cue) + [False]


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.start()
    use_everything(speaker)
    assert not speaker.warm() and pygame.mixer.get_init() is None


def test_missing_and_damaged_files_mean_silence(monkeypatch, tmp_path):
    monkeypatch.setattr(cues, "AUDIO", tmp_path)
    Cue.WIN.path.write_bytes(b"OggS, but not really")
    speaker = Speaker()
    speaker.start()
    use_everything(speaker)
    speaker.play(Cue.POP)
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
