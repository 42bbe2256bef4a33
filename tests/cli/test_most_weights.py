import lmbp_gui as lmbp
from lmbp_gui.cli import main


def test_auto_fit_keeps_within_the_limit_or_says_that_it_cannot(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert not main(["example", "sine", "--out", "sine.csv"])
    auto = ["auto", "sine.csv", "--seconds", "0.5", "--jobs", "1", "--out", "m.lmbp"]
    assert not main([*auto, "--most-weights", "12"])
    assert sum(member.weights.size for member in lmbp.load("m.lmbp").members) <= 12
    assert main([*auto, "--most-weights", "1"]) == 2
    assert "Raise the limit of 1" in " ".join(capsys.readouterr().err.split())
