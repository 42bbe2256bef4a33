"""`lmbp auto`."""

from typing import Unpack

from lmbp_gui.api.options import AutoOptions
from lmbp_gui.cli.common import (
    Json,
    TableFile,
    introduce,
    judgement_json,
    open_table,
    print_judgement,
)
from lmbp_gui.cli.console import note, print_json, say
from lmbp_gui.cli.flags import command


@command
def auto(file: TableFile, /, *, json: Json = False, **options: Unpack[AutoOptions]) -> None:
    """Make the best model that the time allows: an ensemble, with its size and depth chosen."""
    from lmbp_gui.api.auto import auto_with_bar, for_opening
    from lmbp_gui.api.outputs import write_outputs
    from lmbp_gui.training.judging import judge
    from lmbp_gui.training.setup import Setup

    table, experiment, _ = opened = open_table(file, for_opening(options))
    introduce(Setup.of(table, experiment), estimate=False)
    result = auto_with_bar(opened, options)
    write_outputs(options, result, note, opened.project, experiment)
    judgement = judge(result)
    if not json:
        for sentence in result.summary:
            say(sentence)
        print_judgement(judgement)
        return
    print_json(
        {
            "algorithm": result.setup.experiment.algorithm.name,
            "epochs": result.epochs,
            "stop_reason": result.stop_reason,
            "seconds": result.seconds,
            "seed": experiment.seed,
            "summary": result.summary,
            "members": [network.sizes for network, _ in result.model.members],
            "weights": result.model.weight_count,
            "task": experiment.roles.task,
            "inputs": experiment.roles.inputs,
            "targets": experiment.roles.targets,
            **judgement_json(judgement),
            # The validation rows were trained on, so their score is that of cross-validation.
            "metrics": {**judgement.scores, "validation": result.cross_validated},
        }
    )
