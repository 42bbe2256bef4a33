import numpy as np


def test_the_candidates_are_listed_and_the_recipe_is_followed(window, studio, qtbot):
    fitter, listed = window.commands.auto_fitter, window.tried_kinds
    assert not window.commands["auto_again"].isEnabled()
    shown = []
    fitter.task.published.connect(lambda _: shown.append(not listed.isHidden()))
    with qtbot.waitSignal(fitter.task.done, timeout=60_000) as first:
        fitter.start(0.5)
    kinds, scores = zip(*listed.table.texts(), strict=True)
    errors = [float(score.removesuffix(" %")) for score in scores]
    assert "no hidden layer" in kinds and errors == sorted(errors) and all(shown)
    qtbot.waitUntil(lambda: listed.isHidden() and window.commands["auto_again"].isEnabled())
    with qtbot.waitSignal(fitter.task.done, timeout=60_000) as again:
        window.commands["auto_again"].trigger()
    made = (each.args[0].model.predict(studio.table) for each in (first, again))
    assert np.array_equal(*made)
