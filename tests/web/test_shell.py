"""The host's whole contract, as real WebAssembly, on both pages."""

from base64 import b64decode
from contextlib import ExitStack
from io import BytesIO
from itertools import product
from operator import sub

import pygame
import pytest

from cli.site.assembly import build_site
from host.base import MAX_FILE_BYTES
from scenes.engine.display import frame_for
from sprites.engine.canvas import Canvas
from tests.scenes.driver import Driver
from tests.scenes.painting import paint
from tests.web.hosting import PlainHost
from tests.web.phone import HEIGHT, PIXEL_RATIO, WIDTH, new_phone
from tests.web.probing import probe_client, python, take_events
from tests.web.sample_frame import draw_sample
from tests.web.stand_in import with_stand_in

LINK = "?name=happy&seed=%E4%B8%83&utm_source=x&preset=within20&fbclid=1#script.py"
PLAY = ("play", "button", "Play", (20, 600, 200, 60))
QUIT = ("quit", "button", "Quit", (20, 700, 200, 60))
NAME = ("name", "textbox", "Your name", (40, 200, 300, 60), True, None, "Ma", 6)
DEVICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.silences = [];
speechSynthesis.speak = ({ text, voice, onend }) => {
  if (text) spoken.push([text, voice.name ?? voice.lang]);
  else silences.push([window.event?.type, voice.localService]);
  onend?.();
};
speechSynthesis.getVoices = () => window.voices ?? [
  { lang: "es-ES", localService: false }, { lang: "in_ID", localService: true },
  { lang: "en-US", localService: true }, { lang: "en-GB", localService: true },
];
navigator.audioSession = { type: "auto" };
window.persistsAsked = 0;
navigator.storage.persist = async () => ++persistsAsked;
"""


@pytest.fixture(scope="module", params=["pyodide", "pygbag"])
def started(request, browser, runtime):
    with ExitStack() as stack:
        if request.param == "pyodide":
            host = stack.enter_context(PlainHost(request.getfixturevalue("probe_site")))
        else:
            host, _ = stack.enter_context(with_stand_in(build_site(None, probe_client()), runtime))
        phone = stack.enter_context(new_phone(browser))
        phone.page.add_init_script(DEVICE)
        phone.open(host.url + LINK)
        yield phone


@pytest.fixture
def phone(started):
    show(started, PLAY, QUIT)
    take_events(started)
    yield started
    assert started.errors == []


def show(phone, *controls, **options):
    python(phone, f"show(*{controls!r}, **{options!r})")


def focused(phone):
    return phone.page.evaluate("document.activeElement.dataset.control")


def test_the_link_reaches_the_game_and_stays_in_the_address_bar(phone):
    assert python(phone, "[launch.preset, launch.seed, launch.opponent, problems]") == [
        *("within20", "七", None),
        ["name"],
    ]
    assert phone.page.url.endswith(LINK)
    assert python(phone, "host.languages()") == ["en-GB"]
    for wish, expected in (("reduce", True), ("no-preference", False)):
        phone.page.emulate_media(reduced_motion=wish)
        assert python(phone, "host.asks_for_less_motion()") is expected


def test_the_canvas_fills_the_viewport_however_it_is_turned(phone):
    for size in [(HEIGHT, WIDTH), (WIDTH, HEIGHT)]:
        phone.turn()
        phone.until(f"probe('host.viewport().width') == {size[0]}")
        assert python(phone, "host.viewport()") == [*size, PIXEL_RATIO]
        phone.until(f"scene.width == {round(size[0] * PIXEL_RATIO)}")
        picture = phone.screenshot("turned")
        corners = [(2, 2), (picture.width - 3, picture.height - 3)]
        assert [picture.get_at(corner)[:3] for corner in corners] == [(0xD6, 0x1F, 0x5C)] * 2


def test_the_picture_keeps_clear_of_a_notch(phone):
    notch = {"insets": {"top": 40, "left": 12, "bottom": 20}}
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", notch)
    phone.until(f"probe('host.viewport().height') == {HEIGHT - 60}")
    phone.page.touchscreen.tap(112, 140)
    assert take_events(phone, 2) == [["Press", 100, 100], ["Release", 100, 100]]
    assert phone.button("Play").bounding_box() == {"x": 32, "y": 640, "width": 200, "height": 60}
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


def test_a_tap_or_a_click_counts_once(phone):
    phone.button("Play").tap()
    phone.page.touchscreen.tap(300, 100)
    taps = [[kind, *spot] for spot in [(120, 630), (300, 100)] for kind in ("Press", "Release")]
    assert take_events(phone, 4) == taps
    phone.button("Quit").click()
    assert take_events(phone, 3) == [[kind, 120, 730] for kind in ("Hover", "Press", "Release")]


def test_the_wheel_reaches_the_game(phone):
    phone.page.dispatch_event("#stage", "wheel", {"deltaY": 90})
    phone.page.dispatch_event("#stage", "wheel", {"deltaY": -3, "deltaMode": 1})
    assert take_events(phone, 2) == [["Wheel", 90], ["Wheel", -60]]


def test_a_pinch_neither_zooms_nor_counts_twice_and_a_cancelled_touch_lands_nowhere(phone):
    phone.touch("touchStart", (200, 400))
    phone.touch("touchStart", (200, 400), (220, 420))
    phone.touch("touchMove", (100, 100), (400, 800))
    phone.touch("touchCancel")
    assert take_events(phone, 3) == [["Press", 200, 400], ["Drag", 100, 100], ["Release", -1, -1]]
    assert phone.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]


def test_a_screen_reader_activates_only_enabled_buttons(phone):
    show(phone, PLAY, (*QUIT, False))
    for name in ("Quit", "Play"):
        phone.button(name).evaluate("button => button.click()")
    assert take_events(phone, 1) == [["Activate", "play"]]


def test_keys_count_once_and_shortcuts_stay_the_browsers(phone):
    show(phone, PLAY, QUIT, focus="quit")
    for key in ("Enter", "Space", "ArrowLeft", "Control+a", "Shift+A", "F2", "Escape"):
        phone.page.keyboard.press(key)
    assert take_events(phone, 7) == [
        *(["Key", "return", False], ["Key", "space", False], ["Typed", " "]),
        *(["Key", "left", False], ["Key", "a", True], ["Typed", "A"], ["Key", "escape", False]),
    ]


@pytest.mark.parametrize(
    ("key", "code", "typed"),
    [
        *(("Home", "Numpad7", "7"), ("Insert", "Numpad0", "0"), ("Clear", "Numpad5", "5")),
        *(
            ("PageDown", "Numpad3", "3"),
            ("Delete", "NumpadDecimal", "."),
            (",", "NumpadDecimal", ","),
        ),
        *(("Process", "Digit3", "3"), ("Process", "Period", "."), ("Process", "Comma", ",")),
        *(("\u0663", "Digit3", "\u0663"), ("\uff13", "Digit3", "\uff13"), (".", "Period", ".")),
    ],
)
def test_every_keyboard_can_type_a_number(phone, key, code, typed):
    phone.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert take_events(phone) == [["Key", typed, False], ["Typed", typed]]


def test_the_numpads_enter_and_a_clickers_page_down_are_no_digits(phone):
    for key in ("NumpadEnter", "PageDown"):
        phone.page.keyboard.press(key)
    assert take_events(phone, 2) == [["Key", "return", False], ["Key", "page down", False]]


def test_a_clickers_f5_reloads_nothing_even_over_a_classs_dialog(phone):
    for in_class, events in [(True, [["Key", "f5", False]]), (False, [])]:
        show(phone, PLAY, screen="dialog", in_class=in_class)
        phone.page.keyboard.press("F5")
        assert take_events(phone) == events


def test_a_held_arrow_repeats_except_in_class(phone):
    for in_class, presses in [(True, 1), (False, 3)]:
        show(phone, PLAY, in_class=in_class)
        for _ in range(3):
            phone.page.keyboard.down("ArrowRight")
        phone.page.keyboard.up("ArrowRight")
        assert take_events(phone, presses) == [["Key", "right", False]] * presses


def test_focus_follows_the_game_survives_a_redraw_and_is_never_trapped(phone):
    show(phone, PLAY, QUIT, focus="play")
    show(phone, ("new", "button", "New", (0, 0, 50, 50)), PLAY, QUIT, focus="play")
    assert focused(phone) == "play"
    phone.page.keyboard.press("Tab")
    assert take_events(phone, 1) == [["Key", "tab", False]]
    show(phone, PLAY, QUIT, focus="quit")
    assert focused(phone) == "quit"
    phone.page.keyboard.press("Tab")
    assert focused(phone) != "quit"
    take_events(phone)
    phone.button("Quit").focus()
    assert take_events(phone, 1) == [["Focus", "quit"]]


def test_a_screen_reader_hears_of_a_new_screen_once_and_nothing_of_controls_that_go(phone):
    def heard():
        return phone.page.evaluate("[arrival.textContent, document.activeElement.textContent]")

    show(phone, PLAY, screen="setup", texts=("Choose a game", "Which sums?"), focus="play")
    assert heard() == ["Choose a game", "Play"]
    python(phone, "host.announce('Round 1')")
    show(phone, QUIT, screen="table", texts=("My score: 10",), focus="quit")
    assert heard() == ["", "Quit"]
    show(phone, screen="table", texts=("My score: 12",))
    assert heard() == ["", ""]
    # While a screen slides back in, it names a control that is not there yet.
    show(phone, screen="setup", focus="play")
    show(phone, PLAY, screen="setup", texts=("Choose a game",), focus="play")
    assert heard() == ["Choose a game", "Play"]


@pytest.fixture
def sample(phone):
    python(phone, "(sample := True)")
    phone.until("probe('shown') === 'true'")
    yield phone
    python(phone, "(sample := False, lively := False)")


def differing_cells(one, other):
    """Where two pictures differ, by more than edges that are smoothed in different ways would."""
    cells = WIDTH // 12, HEIGHT // 12
    one, other = (pygame.transform.smoothscale(each.convert(32), cells) for each in (one, other))
    return [
        cell
        for cell in product(*map(range, cells))
        if max(map(abs, map(sub, one.get_at(cell)[:3], other.get_at(cell)[:3]))) > 32
    ]


def test_the_page_draws_a_frame_as_the_desktop_does(sample):
    Driver()
    canvas, frame = Canvas(WIDTH, HEIGHT), frame_for(WIDTH, HEIGHT, PIXEL_RATIO)
    canvas.veil("#D61F5C")
    draw_sample(canvas)
    compose_at = """async (clock) => {
      const { Compositor } = await import(document.querySelector("script[src*='start.js']").src
        .replace(/[^/]*.start.js$/, "shell/compositor.js"));
      const { compose } = Compositor.prototype;
      Compositor.prototype.compose = function () {
        Object.assign(this, { clock, liveliness: 1 });
        compose.call(this);
        Compositor.prototype.compose = compose;
        Object.assign(this, { clock: 0, liveliness: 0 });
        window.composed = scene.toDataURL();
      };
      window.composed = null;
      scene.dispatchEvent(new Event("contextrestored"));
    }"""
    pictures = []
    for clock in (0.3, 3.4, 6):
        sample.page.evaluate(compose_at, clock)
        sample.until("composed")
        png = b64decode(sample.page.evaluate("composed").partition(",")[2])
        pictures.append(pygame.image.load(BytesIO(png), "page.png"))
        assert differing_cells(pictures[-1], paint(canvas.placed, frame, clock)) == [], clock
    assert len(differing_cells(*pictures[:2])) > 50


def test_ambient_motion_runs_in_the_page_only_while_the_game_is_lively(sample):
    python(sample, "(lively := True)")
    sample.until(f"framesDrawn > {sample.page.evaluate('framesDrawn')} + 5")
    python(sample, "(lively := False)")
    sample.page.wait_for_function(
        """() => {
          const isStill = window.drawnBefore === framesDrawn;
          window.drawnBefore = framesDrawn;
          return isStill;
        }""",
        polling=1000,
        timeout=20_000,
    )


def test_the_screen_is_mirrored_as_text_and_never_as_markup(phone):
    sound = ("sound", "button", "<b>Suara</b>", (0, 0, 60, 60), True, True)
    show(phone, sound, screen="settings", texts=("<i>47 × 4</i>",))
    python(phone, "host.announce('<u>7 ÷ 2</u> 🎈')")
    page = phone.page
    assert page.get_by_role("button", pressed=True).all_text_contents() == ["<b>Suara</b>"]
    assert page.get_by_role("button").count() == 1
    assert page.locator("#texts").get_by_text("<i>47 × 4</i>").count() == 1
    assert page.get_by_role("log").locator("p").last.text_content() == "<u>7 ÷ 2</u> 🎈"
    assert (phone.screen, page.get_attribute("html", "lang")) == ("settings", "id")


def test_a_text_box_is_a_real_input_whose_keyboard_does_not_squash_the_game(phone):
    show(phone, NAME, PLAY)
    box = phone.page.get_by_role("textbox", name="Your name")
    box.tap(position={"x": 280, "y": 30})
    phone.page.set_viewport_size({"width": WIDTH, "height": HEIGHT - 400})
    phone.page.keyboard.type("y")
    phone.page.keyboard.insert_text("á 李 too long")
    phone.page.keyboard.press("Enter")
    assert take_events(phone, 4) == [
        *(["Focus", "name"], ["Edited", "name", "May"], ["Edited", "name", "Mayá 李"]),
        ["Key", "return", False],
    ]
    assert python(phone, "host.viewport().height") == HEIGHT
    phone.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    phone.screenshot("text-box")
    phone.button("Play").tap()
    assert focused(phone) is None


def test_return_makes_a_new_line_in_a_box_of_many_lines(phone):
    show(phone, (*NAME[:6], "", 100, True), focus="name")
    phone.page.keyboard.type("A\nB")
    assert take_events(phone, 3) == [["Edited", "name", text] for text in ("A", "A\n", "A\nB")]


def test_back_reaches_the_game_for_as_long_as_it_can_go_back(phone):
    entry = "navigation.currentEntry.index"
    first = phone.page.evaluate(entry)
    show(phone, PLAY, back=True)
    for _ in range(6):
        phone.press_back()
        assert take_events(phone, 1) == [["Back"]]
    phone.button("Play").tap()
    take_events(phone, 2)
    show(phone, PLAY, back=False)
    phone.until(f"{entry} === {first}")
    assert take_events(phone) == []


def test_storage_keeps_any_text_and_says_when_it_is_full_or_forbidden(phone):
    text = 'Ñandú 李 🎈 \ud83d \0 "\\'
    phone.page.evaluate("localStorage.setItem('another-game', 'theirs')")
    python(phone, f"host.storage.write('a.json', {text!a})")
    full = python(phone, "host.storage.write('a.json', 'x' * 6_000_000)")
    assert full == "StorageError: the browser's storage is full"
    assert python(phone, "[host.storage.read('a.json'), host.storage.names()]") == [
        text,
        ["a.json"],
    ]
    assert (
        python(phone, "[host.storage.delete('a.json'), host.storage.read('a.json')]") == [None] * 2
    )
    phone.page.evaluate(
        """window.allowed = Object.getOwnPropertyDescriptor(window, "localStorage");
        Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("no", "SecurityError"); }, configurable: true }); 0"""
    )
    forbidden = python(phone, "host.storage.names()")
    phone.page.evaluate("Object.defineProperty(window, 'localStorage', allowed); 0")
    assert forbidden == "StorageError: the browser's storage is forbidden"


def test_only_voices_on_the_device_speak(phone):
    codes = "('en', 'id', 'es')"
    assert python(phone, f"[host.has_voice(code) for code in {codes}]") == [True, True, False]
    python(phone, f"[host.speak('7 × 2', code) for code in {codes}]")
    assert phone.page.evaluate("spoken") == [["7 × 2", "en-GB"], ["7 × 2", "in_ID"]]


@pytest.mark.parametrize("defaults", [["Daniel"], ["Albert", "Eddy", "Daniel"], []])
def test_the_default_voice_speaks_and_never_a_joke_one(phone, defaults):
    """Safari calls them all the default."""
    voices = [
        {"name": name, "lang": lang, "voiceURI": f"com.apple.{kind}.{name}"}
        | {"localService": True, "default": name in defaults}
        for name, lang, kind in [
            ("Albert", "en-GB", "speech.synthesis.voice"),
            ("Eddy", "en-GB", "eloquence.en-GB"),
            *([("Kate", "en-GB", "voice.compact")] if defaults == ["Daniel"] else []),
            ("Daniel", "en-US", "voice.compact"),
        ]
    ]
    phone.page.evaluate("list => window.voices = list", voices)
    python(phone, "host.speak('7', 'en')")
    assert phone.page.evaluate("window.voices = null, spoken.pop()") == ["7", "Daniel"]


def test_speech_is_unlocked_once_inside_a_tap_and_the_silent_switch_mutes_nothing(phone):
    for _ in range(2):
        phone.button("Play").tap()
    [(event, is_local_voice)] = phone.page.evaluate("silences")
    assert event in ("touchend", "click", "keydown") and is_local_voice
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"


def test_the_browser_is_asked_to_keep_the_saves(phone):
    assert phone.page.evaluate("persistsAsked") == 1
    python(phone, "host.protect_storage()")
    assert phone.page.evaluate("persistsAsked") == 2


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "utf-16-le", "latin-1"])
def test_the_codecs_of_peoples_files_are_there(phone, encoding):
    data = "JOSÉ MUÑOZ".encode(encoding)
    assert python(phone, f"{data!r}.decode({encoding!r})") == "JOSÉ MUÑOZ"


def test_a_file_is_downloaded(phone):
    with phone.page.expect_download() as download:
        assert python(phone, "host.save_file('kelas.csv', 'Ñ,李\\r\\n')") == "kelas.csv"
    assert download.value.suggested_filename == "kelas.csv"
    assert download.value.path().read_bytes() == "Ñ,李\r\n".encode()


@pytest.mark.parametrize(
    ("content", "data"),
    [(bytes(range(256)), list(range(256))), (b"", []), (b"x" * (MAX_FILE_BYTES + 1), None)],
    ids=["any bytes", "empty", "too big"],
)
def test_a_file_is_picked(phone, content, data):
    with phone.page.expect_file_chooser() as chooser:
        python(phone, "host.ask_for_file()")
    chooser.value.set_files({"name": "é.json", "mimeType": "text/plain", "buffer": content})
    assert take_events(phone, 1) == [["FileGiven", "é.json", data]]


def test_one_of_the_sites_files_opens_in_a_new_tab(phone):
    address = python(phone, "host.site_address()")
    assert address + LINK == phone.page.url
    with phone.context.expect_page() as tab:
        python(phone, "host.open_link('licences.txt')")
    tab.value.wait_for_url(address + "licences.txt")
    tab.value.close()


def test_fullscreen_goes_on_and_off(phone):
    for expected in ("true", "false"):
        python(phone, "host.toggle_fullscreen()")
        phone.until(f"Boolean(document.fullscreenElement) === {expected}")


def test_an_idle_game_is_rarely_woken_and_a_busy_one_once_a_frame(phone):
    count = """async () => {
      const [before, start] = [probe("frames"), performance.now()];
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return [probe("frames") - before, performance.now() - start];
    }"""
    frames, milliseconds = phone.page.evaluate(count)
    assert frames <= milliseconds / 200 + 1
    python(phone, "(busy := True)")
    phone.page.keyboard.press("Escape")
    take_events(phone, 1)
    frames, _ = phone.page.evaluate(count)
    python(phone, "(busy := False)")
    assert 10 <= frames <= 31


def test_the_game_hears_when_the_page_is_hidden(phone):
    for hidden in (True, False):
        phone.set_hidden(hidden)
        assert take_events(phone, 1) == [["Visibility", not hidden]]


def test_a_used_name_leaves_the_address_and_back_does_not_restore_it(phone):
    """Last, as the others expect the whole link."""
    shorter = phone.page.url.replace("&preset=within20", "").replace("name=happy&", "")
    show(phone, PLAY, back=True)
    python(phone, "host.forget_link('preset', 'name', 'room')")
    assert phone.page.evaluate("location.href") == shorter
    show(phone, PLAY, back=False)
    phone.until("!history.state?.pushpopDepth")
    assert phone.page.evaluate("location.href") == shorter
    python(phone, "host.keep_link('class', 'a&b')")
    assert phone.page.evaluate("location.href") == shorter.replace("#", "&class=a%26b#")
