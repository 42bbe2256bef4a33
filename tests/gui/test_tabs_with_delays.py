import numpy as np
import pytest

from lmbp_gui.gui.tabs.race.playback import AT_ONCE
from lmbp_gui.studies.races import RacePlan, Racer


def test_a_racer_shows_the_series_with_delays_and_its_fit_without(window, drive, studio):
    tab = window.tab("race")
    tab.pace.choose(AT_ONCE)
    for name, delayed in ("sales", True), ("sine", False):
        drive.load(name)
        drive.settle()
        tab.set_plan(
            RacePlan(racers=tuple(map(Racer.parse, ("lm", "cg"))), epochs=3, seeds=1, goal=0)
        )
        tab.start_button.click()
        drive.until(lambda: tab.playback.over and not tab.busy and tab.leaderboard.standings)
        card = tab.line_up.cards[0]
        drive.until(lambda card=card: card.use.isEnabled() and not card.series.busy)
        assert (card.series.isVisible(), card.fit.isVisible()) == (delayed, not delayed)
        card.use.click()
        wanted = studio.setup.model(tab.race.live[0].weights)
        np.testing.assert_allclose(studio.model.members[0].weights, wanted.members[0].weights)


@pytest.mark.parametrize("name", ["epoch", "worksheet", "surface"])
def test_inside_says_why_it_shows_nothing(window, drive, name):
    drive.load("tank")
    (tab := window.tab("inside")).show_view(name)
    view = getattr(tab, name)
    drive.until(lambda: "without delays" in view.empty.text.text())
    assert not view.showing
