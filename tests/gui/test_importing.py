import numpy as np
from PySide6.QtWidgets import QFileDialog

from tests.matlab_files import network, samples, save

X, T = samples()
NET, Y = network(X, T)


def shown(window, drive):
    tab = window.tab("train")
    drive.until(lambda: tab.up_to_date and tab.chosen_view.isVisible())
    return tab.chosen_view


def csv(path):
    np.savetxt(path, np.vstack([X, T]).T, delimiter=",", header="a,b,c,heat,wear", comments="")
    return path


def assert_starts_as_imported(studio):
    run = studio.run
    inputs = run.setup.dataset.encoding.scale_inputs(X.T)
    outputs = run.problem.network.predict(run.history.weights[0], inputs)
    np.testing.assert_allclose(run.setup.dataset.encoding.unscale(outputs), Y.T, atol=1e-9)


def test_a_workspace_opens_as_its_network_on_its_rows(window, drive, opened, tmp_path):
    opened(save(tmp_path / "n.mat", net=NET, x=X, t=T))
    studio = drive.studio
    assert shown(window, drive).count.text().startswith("3-4-2")
    np.testing.assert_allclose(studio.model.predict(X.T), Y.T, atol=1e-9)
    drive.train()
    assert studio.run.epoch and studio.experiment.roles.targets == ("t1", "t2")
    assert_starts_as_imported(studio)


def test_a_lone_network_trains_on_the_open_table(window, drive, opened, tmp_path):
    opened(csv(tmp_path / "rows.csv"))
    opened(save(tmp_path / "n.mat", net=NET))
    view = shown(window, drive)
    assert view.use_table.isVisible() and view.use_table.text() == "Train on with rows.csv"
    view.use_table.click()
    drive.until(lambda: drive.studio.status == "stopped")
    assert_starts_as_imported(drive.studio)


def test_a_lone_network_asks_for_a_table(window, drive, opened, tmp_path, monkeypatch):
    opened(save(tmp_path / "n.mat", net=NET))
    view = shown(window, drive)
    assert not view.use_table.isVisible()
    path = str(csv(tmp_path / "rows.csv"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (path, ""))
    view.use_file.click()
    opened()
    assert drive.studio.table.name == "rows.csv"
    assert_starts_as_imported(drive.studio)


def test_other_networks_are_offered(drive, opened, tmp_path):
    opened(save(tmp_path / "n.mat", net=NET, flat=network(X, T, ("purelin",))[0]))
    ((label, choose),) = drive.notices[-1].actions
    choose()
    opened()
    assert (label, drive.studio.model.members[0].network.sizes) == ("flat", (3, 2))


def test_a_refused_network_says_why_with_or_without_rows(drive, opened, tmp_path):
    net = network(X, T, link={"delays": [1.0]})[0]
    opened(save(tmp_path / "alone.mat", net=net))
    assert drive.notices[-1].kind == "error" and "distdelaynet" in drive.notices[-1].text
    opened(save(tmp_path / "rows.mat", net=net, x=X, t=T))
    assert drive.studio.table.name == "rows.mat"
    assert any(each.kind == "info" and "distdelaynet" in each.text for each in drive.notices[1:])
