"""Hands the teacher the class report: as a CSV file, a PDF, or a page to print."""

from functools import partial

from game.maths.topics import Topic
from host.pdfs import MakesPdfs, PdfJob
from scenes.adults.teacher.desk import Desk
from scenes.adults.teacher.paper_job import outcome, paper_sizes
from scenes.adults.teacher.report_words import class_csv
from scenes.adults.teacher.results_page import report_page
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.saving_file import saving_file
from scenes.paper.printing import print_page, saved_at


def save_csv(desk: Desk, topic: Topic | None = None, separator: str = ",") -> None:
    """With no topic, the report covers every one that has results."""
    app, choices = desk.app, [Choice("ok", _("OK"))]
    text = class_csv(desk.everyone(), separator, desk.book.details().homeworks, topic)
    with saving_file(app):
        words = saved_at(app.host.save_file(f"pushpop-{app.today()}.csv", text))
        if separator == ",":
            words += "\n" + _("If it opens as one column, use semicolons.")
            again = partial(save_csv, desk, topic, ";")
            choices.append(Choice("semicolons", _("Use semicolons"), again))
        app.stack.push(Dialog(app, words, choices))


def print_report(desk: Desk, topic: Topic | None = None) -> None:
    app = desk.app
    page = report_page(desk.everyone(), desk.book.details(), topic, app.today(), app.language)
    print_page(app, page, f"pushpop-{app.today()}.html")


def save_pdf(app: App, maker: MakesPdfs, topic: Topic) -> None:
    def make(paper: str) -> None:
        command = ["report", "--topic", topic.id, "--paper", paper, "--lang", app.language]
        with saving_file(app):
            app.stack.push(_Making(app, maker.make_pdf(f"pushpop-{app.today()}.pdf", command)))

    sizes = [Choice(paper, name, partial(make, paper)) for paper, name in paper_sizes().items()]
    app.stack.push(Dialog(app, _("Save as PDF"), [*sizes, Choice("cancel", _("Cancel"))]))


class _Making(Dialog):
    """Stands until the PDF is made. If it is closed sooner, the file is saved all the same."""

    def __init__(self, app: App, job: PdfJob) -> None:
        super().__init__(app, _("Making it…"))
        self._job = job

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if result := self._job.poll():
            self.app.stack.pop()
            self.app.stack.push(Dialog(self.app, outcome(result)))
