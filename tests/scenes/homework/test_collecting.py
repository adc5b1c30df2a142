"""A teacher sets homework, and takes its receipts in."""

from datetime import timedelta

import pygame

from cli.main import main
from game.classroom.homework import read_any_code
from game.classroom.receipt import write_receipt
from game.classroom.results import Answered, Grade
from game.maths.topics import topic_named
from host.events import FileGiven, ReceiptGiven
from host.file_storage import FileStorage
from host.saves.classbook import ClassBook, add_class
from host.saves.classes import choose_class
from host.saves.homework_book import this_weeks
from scenes.adults.teacher.report_words import class_csv
from scenes.engine import routes
from scenes.homework.handing_in import take_receipt
from tests.game.classroom.homeworks import HOMEWORK, SITE, TABLES, damaged, link_of, receipt_of
from tests.scenes.adults.adult import pass_gate
from tests.scenes.driver import TODAY, Driver
from tests.scenes.monkey.device import SAMPLES


def class_of(*names, called="5B"):
    book = add_class(FileStorage(), called)
    book.import_names(names)
    return book, this_weeks(book, TABLES, TODAY)


def handed_in(book):
    return {pupil.name: [len(each.answers) for each in pupil.results] for pupil in book.pupils()}


def give(game, event):
    events = [event]
    game.app.host.poll = lambda: [events.pop()] if events else []
    game.settle()


def open_link(game, link):
    give(game, ReceiptGiven(link.removeprefix(SITE)))


def test_homework_is_ready_at_once_and_is_one_a_week():
    game = Driver((1280, 720))
    book = ClassBook(game.app.host.storage)
    game.walk("class", "homework")
    first = game.scene.homework
    game.walk("back", "homework")
    assert game.scene.homework == first and first.sums == 30
    game.walk("more", "address")
    game.type("games.example/pushpop/")
    game.press("ok")
    assert read_any_code(game.scene.link) == first._replace(sums=35)
    assert [(e.topic, e.sums) for e in book.details().homeworks] == [(first.topic, 35)]
    game.press("slips")
    assert game.where == "dialog" and ".html" in game.words

    game = Driver()
    game.app.go(routes.Classroom("homework"))
    assert game.scene.homework == first._replace(sums=35)
    game.app.today = lambda: TODAY + timedelta(7)
    game.walk("back", "homework")
    assert len({each.code for each in book.details().homeworks}) == 2


def test_slips_never_hold_an_address_that_only_this_computer_can_open():
    game, printed = Driver((1280, 720)), []
    game.app.host.site_address = lambda: "http://127.0.0.1:8000/"
    game.app.host.print_page = lambda html, _name: printed.append(html)
    game.walk("class", "homework", "slips")
    assert "only on this computer" in game.words and not printed
    game.walk("only-code", "slips", "address")
    game.type("games.example/pushpop/")
    game.walk("ok", "slips")
    assert ["games.example" in each for each in printed] == [False, True]
    assert "127.0.0.1" not in "".join(printed) and "send your receipt" in printed[0]


def test_an_opened_link_finds_its_class_with_no_gate_and_counts_once():
    (other, _), (book, homework) = class_of("Ana", called="3A"), class_of("Ana", "Budi Santoso")
    choose_class(FileStorage(), other.id)
    game = Driver()
    for words in ("Taken in", "Already taken in"):
        open_link(game, link_of("ana", homework))
        assert words in game.words and "5B" in game.words and "Budi" not in game.words
    open_link(game, damaged(link_of("Budi", homework)))
    assert "letters have changed" in game.words
    open_link(game, link_of("Budi", homework))
    assert game.where == "whose"
    game.press("pupil1")
    assert handed_in(book) == {"Ana": [30], "Budi Santoso": [30]}
    assert handed_in(other) == {"Ana": []}
    game.press("ok")
    assert game.where == "title"


def test_a_receipt_leads_through_the_gate_to_the_results_of_its_own_class_and_topic():
    (other, _), (_book, homework) = class_of("Bo", called="3A"), class_of("Ana")
    choose_class(FileStorage(), other.id)
    game = Driver()
    open_link(game, link_of("Ana", homework))
    game.press("results")
    pass_gate(game)
    assert "5B: hardest facts" in game.words and "6, 7 and 8 times tables" in game.words
    game.press("tab-homework")
    assert "Done: 1" in game.words


def test_a_device_with_no_class_offers_to_pass_the_receipt_on_or_to_start_one():
    game = Driver()
    book = ClassBook(game.app.host.storage)
    open_link(game, link_of("Ana"))
    assert "Send this link to the teacher" in game.words and not book.pupils()
    game.press("take")
    open_link(game, link_of("Budi"))
    assert handed_in(book) == {"Ana": [30], "Budi": [30]}
    assert [(e.code, e.day) for e in book.details().homeworks] == [(HOMEWORK.code, TODAY)]


def teachers_pages_after(*links):
    game = Driver((1280, 720))
    open_link(game, links[0])
    game.press("take")
    for link in links[1:]:
        open_link(game, link)
    game.app.stack.reset()
    game.walk("class", "more", "teacher")
    pass_gate(game)
    return game


def graded(name, *grades):
    receipt = receipt_of(name)
    sum_ = next(each for each in TABLES.sums if str(each) == "7 x8")
    answers = tuple(Answered(sum_, grade) for grade in grades)
    return SITE + write_receipt(receipt._replace(results=receipt.results._replace(answers=answers)))


def test_receipts_alone_say_who_needs_help_by_the_latest_ten_answers():
    missed, right = [Grade.MISSED] * 15, [Grade.RIGHT] * 15
    game = teachers_pages_after(graded("Ana", *missed, *right), graded("Oliver", *right, *missed))
    assert "With progress: 2. Needing help: 1." in game.words
    game.press("help")
    assert "Oliver" in game.words and "Ana" not in game.words
    _headings, ana, oliver = class_csv(ClassBook(game.app.host.storage).pupils()).splitlines()
    assert "Secure" in ana and "Needs help" in oliver and "Multiplication" in oliver


def test_the_pages_of_skills_send_a_teacher_of_fractions_to_the_results():
    game = teachers_pages_after(link_of("Ana", HOMEWORK._replace(topic=topic_named("fractions"))))
    assert "1 pupil. With results: 1." in game.words and "Needing help" not in game.words
    game.walk("list", "pupil0")
    assert "Answers: 30." in game.words
    game.walk("close", "back")
    for page in ("map", "help"):
        game.walk(page, "results")
        assert game.where == "results"
        game.walk("back", "back")


def test_a_pasted_chat_is_taken_in_with_a_summary():
    book, homework = class_of("Ana", "Budi Santoso", "Cleo")
    links = [link_of(name, homework) for name in ("Ana", "Budi", "Dragon", "Ana", "Cleo")]
    game = Driver()
    game.app.go(routes.SetHomework(TABLES))
    game.press("receipts")
    pass_gate(game)
    give(game, FileGiven("chat.txt", b"Hello"))
    assert "No receipt was found" in game.words
    game.post(pygame.TEXTINPUT, text="\n".join(links)[:-9])
    game.press("take")
    words = game.words.replace("\xa0", " ")
    assert "Taken in: 1 · To be matched: 2 · Refused: 1" in words and "cut off" in words
    game.press("guesses")
    assert game.ui.control("match").default
    game.press("match")
    assert "Who is “Dragon”?" in game.words
    game.walk("back", "add-all", "ok")
    assert handed_in(book) == {"Ana": [30], "Budi Santoso": [30], "Cleo": [], "Dragon": [30]}


def test_a_name_that_cannot_be_seen_is_no_name_and_makes_no_pupil():
    book, homework = class_of("Ana")
    links = [link_of(name, homework) for name in ("\u200b ", "Dragon")]
    game = Driver()
    game.app.go(routes.SetHomework(TABLES))
    game.press("receipts")
    pass_gate(game)
    game.post(pygame.TEXTINPUT, text="\n".join(links))
    game.walk("take", "add-all")
    assert handed_in(book) == {"Ana": [], "Dragon": [30]}
    assert "No name" in game.words and "add-all" not in game.ids


def test_through_a_room_the_fuller_copy_wins():
    book, homework = class_of("Ana López")
    app, [ana] = Driver().app, book.pupils()
    for answers in (4, 30, 12):
        assert take_receipt(app, link_of("", homework, answers=answers), ana.id)
    assert take_receipt(app, "nonsense", ana.id) is None
    assert handed_in(book) == {"Ana López": [30]}


def test_the_command_takes_in_the_first_version_of_the_receipt(capsys):
    book, _homework = class_of("Ana López", "Budi Santoso")
    chat = str(SAMPLES / "receipts-v1.txt")
    assert main(["receipts", chat]) == 1
    out, errors = capsys.readouterr()
    assert "1 taken in, 0 already in, 2 to be matched, 1 refused" in out
    assert "--guess if it is Budi Santoso" in errors and "Cleo is refused: its end is cut" in errors
    main(["receipts", chat, "--guess", "--add"])
    assert handed_in(book) == {"Ana López": [30], "Budi Santoso": [30], "Wayan": [30]}
    results = book.pupils()[0].results[0]
    assert (results.topic, results.homework) == (TABLES, "HGE0-R2DP-9812")
    assert [(str(sum_), grade) for sum_, grade in results.answers[:2]] == [("6 x2", 0), ("7 x2", 1)]
    assert main(["receipts", str(SAMPLES / "stop-ids.txt")]) == 2
