import threading
import time

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.core.errors import UserError
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.background.worker import GENTLE
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

ENDLESS = {"algorithm": "gd", "epochs": 10**7, "patience": 0}


def alone(studio):
    run = Run(Setup.of(studio.table, studio.experiment))
    run.run()
    return run


@pytest.mark.parametrize("speed", [100, GENTLE])
def test_pauses_and_speed_change_neither_result_nor_clock(studio, drive, speed):
    drive.load(epochs=6)
    studio.runner.set_speed(speed)
    started = time.perf_counter()
    studio.train()
    drive.until(lambda: studio.runner.phase)
    studio.pause()
    drive.settle()
    studio.runner.call(lambda run: time.sleep(0.2))
    drive.train()
    assert np.array_equal(studio.run.weights, alone(studio).weights)
    assert studio.run.seconds < time.perf_counter() - started - 0.2


def test_stop_lands_within_an_epoch(studio, drive):
    drive.load()
    studio.runner.set_speed(0.01)
    studio.train()
    drive.until(lambda: studio.runner.phase)
    assert studio.runner.shown_phase.kind == "jacobian"
    studio.stop()
    drive.until(lambda: studio.status == "stopped")
    assert (studio.runner.snapshot.epoch, studio.runner.snapshot.stop.code) == (0, "user")


def test_switching_algorithm_in_mid_run_keeps_the_run(studio, drive):
    drive.load(**ENDLESS)
    run = studio.run
    studio.train()
    drive.until(lambda: studio.runner.snapshot.epoch > 5)
    studio.change(algorithm="lm", rules=studio.experiment.rules.changed(goal=0.006))
    drive.settle()
    (event,) = run.history.events
    assert studio.run is run and run.stop.code == "goal"
    assert np.isnan(run.history["mu"][event.epoch]) and run.history["mu"][-1] > 0
    assert studio.setup.experiment == studio.experiment


def test_a_refused_change_is_taken_back(studio, drive, monkeypatch):
    def refuse(run, experiment):
        raise UserError("too large")

    drive.load()
    before = studio.experiment
    monkeypatch.setattr(Run, "adopt", refuse)
    studio.change(algorithm="gd")
    drive.until(lambda: drive.notices)
    assert studio.experiment == before and drive.notices[0].text == "too large"


def test_settings_that_cannot_train_are_explained_and_mended(studio, drive):
    drive.load()
    good = studio.experiment
    studio.change(design=good.design.changed(output="softmax"))
    drive.settle()
    assert studio.status == "refused" and "softmax" in studio.document.refusal
    studio.edit(good)
    drive.train()
    assert np.array_equal(studio.run.weights, alone(studio).weights)


def test_typed_weights_go_when_the_shape_changes(studio, drive):
    drive.load("textbook-surface")
    studio.change(design=studio.experiment.design.changed(hidden=[{"neurons": 3}]))
    drive.settle()
    assert studio.status == "ready" and studio.experiment.design.frozen == ()


def test_a_call_is_answered_though_the_run_is_replaced(studio, drive):
    drive.load()
    answers, first = [], studio.run
    studio.runner.call(lambda run: (run, threading.current_thread().name), answers.append)
    drive.load("xor")
    drive.until(lambda: answers)
    assert answers == [(first, "lmbp-train")]


def test_tasks_report_cancel_and_drop_old_results(studio, drive):
    def endless(job):
        job.publish("part")
        while True:
            job.progress(0.5)

    task, heard = Task(studio), []
    for signal in (task.published, task.progressed, task.done, task.failed):
        signal.connect(heard.append)
    task.start(endless)
    drive.until(lambda: {"part", 0.5} <= set(heard))
    task.start(lambda job: "stale")
    task.start(lambda job: "fresh")
    drive.until(lambda: not task.running)
    assert "stale" not in heard and heard[-1] == "fresh"
    task.start(lambda job: lmbp.algorithm("magic"))
    drive.until(lambda: not task.running)
    assert isinstance(heard[-1], UserError)
    drive.until(lambda: all(thread.name != "lmbp-task" for thread in threading.enumerate()))
