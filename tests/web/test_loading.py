"""What a child sees while the game loads, when it can't, and when a new version is out."""

import threading

import pytest

from cli.site.assembly import build_site
from cli.site.packing import ARCHIVE
from tests.web.hosting import PlainHost
from tests.web.phone import new_phone
from tests.web.probing import probe_client, python
from tests.web.stand_in import with_stand_in

NO_DOWNLOAD = "The game could not be downloaded. Check the connection."
SAFARI_16_3 = """
window.Function = new Proxy(Function, {
  construct: (real, code) => new real(...code.map((text) => text.replace("static {", "static ("))),
});
"""
# Each is Python. Pyodide's handler of fatal errors does other work before it tells the page.
FATAL_ERRORS = {
    "abort": "__import__('os').abort()",
    "the handler throws too": "[__import__('js').breakTheHandler(), __import__('os').abort()]",
    "a trap in a callback": "__import__('js').trapLater()",
}
SABOTEURS = """
window.breakTheHandler = () => {
  const log = console.error;
  console.error = (text) => {
    if (String(text).startsWith("Pyodide has suffered")) throw new RangeError("the stack is full");
    log(text);
  };
};
window.trapLater = () => setTimeout(() => { throw new WebAssembly.RuntimeError("unreachable"); });
"""


def named(site, ending):
    return next(name for name in site if name.endswith(ending))


def failure(phone):
    phone.until("document.body?.dataset.screen === 'failed'")
    assert phone.page.get_by_role("button").count() == 1
    return phone.page.get_by_role("alert").text_content()


def test_the_splash_shows_true_progress(phone, probe_site):
    with PlainHost(probe_site) as host:
        wasm = named(probe_site, ".wasm")
        host.stalls[wasm] = threading.Event()
        phone.page.goto(host.url, wait_until="commit")
        lacking = len(probe_site[wasm]) - len(probe_site[wasm]) // 2
        phone.until(f"window.progress && progress.max - progress.value === {lacking}")
        assert phone.page.get_by_role("progressbar", name="Loading…").is_visible()
        sky = phone.screenshot("splash").get_at((5, 5))
        assert tuple(sky)[:3] == pytest.approx((0x2F, 0x9B, 0xEE), abs=2)


@pytest.mark.parametrize("ending", [".wasm", ".whl", ".asm.js", ".apk", "/mirror.js"])
def test_a_missing_file_gets_a_plain_message(phone, probe_site, ending):
    files = {name: content for name, content in probe_site.items() if not name.endswith(ending)}
    with PlainHost(files) as host:
        phone.page.goto(host.url)
        assert failure(phone) == NO_DOWNLOAD


def test_a_sign_in_page_is_not_taken_for_the_runtime(phone, probe_site):
    with PlainHost(probe_site | {named(probe_site, ".wasm"): b"<h1>Sign in</h1>"}) as host:
        phone.page.goto(host.url + "?lang=es")
        assert failure(phone) == "No se pudo descargar el juego. Revisa la conexión."
        phone.screenshot("no-download")


@pytest.mark.parametrize("age", ["delete WebAssembly.Tag", SAFARI_16_3], ids=["2021", "16.3"])
def test_an_old_browser_is_told_so_in_its_own_language_and_downloads_no_runtime(
    browser, probe_site, age
):
    with PlainHost(probe_site) as host, new_phone(browser, locale="id-ID") as phone:
        phone.page.add_init_script(age)
        phone.page.goto(host.url)
        assert failure(phone).startswith("Peramban ini terlalu lama")
        assert phone.button("Coba lagi").is_visible()
        assert not any(name.startswith("runtime-") for name in host.requests)


@pytest.mark.parametrize("cause", FATAL_ERRORS)
def test_a_fatal_error_reaches_the_failure_page(phone, probe_site, cause):
    with PlainHost(probe_site) as host:
        phone.page.add_init_script(SABOTEURS)
        phone.open(host.url)
        phone.page.evaluate("code => { try { probe(code); } catch {} }", FATAL_ERRORS[cause])
        phone.page.get_by_role("alert").wait_for(timeout=10_000)
        assert failure(phone) == "Ups! Ada yang salah dalam permainan."


def test_an_error_while_a_tap_is_handled_reaches_the_failure_page(phone, probe_site):
    with PlainHost(probe_site) as host:
        phone.open(host.url)
        python(phone, "bool(on_gesture := lambda: 1 / 0)")
        phone.page.touchscreen.tap(100, 100)
        assert failure(phone) == "Ups! Ada yang salah dalam permainan."
        assert "ZeroDivisionError: division by zero" in phone.errors[0]


def test_pygbags_page_survives_a_dead_cdn_and_then_starts_the_real_game(phone, cdn_site, runtime):
    with with_stand_in(cdn_site, runtime) as (host, cdn):
        cdn.reachable = False
        phone.page.goto(host.url + "?lang=en&seed=happy")
        assert failure(phone) == NO_DOWNLOAD
        cdn.reachable = True
        phone.errors.clear()
        with phone.page.expect_navigation(url=host.url + "?lang=en&seed=happy"):
            phone.button("Try again").tap()
        phone.page.get_by_text("seed=happy").first.wait_for(state="attached")
        phone.button("OK").tap()
        phone.button("Play").tap()
        phone.wait_for_screen("table")
        assert phone.errors == []


def test_a_new_version_arrives_whole_and_between_games_and_a_crash_gets_a_retry(
    phone, probe_site, runtime
):
    newer = build_site(runtime, probe_client() | {"game/newer.py": b""})
    is_newer = "__import__('os').path.exists('game/newer.py')"
    check = """async () => {
      const registration = await (await navigator.serviceWorker.getRegistration()).update();
      const worker = registration.installing;
      while (worker.state === "installing") await new Promise((done) => setTimeout(done, 20));
      return worker.state;
    }"""
    with PlainHost(probe_site) as host:
        phone.open(host.url + "?seed=7")
        phone.wait_until_kept()

        host.files = newer | {ARCHIVE: probe_site[ARCHIVE]}
        assert phone.page.evaluate(check) == "redundant", "a half-published site was taken"
        host.files, host.requests = newer, []
        assert phone.page.evaluate(check) == "installed"
        assert not any(name.startswith("runtime-") for name in host.requests)

        host.reachable = False
        phone.page.wait_for_timeout(300)
        assert python(phone, is_newer) is False
        phone.errors.clear()
        with phone.page.expect_event("load"):
            python(phone, "show(between=True)")
        phone.wait_for_game()
        assert python(phone, f"[{is_newer}, launch.seed]") == [True, "7"]
        assert len(phone.page.evaluate("caches.keys()")) == 1

        phone.wait_until_kept()
        phone.reload()
        assert python(phone, "__import__('sitecustomize').compiled") == []
        assert phone.errors == []

        python(phone, "(crash := True)")
        assert failure(phone) == "Ups! Ada yang salah dalam permainan."
        assert "ZeroDivisionError: the probe was told to crash" in phone.errors[0]
        phone.screenshot("crash")
        with phone.page.expect_navigation():
            phone.button("Coba lagi").tap()
        phone.page.get_by_role("progressbar").wait_for()
