"""An experiment on a table: the trainer, with the model and the scores that come of it."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores, model_scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.history import History
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel
from lmbp_gui.training.trainer import Trainer


class Run(Trainer):
    """An experiment in training, made at epoch 0. `run()` trains it, and fills `history`.

    `weights` and `seed` replace the experiment's start, leaving its split.
    """

    def __init__(
        self,
        setup: Setup,
        executor: Executor | None = None,
        weights: Floats | None = None,
        seed: int | None = None,
    ) -> None:
        self.setup, experiment = setup, setup.experiment
        self._model: tuple[Floats, Model] | None = None
        self._earlier: tuple[History, TrainedModel] | None = None
        experiment.check_aids()
        problems = setup.problems(executor)
        problem = problems.pop("train")
        if weights is None:
            weights = experiment.design.start_weights(problem.network, setup.dataset.encoding)
        seed = experiment.seed if seed is None else seed
        super().__init__(
            problem,
            experiment.algorithm,
            experiment.rules,
            weights,
            problems,
            seed,
            setup.aids,
        )

    def adopt(self, experiment: Experiment) -> None:
        """Take the settings of an experiment that `continues` this one, in mid-run."""
        experiment.check_aids()
        setup = replace(self.setup, experiment=experiment)
        weights, before = setup.row_weights("train"), self.problem.row_weights
        same = weights is before or np.array_equal(np.asarray(weights), np.asarray(before))
        problems = None if same else setup.problems(self.problem.executor)
        seen = self.epoch and self._model and self._model[0] is self.weights
        earlier = self.earlier or (self.trained if seen else None)
        self.change(experiment.algorithm, experiment.rules, setup.aids, problems)
        self.setup = setup
        self.earlier = earlier

    @property
    def earlier(self) -> TrainedModel | None:
        """Its model from before a change of settings, until an epoch is trained under those."""
        history, trained = self._earlier or (None, None)
        return (
            trained
            if trained and history is self.history and trained.epochs_run == self.epoch
            else None
        )

    @earlier.setter
    def earlier(self, trained: TrainedModel | None) -> None:
        self._earlier = (self.history, trained) if trained else None

    @property
    def has_model(self) -> bool:
        """Once it has trained, or has found that its start cannot be bettered."""
        return bool(self.epoch or (self.stop and self.stop.code in ("gradient", "mu", "goal")))

    @property
    def bare_model(self) -> Model:
        """The network with the kept weights and its scaling, which is quick to make."""
        return self.setup.model(self.weights)

    @property
    def model(self) -> Model:
        """That with its interval, and its summary of the rows that it is fit for."""
        if self.earlier:
            return self.earlier.model
        if self._model is None or self._model[0] is not self.weights:
            # Bayesian regularisation counts the weights that are in use.
            gamma = self.history["gamma"][self.kept_epoch] if "gamma" in self.history else np.nan
            weights = self.problem.free_count if np.isnan(gamma) else gamma
            self._model = self.weights, calibrated(self.bare_model, self.setup, weights)
        return self._model[1]

    @property
    def metrics(self) -> dict[Part, Scores]:
        """The scores on each part of the rows."""
        return model_scores(
            self.earlier.model if self.earlier else self.bare_model, self.setup.dataset
        )

    @property
    def trained(self) -> TrainedModel:
        """The model as it stands, with its rows and history. It stays so when the run goes on."""
        if self.earlier:
            return self.earlier
        unfinished = tr("Training had not finished at epoch {epoch}.", epoch=self.epoch)
        return TrainedModel(
            self.model,
            self.setup,
            tr(self.algorithm.title),
            (self.stop_reason or unfinished,),
            self.history.until(self.epoch),
            self.kept_epoch,
            self.stop.code if self.stop else "",
        )
