"""Real reloads, whatever link is in the address, lead back to the seat."""

from contextlib import ExitStack

from tests.web.hosting import pushpop_serve
from tests.web.phone import SMALL, new_phone, saves_of
from tests.web.playing import Player


def test_a_projector_and_a_phone_return_to_their_lesson(browser, runtime_folder):
    with pushpop_serve(runtime_folder) as url, ExitStack() as stack:
        teacher, child = (Player(stack.enter_context(new_phone(browser, **SMALL))) for _ in "ab")
        for player, name in ((teacher, "Teacher"), (child, "Sam")):
            player.phone.spare_frames()
            player.phone.page.add_init_script(saves_of(name))
        teacher.phone.open(url + "?class=more")
        teacher.leave_by("Join with phones")
        teacher.phone.wait_for_screen("class-lobby")
        child.phone.open(next(text for text in teacher.look()["texts"] if "?room=" in text))
        child.leave_by("Type my name", "OK")
        child.phone.wait_for_screen("pupil")
        assert "room=" not in child.phone.page.url

        teacher.leave_by("Deal")
        teacher.phone.wait_for_screen("class-phones")
        teacher.phone.reload()
        teacher.phone.wait_for_screen("class-phones")
        teacher.leave_by("Tools", "End now")

        child.phone.open(url + "?room=BCDFGH")
        child.leave_by("Back to my seat")
        child.phone.until("document.body.textContent.includes('The game has ended.')")
        assert "room=" not in child.phone.page.url
        assert teacher.phone.errors == child.phone.errors == []
