import lmbp_gui as lmbp
from lmbp_gui.gui.dialogs.plan_experiments import PlanExperimentsDialog


def test_ranges_become_a_saved_plan(studio, drive, qtbot, tmp_path):
    drive.load("surface")
    dialog = PlanExperimentsDialog(studio)
    qtbot.addWidget(dialog)
    drive.until(dialog.save.isEnabled)
    assert (dialog.runs.names, len(dialog.preview.texts())) == (("x", "y", "result"), 9)

    dialog.factors.item(0, 2).setText("-5")
    drive.until(lambda: "low to high" in dialog.status.text())
    assert not dialog.save.isEnabled() and not dialog.preview.texts()

    dialog.factors.item(0, 2).setText("7")
    dialog.forms["orthogonal"].editors["method"].choose("latin")
    dialog.forms["latin"].enter("runs", "12")
    drive.until(dialog.save.isEnabled)
    dialog.save_to(str(tmp_path / "plan.csv"))
    drive.until(lambda: "Saved" in dialog.status.text())
    table = lmbp.read_table(tmp_path / "plan.csv")
    assert (table.rows, table.column("x").values.max()) == (12, 7)


def test_categories_are_planned_too(studio, drive, qtbot):
    kinds = ["a, b", 'c"', "d", "e"]
    rows = {"kind": kinds * 10, "x": [at * 7 % 11 / 2 for at in range(40)]}
    drive.load(lmbp.Table.of(rows | {"y": [at * 5 % 13 / 2 for at in range(40)]}))
    qtbot.addWidget(dialog := PlanExperimentsDialog(studio))
    drive.until(dialog.save.isEnabled)
    assert dialog.runs.column("kind").labels == tuple(kinds) and dialog.runs.rows == 12
