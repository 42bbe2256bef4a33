import csv
import io
import json
import time

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

import lmbp_gui as lmbp
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.studies.races import Race, RacePlan, Racer, terms, wang_and_xu
from lmbp_gui.studies.races.goals import overtaking
from lmbp_gui.studies.races.heat import OwnClock
from lmbp_gui.studies.races.standings import Quartiles, Standing, band, ranked
from lmbp_gui.studies.races.track import Finish, Mark, Track
from lmbp_gui.training.rules import Stop
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

SINE, _ = lmbp.example("sine")


def by_label(race):
    return {standing.label: standing for standing in race.standings()}


def ended(code, seconds, mse=0.1, start=1.0):
    marks = [Mark(0, 0, 0, start, None), Mark(seconds, 10, 20, mse, None)]
    return Track(marks, Finish(Stop(code, code), np.zeros(1), {"train": mse}))


def test_racers_share_a_start_and_train_as_they_would_alone():
    race = lmbp.race(SINE, "lm,cg,bp", goal=0, epochs=12, seed=3, seeds=1)
    for at, name in enumerate(["lm", "cg", "bp"]):
        alone = lmbp.train(SINE, algorithm=name, epochs=12, patience=0, seed=3)
        assert np.array_equal(race.live[at].marks[0].weights, race.live[0].marks[0].weights)
        assert np.array_equal(race.model_of(at).members[0].weights, alone.weights)
        assert by_label(race)[name].test_mse == alone.history["test_mse"][-1]
    errors = [standing.mse for standing in race.standings()]
    assert errors == sorted(errors)


def test_seeds_change_the_start_and_keep_the_split():
    race = lmbp.race(SINE, "lm,cg", goal=0, epochs=3, seeds=3)
    alone = Run(race.entries[1], Executor(1), seed=2)
    alone.run()
    assert np.array_equal(race.heats[2][1].weights, alone.weights)
    assert len({heat[0].marks[0].mse for heat in race.heats.values()}) == 3


def test_a_clock_leaves_out_the_watchers_time():
    spent = []

    def watcher():
        before = time.thread_time()
        while time.thread_time() < before + 0.05:
            pass
        spent.append(time.thread_time() - before)

    clock = OwnClock(watcher)
    before = clock()
    clock.progress()
    assert clock() - before < spent[0] / 2


def test_a_diverged_racer_drops_out_with_its_reason_and_the_rest_go_on():
    race = lmbp.race(SINE, "gd:rate=100,lm,gd", goal=0.02, epochs=30)
    first, second, last = race.standings()
    assert (first.label, first.code, second.code) == ("lm", "goal", "epochs")
    assert last.label == "gd rate=100" and last.dropped_out and "diverged" in last.reason
    assert np.isfinite(race.model_of(0).predict([[0.5]])).all()


def test_the_default_goal_is_a_real_fit_that_slow_starters_can_reach():
    race = lmbp.race(SINE, "lm,cg,momentum", seeds=1)
    noise = (0.1 * race.setup.dataset.encoding.targets[0].gain) ** 2
    assert noise < race.goal < 4 * noise
    assert [standing.reached for standing in race.standings()] == [1, 1, 1]
    assert race.entries[2].experiment.rules.epochs > race.entries[0].experiment.rules.epochs


def test_an_unreachable_goal_ends_after_a_counted_number_of_epochs(monkeypatch):
    monkeypatch.setattr(terms, "FEWEST_SECONDS", 0.02)
    monkeypatch.setattr(terms, "OVERRUN", 1000)
    first, second = (by_label(lmbp.race(SINE, "gd,bp", goal=1e-9, seeds=2, jobs=n)) for n in (1, 2))
    for name in ("gd", "bp"):
        assert first[name].code == "epochs"
        assert (first[name].epochs, first[name].mse) == (second[name].epochs, second[name].mse)


def test_tuning_rescues_bad_rates():
    race = lmbp.race(
        SINE, "gd:rate=100,momentum:rate=1e-6,lm", goal=0.03, epochs=400, tune=True, seeds=1
    )
    assert [standing.reached for standing in race.standings()] == [1, 1, 1]
    assert race.racers[2] == race.plan.racers[2]


def test_wang_and_xus_race_puts_lm_first_by_epochs():
    table, experiment, plan = wang_and_xu()
    race = Race(Setup.of(table, experiment), plan.changed(epochs=60, seeds=1))
    race.run()
    assert str(race.entries[0].network) == "7-9-15-3" and race.goal == 0.1
    assert race.labels == ["lm", "cg", "vlr", "momentum", "bp"]
    assert min(race.standings(), key=lambda standing: standing.epochs.median).label == "lm"


def test_ranking_and_spread_over_seeds():
    racer = Racer.parse("lm")
    fields = {
        "blown": [ended("diverged", 0.1, 0.2)] * 4,
        "far": [ended("epochs", 9, 0.5)] * 4,
        "lucky": [ended("goal", 0.1)] + [ended("epochs", 9, 0.9)] * 3,
        "steady": [ended("goal", seconds) for seconds in (4, 5, 6, 7)],
        "quick": [ended("goal", seconds) for seconds in (1, 2, 3)] + [ended("mu", 99, 0.3)],
    }
    order = ranked([Standing.of(0, racer, *each) for each in fields.items()], "seconds")
    assert [standing.label for standing in order] == ["quick", "steady", "lucky", "far", "blown"]
    assert (order[0].reached, order[0].seconds) == (3, (1.5, 2, 2.5))
    assert [standing.place for standing in order] == [1, 2, 3, 4, 5]


def test_racers_whose_quartiles_overlap_share_a_place_and_no_others():
    racer, random = Racer.parse("lm"), np.random.default_rng(0)
    for _ in range(50):
        times = random.uniform(1, 9, (6, 1)) * random.uniform(0.6, 1.4, (6, 5))
        field = [Standing.of(0, racer, "", [ended("goal", t) for t in row]) for row in times]
        order = ranked(field, "seconds")
        low, high = np.array([(each.seconds.low, each.seconds.high) for each in order]).T
        _, groups = connected_components((low[:, None] <= high) & (low <= high[:, None]))
        assert [each.place for each in order] == [1 + list(groups).index(g) for g in groups]
        assert {each.place for each in ranked(field, "epochs")} == {1}


def test_the_ranking_follows_the_axis_and_five_seeds_are_usual():
    race = lmbp.race(SINE, "rprop,lm,lm", goal=0.02, rank_by="epochs")
    assert [row[:2] for row in race.table()[1]] == [["1=", "lm"], ["1=", "lm (2)"], ["3", "rprop"]]
    assert len(race.heats) == 5 and "First place is shared" in race.summary
    race.rank_by = "seconds"
    times = [each.seconds.median for each in race.standings()]
    assert times == sorted(times)


def test_the_effort_to_a_looser_goal_is_that_of_a_race_to_it():
    race = lmbp.race(SINE, "lm,cg,gd", goal=0.01, epochs=40, seeds=3)
    looser = by_label(lmbp.race(SINE, "lm,cg,gd", goal=0.05, epochs=40, seeds=3))
    lm, cg, gd = race.efforts("epochs", [0.05])
    for found, name in ((lm, "lm"), (cg, "cg")):
        assert (found.low[0], found.median[0], found.high[0]) == looser[name].epochs
    assert gd.median[0] == np.inf and not looser["gd"].reached
    about = json.loads(json.dumps(race.to_json(), allow_nan=False))
    assert about["goals"][-3:] == [0.1, 0.03, 0.01] and about["racers"][-1]["to_goals"][-1] is None


def test_where_one_racer_overtakes_another():
    goals = np.array([1, 0.1, 0.01, 0.001])

    def racer(*times, spread=0.0):
        return Quartiles(goals, *np.outer([1 - spread, 1, 1 + spread], times))

    hare, tortoise = (1, 2, 9, np.inf), (4, 5, 6, 7)
    assert overtaking([racer(*hare), racer(*tortoise)]) == (1, 0, 0.01)
    assert overtaking([racer(*hare, spread=0.9), racer(*tortoise, spread=0.9)]) is None
    assert overtaking([racer(1, 2, 7, 8, spread=0.1), racer(*tortoise, spread=0.1)]) is None
    assert overtaking([racer(*hare), racer(5, 6, 20, np.inf)]) is None


def test_pythons_share_is_the_part_of_an_epoch_that_does_not_grow_with_the_network(monkeypatch):
    spent = [0.0]

    def descend(problem, weights, rate, order):
        spent[0] += 1000 + problem.network.weight_count
        return weights

    monkeypatch.setattr("lmbp_gui.studies.races.heat._computing", lambda: spent[0])
    monkeypatch.setattr("lmbp_gui.algorithms.bp.descend_by_sample", descend)
    race = lmbp.race(SINE, "lm,bp:hidden=333", goal=0, epochs=1, seeds=1)
    assert race.python_share == pytest.approx(1007 / 2000) and "about 50%" in race.summary
    assert lmbp.race(SINE, "lm,gd", goal=0, epochs=1, seeds=1).python_share is None


def test_a_racers_model_names_the_seed_that_repeats_it():
    trained = lmbp.race(SINE, "lm,cg", goal=0, epochs=4, seed=7).trained_of(1)
    seed = trained.setup.experiment.seed
    alone = lmbp.train(SINE, algorithm="cg", epochs=trained.kept_epoch, patience=0, seed=seed)
    assert seed != 7 and np.array_equal(trained.model.members[0].weights, alone.weights)


def test_the_median_curve_ends_where_the_median_seed_does():
    made = band([ended("goal", seconds, start=seconds) for seconds in (1, 2, 50)], "seconds")
    assert (made.x[-1], made.median[0], made.median[-1]) == pytest.approx((2, 2, 0.1))
    assert made.high[-1] > 1 and (made.low <= made.median).all()


def test_cancelling_keeps_the_first_seed_as_far_as_it_got():
    plan = RacePlan(racers=(Racer.parse("gd"), Racer.parse("bp")), goal=0, epochs=10**6)
    race = Race(Setup.of(*lmbp.example("sine")), plan)

    def progress():
        if all(len(track.marks) > 3 for track in race.live):
            raise Interrupted

    with pytest.raises(Interrupted):
        race.run(progress=progress)
    assert {standing.code for standing in race.standings()} == {"user"}
    assert race.model.predict([[0.0]]).shape == (1, 1)


def test_own_networks_shared_settings_and_aids():
    racers = "lm:hidden=3-2,lm,lm,gd,bp:rate=0.02"
    race = lmbp.race(SINE, racers, set={"rate": 0.05}, aid="presentation", goal=0, epochs=2)
    assert race.labels == ["lm hidden=3-2", "lm", "lm (2)", "gd rate=0.05", "bp rate=0.02"]
    assert [str(entry.network) for entry in race.entries[:2]] == ["1-3-2-1", "1-10-1"]
    assert race.entries[3].experiment.aid("presentation")
    assert (
        RacePlan.model_validate_json(race.plan.model_dump_json()).model_dump()
        == race.plan.model_dump()
    )


def test_tables():
    race = lmbp.race(SINE, "lm,gd", goal=0.02, epochs=20, seeds=2)
    rows = list(csv.DictReader(io.StringIO(race.to_csv())))
    assert [(row["algorithm"], row["reached"]) for row in rows] == [("lm", "2"), ("gd", "0")]
    assert float(rows[0]["median_mse"]) == race.standings()[0].mse
    lines = race.to_markdown().splitlines()
    assert {line.count("|") for line in lines[:4]} == {10} and "2/2" in lines[2]


@pytest.mark.parametrize(
    ("racers", "options", "cause"),
    [
        ("lm", {}, "2 to 8 racers"),
        ("lm," * 9, {}, "2 to 8 racers"),
        ("lm,nope", {}, "no algorithm “nope”"),
        ("lm,cg:fast", {}, "looks like"),
        ("lm,cg:hidden=x", {}, "hidden"),
        ("lm,cg:transfer=wavy", {}, "transfer"),
        ("lm,cg", {"set": {"rate": 1}}, "No racer has"),
        ("lm,cg", {"seeds": 0}, "seeds"),
        ("lm,cg", {"rank_by": "luck"}, "seconds, epochs, passes"),
    ],
)
def test_mistakes(racers, options, cause):
    with pytest.raises(UserError, match=cause):
        lmbp.race(SINE, racers, **options)


def test_a_racer_can_have_no_hidden_layer():
    racer = Racer.parse("lm:hidden=0")
    assert (racer.hidden, racer.label) == ((), "lm hidden=0")
    assert racer.title == "Levenberg-Marquardt · Neurons 0"
