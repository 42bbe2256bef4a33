import numpy as np


def test_the_recipe_of_a_series_is_followed_after_auto_fit_changed_its_settings(
    window, studio, opened, qtbot, tmp_path
):
    steps = np.arange(108)
    noise = np.random.default_rng(0).lognormal(0, 0.01, len(steps))
    sales = 100 * np.exp(0.015 * steps + 0.2 * np.sin(steps * np.pi / 6)) * noise
    lines = (f"{month},{sold}" for month, sold in zip(steps.astype("M8[M]"), sales, strict=True))
    (path := tmp_path / "sales.csv").write_text("\n".join(["month,sales", *lines]))
    opened(path)
    fitter, again = window.commands.auto_fitter, window.commands["auto_again"]
    with qtbot.waitSignal(fitter.task.done, timeout=60_000) as first:
        fitter.start(0.3)
    qtbot.waitUntil(again.isEnabled)
    assert dict(studio.experiment.shaping.scales) == {"sales": "log"}
    with qtbot.waitSignal(fitter.task.done, timeout=60_000) as second:
        again.trigger()
    assert "rows that it was made on" in second.args[0].stop_reason
    one, other = (each.args[0].model.forecast(path, 6) for each in (first, second))
    assert all(np.array_equal(one[name], other[name]) for name in one)
