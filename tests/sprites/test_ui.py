from sprites.engine.ui import Attention, Ui
from tests.scenes.driver import Driver


def test_several_writings_can_be_read_as_one_or_not_at_all():
    Driver()
    ui = Ui(400, 400, Attention())
    for text, row in zip(("Title", "10", "2", "axis"), ui.box.rows(4), strict=True):
        ui.text(text, row, 20)
        if text == "2":
            ui.read_as(1, "10 + 2")
    ui.read_as(3, "")
    ui.descriptions.append("A graph")
    assert ui.reading() == ["Title", "A graph", "10 + 2"]
    assert [each.text for each in ui.writings] == ["Title", "10", "2", "axis"]
