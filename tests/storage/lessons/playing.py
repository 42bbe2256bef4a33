"""Runs the steps of a lesson, and reads figures back from its text."""

import re

import numpy as np
import pytest

from lmbp_gui.storage.lessons import in_language, read_lesson
from lmbp_gui.studies.races import Race
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.teaching.paths import follow
from lmbp_gui.training.teaching.surface import Plane

LANGUAGES = ("en", "zh_CN")


def figures(words, language):
    text = in_language(words, language).replace("10⁻⁶", "0.000001")
    return {each.replace(",", "") for each in re.findall(r"\d+(?:[.,]\d+)*", text)}


class Played:
    """Steps are numbered from 1, as on the page."""

    def __init__(self, name, nudge=0.0):
        self.lesson, self.nudge = read_lesson(name), nudge

    def step(self, number):
        return self.lesson.steps[number - 1] if number else None

    def says(self, where, figure):
        """The figure as a number, once it is found in that step, or in the text or the answer."""
        if isinstance(where, str):
            texts = [getattr(self.lesson, where)]
        else:
            texts = [getattr(self.step(where), key) for key in ("text", "question", "answer")]
        for language in LANGUAGES:
            assert any(figure in figures(words, language) for words in texts)
        return float(figure)

    def accepts(self, step, value):
        """Whether a student who types this is told that it is right. 0 is the closing question."""
        return self.lesson.questions[step].is_right(str(value))

    def choice(self, step):
        asking = self.lesson.questions[step]
        return asking.choices[int(asking.correct) - 1]["en"]

    def rounds_to(self, where, figure):
        half_a_digit = 0.5 * 10.0 ** -len(figure.partition(".")[2])
        return pytest.approx(self.says(where, figure), abs=half_a_digit)

    def setup(self, step=0, **changes):
        experiment = self.lesson.experiment_for(self.step(step)).changed(**changes)
        return Setup.of(self.lesson.table, experiment)

    def view(self, step=0):
        return self.lesson.view_for(self.step(step))

    def begun(self, step=0, **changes):
        weights = Run(setup := self.setup(step, **changes)).weights
        noise = np.random.default_rng(0).normal(0, self.nudge, len(weights))
        return Run(setup, weights=weights * (1 + noise))

    def run(self, step=0, **changes):
        (run := self.begun(step, **changes)).run()
        return run

    def paths(self, step=0):
        run, view = self.begun(step), self.view(step)
        plane = Plane.of_weights(run.problem, run.weights, *view.weights)
        drawn = run.algorithm, *view.algorithms
        return [follow(plane, one, run.weights, view.epochs or 100) for one in drawn]

    def race(self, step):
        (race := Race(self.setup(step), self.view(step).race)).run(jobs=1)
        assert all(standing.reached for standing in race.standings())
        return {standing.racer.algorithm.name: standing for standing in race.standings()}
