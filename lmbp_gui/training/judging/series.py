"""What a verdict adds for a model with delays: a blow-up, and the naive forecasts."""

from dataclasses import replace

from lmbp_gui.core.text import tr
from lmbp_gui.model.metrics import score_text
from lmbp_gui.training.dynamics.baselines import FORECASTER_TITLES, Baselines
from lmbp_gui.training.judging.advice import Making
from lmbp_gui.training.judging.verdict import Verdict
from lmbp_gui.training.setup import Setup

_CLEAR_GAIN = 0.95  # of the naive forecast's error
_HOLDS = 0.5  # R² of a free run


def series_verdict(
    plain: Verdict, baselines: Baselines, at: int, name: str, setup: Setup, making: Making
) -> Verdict:
    """`plain` is the verdict on the scores alone, for the target at this place and of this name."""
    table, driven = setup.table, bool(setup.experiment.roles.inputs)
    if baselines.blown_row is not None:
        sentence = tr(
            "The simulation blows up at line {line}.", line=table.line(baselines.blown_row)
        )
        said = tr("Train on the simulation, with fewer neurons or weight decay, or try Auto-fit.")
        if making.auto or not making.algorithm:
            said = tr("Train it on rows that cover these conditions.")
        return Verdict("unstable", sentence, said, plain.skill)
    naive = baselines.naive(name)
    own, theirs = baselines.rmse("model", name), baselines.rmse(naive, name)
    facts = {
        "own": score_text("rmse", own, 3),
        "theirs": score_text("rmse", theirs, 3),
        "naive": tr(FORECASTER_TITLES[naive]),
        "manner": baselines.manner,
    }
    useful = baselines.useful_steps(at)
    nearer = ""
    if 1 < useful < min(baselines.horizon or 10**9, len(baselines.by_step["model"])):
        nearer = tr(
            "It beats repeating the past for {count} steps. If that is far enough, set the "
            "horizon to it.",
            count=useful,
        )
    if plain.code == "suspect":
        return plain
    if own >= _CLEAR_GAIN * theirs:
        sentence = tr(
            "No better than repeating the past: RMSE {own} {manner}, against {theirs} for "
            "“{naive}”.",
            **facts,
        )
        said = tr("Try other delays, or Auto-fit, which picks them.")
        if making.auto or not making.algorithm:
            said = tr("Look for an input that drives the series.")
        return Verdict("naive", sentence, nearer or said, plain.skill)
    free = baselines.scores.get("free_run", {}).get("targets", {}).get(name, {}).get("r2")
    if plain.code == "good" and baselines.horizon == 1 and (free or 0) < _HOLDS:
        sentence = tr(
            "Not checked: one step ahead flatters a model. In a free run this one has R² {score}.",
            score=score_text("r2", free, 3),
        )
        return Verdict("unchecked", sentence, tr("Set the horizon that you will use."), plain.skill)
    beside = tr("Its RMSE is {own}, against {theirs} for “{naive}”.", **facts)
    said = nearer if nearer and plain.code not in ("good", "linear") else plain.advice
    if not (driven or baselines.horizon) and (plain.skill < _HOLDS or plain.code == "drift"):
        said = tr(
            "With no input, a free run goes further off the longer it lasts. Set the horizon that "
            "you will use."
        )
    return replace(plain, sentence=f"{plain.sentence} {beside}", advice=said)
