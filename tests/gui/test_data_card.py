import numpy as np

from lmbp_gui import Table, example

A, B = np.random.default_rng(0).normal(size=(2, 60))
RESULTS = Table.of({"X1": A, "X2": B, "Y1": A * B, "Y2": np.sin(A) + B**2})


def offered(window, drive):
    drive.load(RESULTS)
    drive.until(window.sidebar.data.warning.isVisible)
    assert "Y1" in window.banner.text.text()
    return window.banner.buttons[0]


def test_a_further_result_is_one_click_from_being_a_target(window, drive):
    offered(window, drive).click()
    assert window.studio.experiment.roles.targets == ("Y1", "Y2")


def test_the_former_target_stays_out_and_a_stale_fix_changes_nothing(window, drive):
    offered(window, drive)
    [(_, fix)] = window.banner.notice.actions
    window.sidebar.data.target.choose(("Y1",))
    drive.settle()
    fix()
    roles = window.studio.experiment.roles
    assert (roles.inputs, roles.targets) == (("X1", "X2"), ("Y1",))


def load(window, drive, **columns):
    drive.load(Table.of(columns))
    drive.until_idle()
    return window.sidebar.data.split


def test_a_split_in_time_is_explained_once_and_one_click_overrules_it(window, studio, drive):
    x, y = np.cumsum(np.random.default_rng(0).normal(size=(2, 400)), axis=1)
    split = load(window, drive, x=x, y=y)
    assert split.way.currentText() == "auto: last rows"
    assert split.reason.text() == studio.setup.usable.reason == window.banner.text.text()
    window.banner.buttons[-1].click()
    drive.until_idle()
    assert (studio.setup.usable.by, split.way.currentText()) == ("random", "at random")
    window.undo.undo()
    drive.until_idle()
    assert split.way.currentText() == "auto: last rows" and not window.banner.isVisible()


def test_an_input_that_is_chosen_for_the_groups_is_ignored(window, studio, drive):
    split = load(window, drive, a=A, oven=np.arange(60) % 6, kiln=list("<&>pqr") * 10, y=A * B)
    assert split.way.values[3:] == [("group", "kiln")]
    split.way.choose(split.way.values[3])
    drive.settle()
    assert (studio.setup.usable.by, studio.experiment.roles.inputs) == ("group", ("a", "oven"))
    assert split.way.currentText() == "by “kiln”"


def test_labels_give_the_shares_that_are_shown(window, drive):
    split = load(window, drive, set=["train"] * 45 + ["test"] * 15, a=A, b=B, y=np.sin(A * B))
    split.fold.set_open(True)
    assert split.fold.heading.text() == "Shares 75 / 0 / 25"
    assert split.way.values[3:] == [("column", "set")] and not split.shares["test"].isVisible()


def test_each_seed_decides_one_thing(window, studio, drive):
    def state():
        drive.settle()
        return studio.setup.division["test"].tolist(), studio.run.weights.tolist()

    rows, weights = state()
    window.commands["reseed"].trigger()
    same_rows, other_weights = state()
    assert same_rows == rows and other_weights != weights
    window.sidebar.data.split.seed.enter("seed", "7")
    assert state()[0] != rows and studio.experiment.seed == 1


def test_the_output_follows_the_task_and_undo_takes_both_back(window, studio, drive):
    load(window, drive, a=A, b=B, grade=(A > 0) + 1 * (B > 0))
    output, training = window.sidebar.network.output.editors["output"], window.sidebar.training
    training.start.set_open(True)
    window.sidebar.data.aim.choose("classify")
    drive.settle()
    assert output.value == "softmax" and not training.for_numbers.isVisible()
    window.undo.undo()
    drive.settle()
    assert (output.value, studio.experiment.roles.task) == ("linear", "fit")
    assert training.for_numbers.isVisible()


def test_a_giveaway_can_be_called_known_beforehand(window, studio, drive):
    load(window, drive, a=A, b=B, twice=2 * np.sin(A * B), y=np.sin(A * B))
    assert window.banner.buttons[-1].text() == "Known beforehand"
    window.banner.buttons[-1].click()
    drive.until_idle()
    assert studio.experiment.roles.confirmed == ("twice",)
    assert not window.sidebar.data.warning.isVisible()


def test_an_examples_rows_noise_and_new_sample(window, drive, studio):
    sampler = window.sidebar.data.sampler
    drive.load("moons")
    sampler.forms["rows"].enter("rows", "60")
    sampler.forms["noise"].enter("noise", "0.3")
    sampler.again.click()
    wanted = example("moons", rows=60, noise=0.3, seed=1)[0]
    drive.until(lambda: studio.table.sample == wanted.sample)
    assert list(studio.table.text_rows()) == list(wanted.text_rows())
    sampler.forms["rows"].enter("rows", "3")
    assert "at least 10" in sampler.forms["rows"].error.text()
    drive.load("textbook-lm")
    assert sampler.isHidden() and sampler.again.isHidden()


def test_a_finding_leaves_the_banner_once_it_is_settled(window, drive):
    offered(window, drive)
    studio = window.studio
    studio.change(roles=studio.experiment.roles.with_role(studio.table, "Y1", "target"))
    drive.until(lambda: not window.banner.isVisible())
